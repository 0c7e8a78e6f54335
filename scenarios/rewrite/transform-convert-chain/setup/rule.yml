id: r
language: kotlin
rule: {pattern: track($N)}
transform:
  S: {substring: {source: $N, startChar: 1, endChar: -1}}
  C: {convert: {source: $S, toCase: snakeCase}}
  B: {convert: {source: $C, toCase: upperCase}}
fix: track(Ev.$B)
