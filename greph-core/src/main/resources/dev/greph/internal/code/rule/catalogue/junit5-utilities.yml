# A runner, a rule, a category or TestCase works only under JUnit 4, so its file must go on running there.
id: in-plain-test
language: java
rule:
  inside:
    kind: program
    stopBy: end
    not:
      regex: '@(org\.junit\.[\w.]*)?(RunWith|Rule|ClassRule|Category|FixMethodOrder)\b|@(org\.junit\.)?Test\s*\([^)]*(,|None)|\bextends\s+(junit\.framework\.)?TestCase\b'
---
# JUnit 4's assertEquals compares two arrays of objects by their elements, and Jupiter's by their identity.
id: compares-arrays
language: java
rule:
  kind: method_invocation
  all:
    - has: {field: name, regex: '^assertEquals$'}
    - has:
        field: arguments
        has:
          any:
            - value: {any: [{kind: array_creation_expression}, {kind: array_initializer}, {regex: '\.(toArray|split)\([^()]*\)$'}]}
            - kind: identifier
              pattern: $ARRAY
              inside:
                stopBy: end
                kind: program
                has:
                  stopBy: end
                  kind: array_type
                  precedes: {any: [{pattern: $ARRAY}, {kind: variable_declarator, has: {field: name, pattern: $ARRAY}}]}
---
# Jupiter takes a lambda as JUnit 4 does, but not a ThrowingRunnable that was made elsewhere.
id: passes-runnable
language: java
rule:
  kind: method_invocation
  all:
    - has: {field: name, regex: '^assertThrows$'}
    - not: {has: {field: arguments, has: {any: [{kind: lambda_expression}, {kind: method_reference}]}}}
