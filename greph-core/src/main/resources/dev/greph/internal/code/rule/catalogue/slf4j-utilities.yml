# A logger's declaration and its calls compile only if they move together. So a file moves only if it has one logger,
# which is private, and all that it does with it has a twin in SLF4J.
id: in-movable-file
language: java
rule:
  inside:
    stopBy: end
    kind: program
    all:
      - has: {kind: import_declaration, regex: '\s(java\.util\.logging\.Logger|org\.apache\.(log4j\.Logger|commons\.logging\.Log));'}
      # A Supplier may be a message in java.util.logging, and not in SLF4J.
      - not: {all: [{regex: 'java\.util\.logging\.Logger'}, {regex: 'Supplier<String>'}]}
      - has: {stopBy: end, matches: logger-field, has: {kind: variable_declarator, has: {field: name, pattern: $LOGGER}}}
      - not:
          has:
            stopBy: end
            any:
              - {matches: logger-field, not: {has: {kind: variable_declarator, has: {field: name, pattern: $LOGGER}}}}
              - {kind: type_identifier, regex: '^Log(ger)?$', not: {inside: {matches: logger-field}}}
              - kind: identifier
                pattern: $LOGGER
                not:
                  any:
                    - inside: {kind: variable_declarator, field: name, inside: {matches: logger-field}}
                    - inside: {field: object, matches: movable-call}
                    - inside: {kind: field_access, regex: '^this\.', inside: {field: object, matches: movable-call}}
                    - inside: {kind: method_invocation, field: name}
---
id: logger-field
language: java
rule:
  kind: field_declaration
  regex: >-
    ^private\s[\w\s]*\bLog(ger)?\s+\w+\s*=\s*(LogFactory\.getLog|Logger\.getLogger|LogManager\.getLogger)\(\s*("[^"]*"|([\w.]+\.class|(this\.)?getClass\(\))(\.getName\(\))?)\s*\);$
---
id: movable-call
language: java
rule:
  kind: method_invocation
  any:
    - has: {field: name, regex: '^is(Trace|Debug|Info|Warn|Error)Enabled$'}
    - has: {field: name, regex: '^(trace|debug|info|warn|error|fatal|severe|warning|config|fine|finer|finest)$'}
    - regex: '^[\w.]+\.isLoggable\(Level\.(SEVERE|WARNING|INFO|CONFIG|FINE|FINER|FINEST)\)$'
    - regex: '^[\w.]+\.log\(\s*Level\.(SEVERE|WARNING|INFO|CONFIG|FINE|FINER|FINEST)\s*,'
      any:
        - pattern: $_.log($_, $_)
        - has: {field: arguments, regex: ',\s*(e|ex|t|ioe|exception|cause|throwable)\s*\)$', not: {regex: '\{\d'}}
  not: {has: {field: arguments, has: {any: [{kind: lambda_expression}, {kind: method_reference}]}}}
---
id: call-of-logger
language: java
rule:
  matches: in-movable-file
  has: {field: object, any: [{pattern: $LOGGER}, {pattern: this.$LOGGER}]}
