id: r
language: js
severity: 'off'
message: call with $$$A
note: Use bar.
metadata: {owner: core}
rule: {pattern: foo($$$A)}
