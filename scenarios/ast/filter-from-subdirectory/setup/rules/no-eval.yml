id: no-eval
language: javascript
severity: error
message: no eval
note: Parse it instead.
rule: {pattern: eval($A)}
fix: parse($A)
