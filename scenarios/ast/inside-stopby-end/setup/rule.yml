id: r
language: java
message: $S in loop
rule:
  pattern: $S += $X
  inside: {kind: enhanced_for_statement, stopBy: end}
