id: no-log
language: js
rule: {pattern: console.log($A)}
message: Do not log $A
fix: logger.info($A)
