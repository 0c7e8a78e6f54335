id: r
language: js
rule: {matches: {c: {x: {kind: string}}}}
