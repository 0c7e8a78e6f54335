id: r
language: typescript
utils:
  num:
    any:
      - kind: number
      - {kind: parenthesized_expression, has: {matches: num}}
rule: {matches: num, inside: {kind: arguments}}
