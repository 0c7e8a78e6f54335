# Tests call methods wrongly on purpose, inside an assertion or to see what is thrown.
id: in-assertion
language: java
rule:
  inside:
    stopBy: {kind: class_body}
    any:
      - kind: assert_statement
      - kind: method_invocation
        has: {field: name, regex: '^(assert|expect|verify)'}
      - kind: method_declaration
        has: {kind: modifiers, regex: '@\w*Test\b'}
      - kind: method_declaration
        has: {field: name, regex: '^test'}
---
# A call or an increment may give another value each time, so two copies of it are not the same.
id: has-effect
language: java
rule:
  any:
    - {kind: method_invocation}
    - {kind: update_expression}
    - {kind: assignment_expression}
    - {kind: object_creation_expression}
    - has: {matches: has-effect}
---
# A statement in a `try` that catches something is often there for its exception alone.
id: run-for-its-exception
language: java
rule:
  inside:
    kind: block
    inside: {kind: try_statement, field: body, has: {kind: catch_clause}}
---
# An operand that is neither a literal nor, by its name, a constant.
id: variable-text
language: java
rule:
  any:
    - any: [{kind: identifier}, {kind: field_access}, {kind: method_invocation}, {kind: array_access}]
      not: {regex: '(^|\.)[A-Z][A-Z_0-9]*$'}
    - any: [{kind: binary_expression}, {kind: parenthesized_expression}]
      has: {matches: variable-text}
---
id: pasted-text
language: java
rule:
  any:
    - {kind: binary_expression, regex: '"', matches: variable-text}
    - kind: method_invocation
      all:
        - has: {field: name, regex: '^(format|formatted|concat)$'}
        - has: {field: arguments, has: {matches: variable-text}}
---
# Text into which a variable is pasted, here or where the local variable that holds it gets its value.
id: built-text
language: java
rule:
  any:
    - matches: pasted-text
    - kind: identifier
      pattern: $NAME
      inside:
        stopBy: end
        kind: block
        has:
          stopBy: end
          any:
            - {kind: variable_declarator, all: [{has: {field: name, pattern: $NAME}}, {has: {field: value, matches: pasted-text}}]}
            - {kind: assignment_expression, all: [{has: {field: left, pattern: $NAME}}, {has: {field: right, matches: pasted-text}}]}
---
id: fixed-bytes
language: java
rule:
  any:
    - regex: '^"[^"]+"(\.(getBytes|toCharArray)\([^()]*\))?$'
    - {kind: array_creation_expression, regex: '^new byte\s*\[(\d+\]$|\]\s*\{[\s\d,xXa-fA-F()byte-]+\}$)'}
---
# Asking the compiler about every call would be slow, so the rules on arrays look at variables and at these calls.
id: gives-array
language: java
rule:
  kind: method_invocation
  has: {field: name, regex: '^(getBytes|toByteArray|toCharArray|toArray|split|digest|doFinal|getEncoded|getStackTrace)$'}
