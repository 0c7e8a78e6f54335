id: a
language: java
metadata:
  a: &a [x, &s y]
  b: &b [*a, *s]
  c: *b
  m: &m {k: 1}
  n: {<<: *m, j: 2}
  o: &o {z: *m}
  p: *o
rule: {pattern: f($A)}
