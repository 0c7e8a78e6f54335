id: r
language: javascript
rule:
  pattern: await $A
  inside:
    kind: for_in_statement
    stopBy: {kind: arrow_function}
