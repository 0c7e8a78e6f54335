id: r
language: js
rule: {kind: string_fragment, pattern: $S}
transform:
  A: replace($S, replace='(?<w>[a-z]+)', by='<$w>')
  B: substring($A, startChar=-6)
fix: $B
