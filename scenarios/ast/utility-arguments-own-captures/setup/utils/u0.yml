language: js
id: c
arguments: [x]
rule: {pattern: f($A), has: {stopBy: end, matches: x}}
