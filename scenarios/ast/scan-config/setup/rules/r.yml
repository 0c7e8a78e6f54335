id: r
language: js
severity: warning
message: call with $$$A
note: Use bar.
metadata: {owner: core}
rule: {pattern: foo($$$A)}
