id: r
language: python
rule: {kind: class_definition, pattern: "class $N:\n  $B"}
rewriters:
  - {id: p, rule: {pattern: old($X)}, fix: new($X)}
transform:
  R: {rewrite: {source: $B, rewriters: [p]}}
fix: |-
  class $N:
      ready = True
      $R
