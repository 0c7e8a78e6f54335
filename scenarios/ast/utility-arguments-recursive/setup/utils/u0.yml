language: js
id: c
arguments: [x]
rule: {kind: number, matches: {c: {x: {matches: x}}}}
