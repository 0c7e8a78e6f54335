id: r
language: js
severity: info
note: n
rule: {pattern: foo($A)}
fix: x
