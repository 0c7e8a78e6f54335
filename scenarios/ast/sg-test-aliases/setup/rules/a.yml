id: a
language: js
rule: {pattern: f($A)}
