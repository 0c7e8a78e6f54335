id: r
language: js
rule: {pattern: f($A)}
fix: g($A)
