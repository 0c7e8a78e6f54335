id: is-empty
language: java
severity: warning
message: Ask $L whether it is empty.
note: isEmpty() says what is meant, and for some collections size() takes longer.
rule:
  pattern: $L.size() == 0
where: $L is java.util.Collection
fix: $L.isEmpty()
