id: r
language: js
rule: {kind: string_fragment, pattern: $S}
transform:
  A: convert($S, toCase=lowerCase)
  B: convert($S, toCase=upperCase)
  C: convert($S, toCase=capitalize)
  D: convert($S, toCase=camelCase)
  E: convert($S, toCase=snakeCase)
  F: convert($S, toCase=kebabCase)
  G: convert($S, toCase=pascalCase)
  H: convert($S, toCase=camelCase, separatedBy=[dash])
fix: $A $B $C $D $E $F $G $H
