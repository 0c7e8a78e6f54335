id: r
language: javascript
rule: {pattern: log($$$A)}
transform:
  S: {replace: {source: $$$A, replace: '^.+', by: ', '}}
fix: log(ctx$S$$$A)
