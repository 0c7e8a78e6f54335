language: js
id: c
arguments: [x]
rule: {pattern: "g($A, $B)", has: {stopBy: end, matches: x}}
