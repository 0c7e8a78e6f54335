language: js
id: d
arguments: [x]
rule: {has: {matches: x}}
