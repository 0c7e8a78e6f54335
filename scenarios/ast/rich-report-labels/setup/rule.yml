id: r
language: python
rule:
  pattern: $O.close()
  inside: {kind: with_statement, stopBy: end}
message: closed twice
labels:
  O: {style: primary, message: already managed}
