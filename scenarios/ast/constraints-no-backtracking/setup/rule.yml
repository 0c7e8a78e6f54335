id: r
language: rust
message: got $M
rule: {pattern: 'use k::{$$$A, $M, $$$B};'}
constraints:
  M: {regex: ^Hit$}
