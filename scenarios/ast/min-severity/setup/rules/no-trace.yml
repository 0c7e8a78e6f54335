id: no-trace
language: javascript
severity: warning
message: drop trace of $A
rule: {pattern: trace($A)}
