id: a
language: js
rule: {pattern: outer($A)}
fix: O($A)
---
id: b
language: js
rule: {pattern: inner($A)}
fix: I($A)
