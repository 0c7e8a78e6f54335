id: r
language: java
message: test $N
rule:
  kind: method_declaration
  all:
    - has: {kind: modifiers, has: {kind: marker_annotation, regex: Test}}
    - has: {field: name, pattern: $N}
