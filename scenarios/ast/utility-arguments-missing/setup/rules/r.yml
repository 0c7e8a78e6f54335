id: r
language: js
rule: {matches: {c: {}}}
