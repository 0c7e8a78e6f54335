language: js
id: c
arguments: [x]
utils: {x: {kind: number}}
rule: {kind: call_expression, has: {stopBy: end, matches: x}}
