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
# Most comparisons are with null, a number or a character. This quick test comes first, and spares the others.
id: with-plain-value
language: java
rule:
  has:
    any: [{kind: null_literal}, {kind: decimal_integer_literal}, {kind: hex_integer_literal}, {kind: character_literal}, {kind: unary_expression}]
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
# A getter gives the same value twice. The names that are left out read on in a buffer or a sequence.
id: same-each-time
language: java
rule:
  any:
    - not: {matches: has-effect}
    - regex: '^(\w+\.)*(get|is)[A-Z]\w*\(\)$'
      not: {regex: 'get(Byte|Char|Short|Int|Long|Float|Double|Boolean|(And|Next|Random|Unsigned)\w*)\('}
    - {kind: binary_expression, not: {has: {not: {matches: same-each-time}}}}
---
# A statement in a `try` that catches an unchecked exception is often there for that exception alone.
id: run-for-its-exception
language: java
rule:
  inside:
    kind: block
    inside: {kind: try_statement, field: body, has: {kind: catch_clause, not: {regex: '^catch\s*\((final )?(IO|SQL|Interrupted)Exception \w'}}}
---
# A literal, a name in capitals, or an operation on those.
id: fixed-text
language: java
rule:
  any:
    - any: [{kind: string_literal}, {kind: character_literal}, {kind: decimal_integer_literal}]
    - any: [{kind: identifier}, {kind: field_access}]
      regex: '(^|\.)[A-Z][A-Z_0-9]*$'
    - any: [{kind: binary_expression}, {kind: parenthesized_expression}]
      not: {has: {regex: '[\w"]', not: {matches: fixed-text}}}
---
# An operand that is no constant, by its name or by the one value that the file gives it.
id: variable-text
language: java
rule:
  any:
    - any: [{kind: identifier}, {kind: field_access}, {kind: method_invocation}, {kind: array_access}]
      not: {any: [{matches: fixed-text}, {value: {matches: fixed-text}}]}
    - any: [{kind: binary_expression}, {kind: parenthesized_expression}]
      has: {matches: variable-text}
---
id: pasted-text
language: java
rule:
  any:
    - kind: binary_expression
      any: [{regex: '"'}, {has: {value: {kind: string_literal}}}]
      matches: variable-text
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
            - {pattern: $NAME += $_, has: {field: right, matches: variable-text}}
    - pattern: $BUILDER.toString()
      inside:
        stopBy: end
        kind: block
        has:
          stopBy: end
          pattern: $_.append($_)
          has: {field: arguments, has: {matches: variable-text}}
          all: [{has: {field: object, stopBy: end, kind: identifier, pattern: $BUILDER}}]
---
id: fixed-bytes
language: java
rule:
  any:
    - value: {regex: '^"[^"]+"$'}
    - value:
        kind: method_invocation
        all:
          - has: {field: name, regex: '^(getBytes|toCharArray)$'}
          - has: {field: object, value: {regex: '^"[^"]+"$'}}
    # An array may be filled after it is made, by an assignment or by a method.
    - value: {regex: '^(new byte\s*\[\d+\]|(new byte\s*\[\]\s*)?\{[\s\d,xXa-fA-F()byte-]+\})$'}
      any: [{kind: identifier}, {kind: array_creation_expression}]
      pattern: $ARRAY
      not:
        inside:
          stopBy: end
          kind: program
          has:
            stopBy: end
            kind: identifier
            pattern: $ARRAY
            inside: {any: [{kind: array_access}, {kind: field_access}, {kind: argument_list, inside: {kind: method_invocation}}]}
---
# Asking the compiler about every call would be slow, so the rules on arrays look at variables and at these calls.
id: gives-array
language: java
rule:
  kind: method_invocation
  has: {field: name, regex: '^(get\w*(Bytes|Hash|Digest|Salt)|readAllBytes|toByteArray|toCharArray|toArray|split|digest|doFinal|getEncoded|getStackTrace)$'}
