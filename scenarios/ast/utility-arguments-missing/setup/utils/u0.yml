language: js
id: c
arguments: [x]
rule: {kind: call_expression, has: {stopBy: end, matches: x}}
