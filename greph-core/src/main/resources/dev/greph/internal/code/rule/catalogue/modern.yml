id: modern-diamond
language: java
message: Leave out the type arguments.
note: The compiler takes them from the declaration.
release: 7
rule:
  kind: type_arguments
  pattern: $ARGUMENTS
  not: {regex: '^<>$'}
  inside:
    kind: generic_type
    inside:
      kind: object_creation_expression
      has: {field: arguments, regex: '^\(\d*\)$'}
      not: {has: {kind: class_body}}
      inside:
        kind: variable_declarator
        inside: {has: {field: type, kind: generic_type, has: {kind: type_arguments, pattern: $ARGUMENTS}}}
fix: <>
examples:
  valid: ['Object all = new ArrayList<String>();']
  invalid:
    - code: |
        class A { List<String> all = new ArrayList<String>(); }
      fixed: |
        class A { List<String> all = new ArrayList<>(); }
---
id: modern-is-empty
language: java
message: Ask with isEmpty().
note: It says what is meant, and some collections answer it faster.
rule:
  any: [{pattern: $A.size() == 0}, {pattern: $A.length() == 0}]
  not: {inside: {stopBy: end, kind: method_declaration, has: {field: name, regex: '^isEmpty$'}}}
constraints:
  A: {not: {any: [{kind: this}, {kind: super}]}}
where: $A is java.util.Collection or java.util.Map or String
fix: $A.isEmpty()
examples:
  valid: ['boolean f(java.util.BitSet bits) { return bits.size() == 0; }']
  invalid:
    - code: |
        class A { boolean f(String name) { return name.length() == 0; } }
      fixed: |
        class A { boolean f(String name) { return name.isEmpty(); } }
---
id: modern-contains
language: java
message: Ask with contains().
note: The position is not needed.
rule:
  any: [{pattern: $A.indexOf($B) != -1}, {pattern: $A.indexOf($B) > -1}, {pattern: $A.indexOf($B) >= 0}]
where: [$A is String, $B is String]
fix: $A.contains($B)
examples:
  valid: ['boolean f(String name, char c) { return name.indexOf(c) >= 0; }']
  invalid:
    - code: |
        class A { boolean f(String name) { return name.indexOf("a") >= 0; } }
      fixed: |
        class A { boolean f(String name) { return name.contains("a"); } }
---
id: modern-charset
language: java
message: Use StandardCharsets.
note: The compiler checks the name.
release: 7
rule:
  pattern: java.nio.charset.Charset.forName($NAME)
  not: {inside: {kind: expression_statement}}
constraints:
  NAME: {regex: '^"(UTF-(8|16|16BE|16LE)|US-ASCII|ISO-8859-1)"$'}
transform:
  BARE: {substring: {source: $NAME, startChar: 1, endChar: -1}}
  CONSTANT: {replace: {source: $BARE, replace: '-', by: _}}
fix: java.nio.charset.StandardCharsets.$CONSTANT
examples:
  valid: ['Object charset = java.nio.charset.Charset.forName("Big5");']
  invalid:
    - code: |
        import java.nio.charset.Charset;

        class A { Object charset = Charset.forName("UTF-8"); }
      fixed: |
        import java.nio.charset.StandardCharsets;

        class A { Object charset = StandardCharsets.UTF_8; }
---
id: modern-sort
language: java
message: Let the list sort itself.
note: Collections.sort() only passes the call on.
release: 8
rule:
  pattern: java.util.Collections.sort($LIST, $ORDER)
  not: {inside: {stopBy: end, kind: method_declaration, has: {field: name, regex: '^sort$'}}}
fix: $LIST.sort($ORDER)
examples:
  valid: ['void f() { java.util.Collections.sort(names); }']
  invalid:
    - code: |
        import java.util.Collections;

        class A { void f() { Collections.sort(names, order); } }
      fixed: |
        class A { void f() { names.sort(order); } }
---
id: modern-path-of
language: java
message: Use Path.of().
note: Paths.get() only passes the call on.
release: 11
rule:
  pattern: java.nio.file.Paths.get($$$PARTS)
fix: java.nio.file.Path.of($$$PARTS)
examples:
  valid: ['Object file = Paths.get("a");']
  invalid:
    - code: |
        import java.nio.file.Paths;

        class A { Object file = Paths.get("a"); }
      fixed: |
        import java.nio.file.Path;

        class A { Object file = Path.of("a"); }
---
id: modern-optional-is-empty
language: java
message: Ask with isEmpty().
note: It needs no negation.
release: 11
rule:
  pattern: '!$A.isPresent()'
where: $A is java.util.Optional or java.util.OptionalInt or java.util.OptionalLong or java.util.OptionalDouble
fix: $A.isEmpty()
examples:
  valid: ['boolean f(java.util.Optional<?> name) { return name.isPresent(); }']
  invalid:
    - code: |
        class A { boolean f(java.util.Optional<?> name) { return !name.isPresent(); } }
      fixed: |
        class A { boolean f(java.util.Optional<?> name) { return name.isEmpty(); } }
---
id: modern-instanceof
language: java
message: Name the variable in the instanceof.
note: The cast then has no second copy of the type.
release: 16
rule:
  pattern: if ($X instanceof $T) { $T $V = ($T) $X; $$$REST }
  # With an else, the variable could stay in scope after the statement. Before release 21, a value that is known to
  # have the type is refused, which an Object never is.
  not: {has: {field: alternative, regex: .}}
  inside:
    stopBy: {kind: class_body}
    kind: method_declaration
    has: {field: parameters, has: {kind: formal_parameter, all: [{has: {field: type, regex: ^Object$}}, {has: {field: name, pattern: $X}}]}}
constraints:
  T: {not: {regex: ^Object$}}
fix: |-
  if ($X instanceof $T $V) {
      $$$REST
  }
examples:
  valid: ['void f(Object o) { if (o instanceof String) { use(o); } }']
  invalid:
    - code: |
        class A {
            void f(Object o) {
                if (o instanceof String) {
                    String s = (String) o;
                    use(s);
                }
            }
        }
      fixed: |
        class A {
            void f(Object o) {
                if (o instanceof String s) {
                    use(s);
                }
            }
        }
---
id: modern-get-last
language: java
message: Use getLast().
note: It needs no arithmetic. For an empty list it throws NoSuchElementException.
release: 21
rule:
  pattern: $LIST.get($LIST.size() - 1)
  not:
    inside:
      stopBy: end
      any: [{kind: try_statement}, {kind: method_declaration, has: {field: name, regex: ^getLast$}}]
constraints:
  LIST: {any: [{kind: identifier}, {kind: field_access}]}
where: $LIST is java.util.List
fix: $LIST.getLast()
examples:
  valid: ['Object f(java.util.Map<Integer, ?> all) { return all.get(all.size() - 1); }']
  invalid:
    - code: |
        class A { Object f(java.util.List<?> all) { return all.get(all.size() - 1); } }
      fixed: |
        class A { Object f(java.util.List<?> all) { return all.getLast(); } }
---
id: modern-left-over
language: java
severity: warning
message: Use toList() by hand, if nothing changes the list.
note: The list that Collectors.toList() gives can be changed, and that of Stream.toList() cannot.
release: 16
rule:
  pattern: $_.collect(java.util.stream.Collectors.toList())
examples:
  valid: ['Object all = names.stream().toList();']
  invalid: ['Object all = names.stream().collect(java.util.stream.Collectors.toList());']
