id: r
language: java
rule:
  kind: catch_clause
  has:
    field: body
    kind: block
    not: {has: {regex: '\w'}}
