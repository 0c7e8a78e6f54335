id: bad
language: java
rule:
  kind: nope
