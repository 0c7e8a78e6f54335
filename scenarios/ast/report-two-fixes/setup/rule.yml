id: r
language: js
severity: error
rule: {pattern: foo($$$A)}
fix: x($$$A)
