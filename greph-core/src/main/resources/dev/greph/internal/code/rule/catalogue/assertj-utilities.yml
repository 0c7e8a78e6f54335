# AssertJ evaluates the actual value first. That gives another result if both arguments use a variable and one changes it.
id: order-matters
language: java
rule:
  has:
    field: arguments
    regex: '\+\+|--|\.(next|previous|read|remove|poll|pop|push|take|add|put|set|getAnd|\w+AndGet)\w*\('
    has:
      matches: uses-variable
      precedes: {stopBy: end, matches: uses-variable}
---
id: uses-variable
language: java
rule:
  any:
    - {kind: identifier, regex: '^[a-z]', pattern: $VARIABLE, not: {inside: {kind: method_invocation, field: name}}}
    - has: {matches: uses-variable}
