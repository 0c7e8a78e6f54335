id: is-empty
language: java
release: 11
rule: {pattern: $S.length() == 0}
where: $S is String
---
id: too-new
language: java
release: 15
rule: {pattern: $S.length() == 0}
