id: is-empty
language: java
severity: warning
message: Use isEmpty()
rule: {pattern: $L.size() == 0}
where: [$L is java.util.Collection]
fix: $L.isEmpty()
---
id: no-exit
language: java
severity: error
message: Throw instead
rule: {pattern: System.exit($A)}
---
id: no-alert
language: javascript
message: Log instead
rule: {pattern: alert($A)}
