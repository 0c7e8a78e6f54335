id: slf4j-logger
language: java
message: Get the logger from SLF4J.
note: The application can then choose what writes the log. Its configuration of levels must move too.
rule:
  pattern: $_ $NAME = $_.$_($OWNER);
  all: [{matches: logger-field}, {matches: in-movable-file}]
fix: org.slf4j.Logger $NAME = org.slf4j.LoggerFactory.getLogger($OWNER);
examples:
  valid:
    - |
      import java.util.logging.Logger;

      class A {
          private final Logger log = Logger.getLogger("a");
          void f() { log.setLevel(null); }
      }
  invalid:
    - code: |
        import java.util.logging.Logger;

        class A { private static final Logger LOG = Logger.getLogger("a"); }
      fixed: |
        import org.slf4j.Logger;
        import org.slf4j.LoggerFactory;

        class A { private static final Logger LOG = LoggerFactory.getLogger("a"); }
---
id: slf4j-level
language: java
message: Use SLF4J's name for the level.
note: It has error, warn, info, debug and trace.
rule:
  kind: identifier
  pattern: $OLD
  regex: '^(fatal|severe|warning|config|fine|finer|finest)$'
  inside: {kind: method_invocation, field: name, matches: call-of-logger}
transform:
  A: {replace: {source: $OLD, replace: 'fatal|severe', by: error}}
  B: {replace: {source: $A, replace: warning, by: warn}}
  C: {replace: {source: $B, replace: config, by: info}}
  D: {replace: {source: $C, replace: 'finer|finest', by: trace}}
  NEW: {replace: {source: $D, replace: fine, by: debug}}
fix: $NEW
examples:
  valid: ['class A { void f() { court.fine(10); } }']
  invalid:
    - code: |
        import java.util.logging.Logger;
        class A { private Logger log = Logger.getLogger("a"); void f() { log.fine("b"); } }
      fixed: |
        import java.util.logging.Logger;
        class A { private Logger log = Logger.getLogger("a"); void f() { log.debug("b"); } }
---
id: slf4j-level-argument
language: java
message: Call the method of the level.
note: SLF4J has one for each level.
rule:
  any:
    - pattern: $RECEIVER.log($LEVEL, $$$REST)
    - pattern: $RECEIVER.isLoggable($LEVEL, $$$REST)
  has: {field: name, pattern: $METHOD}
  all: [{matches: call-of-logger}, {pattern: $CALL}]
transform:
  HEAD: {replace: {source: $CALL, replace: '(?s)^[\w.]+\.(log|is)\w*\(\s*Level\.(\w+).*', by: '$1 $2'}}
  A: {replace: {source: $HEAD, replace: SEVERE, by: Error}}
  B: {replace: {source: $A, replace: WARNING, by: Warn}}
  C: {replace: {source: $B, replace: 'INFO|CONFIG', by: Info}}
  D: {replace: {source: $C, replace: 'FINER|FINEST', by: Trace}}
  E: {replace: {source: $D, replace: FINE, by: Debug}}
  F: {replace: {source: $E, replace: '^is (\w+)', by: 'is ${1} Enabled'}}
  G: {replace: {source: $F, replace: '^log ', by: ''}}
  NEW: {convert: {source: $G, toCase: camelCase}}
fix: $RECEIVER.$NEW($$$REST)
examples:
  valid: ['class A { void f() { audit.log(Level.FINE, "b"); } }']
  invalid:
    - code: |
        import java.util.logging.Logger;
        class A {
            private Logger log = Logger.getLogger("a");
            void f(Exception e) { if (log.isLoggable(Level.FINE)) log.log(Level.FINE, "b", e); }
        }
      fixed: |
        import java.util.logging.Logger;
        class A {
            private Logger log = Logger.getLogger("a");
            void f(Exception e) { if (log.isDebugEnabled()) log.debug("b", e); }
        }
---
id: slf4j-message
language: java
message: Turn the message into a string.
note: SLF4J takes no other object as a message.
rule:
  pattern: $MESSAGE
  all: [{matches: expression}]
  any:
    - nthChild: {position: 1, ofRule: {matches: argument}}
      inside: {kind: argument_list, inside: {has: {field: name, regex: '^(trace|debug|info|warn|error|fatal)$'}}}
    - nthChild: {position: 2, ofRule: {matches: argument}}
      inside: {kind: argument_list, inside: {has: {field: name, regex: '^log$'}}}
  not: {matches: text}
  inside: {kind: argument_list, inside: {matches: call-of-logger}}
utils:
  expression:
    kind: >-
      identifier, this, field_access, array_access, method_invocation, object_creation_expression, class_literal,
      binary_expression, unary_expression, update_expression, ternary_expression, cast_expression, parenthesized_expression,
      instanceof_expression, assignment_expression, switch_expression, array_creation_expression,
      decimal_integer_literal, decimal_floating_point_literal, character_literal, true, false
  argument:
    not: {any: [{kind: line_comment}, {kind: block_comment}]}
  text:
    any: [{kind: string_literal}, {kind: binary_expression, has: {matches: text}}]
where: $MESSAGE is not String
essential: true
fix: String.valueOf($MESSAGE)
examples:
  valid:
    - |
      import java.util.logging.Logger;
      class A { private Logger log = Logger.getLogger("a"); void f(String text) { log.info(text); } }
  invalid:
    - code: |
        import org.apache.log4j.Logger;
        class A { private Logger log = Logger.getLogger("a"); void f(Exception e) { log.error(e, e); } }
      fixed: |
        import org.apache.log4j.Logger;
        class A { private Logger log = Logger.getLogger("a"); void f(Exception e) { log.error(String.valueOf(e), e); } }
    - code: |
        import org.apache.log4j.Logger;
        class A { private Logger log = Logger.getLogger("a"); void f(int n) { log.info(n + 1); } }
      fixed: |
        import org.apache.log4j.Logger;
        class A { private Logger log = Logger.getLogger("a"); void f(int n) { log.info(String.valueOf(n + 1)); } }
---
id: slf4j-left-over
language: java
severity: warning
message: Move this file's logging by hand.
note: A file moves only if it has one private logger, and does nothing with it but log.
rule: {kind: import_declaration, regex: '\s(java\.util\.logging|org\.apache\.(log4j|commons\.logging))\.'}
examples:
  valid: ['import org.slf4j.Logger;']
  invalid: ['import java.util.logging.Handler;']
