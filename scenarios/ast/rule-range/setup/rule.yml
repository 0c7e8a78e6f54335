id: r
language: js
rule: {kind: identifier, range: {start: {line: 0, column: 17}, end: {line: 0, column: 20}}}
