id: r
language: js
rule:
  kind: number
  inside: {kind: arguments, stopby: end}
