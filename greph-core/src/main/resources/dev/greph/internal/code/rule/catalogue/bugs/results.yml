id: ignored-result
language: java
severity: warning
message: Use the result of $METHOD(), which leaves its receiver as it is.
note: Strings, big numbers, paths and the classes of java.time are immutable.
rule:
  kind: expression_statement
  has:
    all:
      - has:
          field: name
          regex: >-
            ^(trim|strip\w*|substring|concat|replace(All|First)?|to(Upper|Lower)Case|formatted|repeat|split|subtract|multiply|divide|negate|abs|pow|setScale|plus\w*|minus\w*|with[A-Z]\w*|truncatedTo|atZone|resolve|normalize|toAbsolutePath)$
      - pattern: $A.$METHOD($$$)
  not:
    any:
      - matches: in-assertion
      - matches: run-for-its-exception
      - inside: {kind: switch_rule}
where: >-
  $A is java.lang.String or java.math.BigDecimal or java.math.BigInteger or java.nio.file.Path or java.time.temporal.Temporal
  or java.time.temporal.TemporalAmount
examples:
  valid:
    - 'void f(String name) { name = name.trim(); }'
    - 'void f(StringBuilder name) { name.replace(0, 1, "a"); }'
  invalid:
    - 'void f(String name) { name.trim(); }'
    - 'void f(java.time.LocalDate day) { day.plusDays(1); }'
---
id: ignored-sum
language: java
severity: warning
message: Use the result of add(), which leaves its receiver as it is.
note: BigDecimal and BigInteger are immutable.
rule:
  any:
    - pattern: $A.add($$$);
    - {pattern: $A.add($$$), inside: {kind: lambda_expression, inside: {inside: {has: {field: name, regex: '^(forEach|ifPresent)$'}}}}}
  inside: {stopBy: end, kind: program, regex: 'Big(Decimal|Integer)'}
  not:
    any:
      - matches: in-assertion
      - matches: run-for-its-exception
      - inside: {kind: switch_rule}
where: $A is java.math.BigDecimal or java.math.BigInteger
examples:
  valid: ['void f(java.util.List<java.math.BigDecimal> all) { all.add(java.math.BigDecimal.ONE); }']
  invalid: ['void f(java.math.BigDecimal total) { total.add(java.math.BigDecimal.ONE); }', 'void f(java.util.List<java.math.BigInteger> all, java.math.BigInteger sum) { all.forEach(n -> sum.add(n)); }']
---
id: stream-never-run
language: java
severity: warning
message: End the stream with an operation such as forEach() or toList().
note: Without one, no element is looked at.
rule:
  kind: expression_statement
  has:
    all:
      - has: {field: name, regex: '^(map(To\w+)?|flatMap\w*|filter|peek|sorted|distinct)$'}
      - pattern: $A.$_($$$)
  not:
    any:
      - matches: in-assertion
      - matches: run-for-its-exception
      - inside: {kind: switch_rule}
where: $A is java.util.stream.BaseStream
examples:
  valid: ['void f(java.util.List<String> all) { all.stream().forEach(System.out::println); }']
  invalid: ['void f(java.util.List<String> all) { all.stream().peek(System.out::println); }']
---
id: unthrown-exception
language: java
severity: warning
message: This exception is made and not thrown. Add `throw`.
note: The code carries on as if nothing were wrong.
rule:
  kind: expression_statement
  has:
    pattern: new $T($$$)
    has: {field: type, regex: '(Exception|Error|Throwable|Failure|Fault)$'}
  not: {any: [{matches: in-assertion}, {inside: {kind: switch_rule}}]}
where: $T is java.lang.Throwable
examples:
  valid: ['void f() { throw new IllegalStateException("closed"); }']
  invalid: ['void f() { new IllegalStateException("closed"); }']
---
id: array-as-text
language: java
severity: warning
message: Use Arrays.toString(), or new String() for characters and bytes.
note: An array's own text is its type and a hash, such as [B@1b6d3586.
utils:
  declares-array:
    any: [{kind: field_declaration}, {kind: local_variable_declaration}, {kind: formal_parameter}]
    all:
      - has: {field: type, kind: array_type}
      - has: {any: [{pattern: $A}, {kind: variable_declarator, has: {field: name, pattern: $A}}]}
rule:
  any:
    - pattern: $A.toString()
    - pattern: System.out.println($A)
    - pattern: System.err.println($A)
    # Most operands are no arrays, so only those that the file declares as one are asked about.
    - all:
        - any:
            - pattern: String.valueOf($A)
            - kind: binary_expression
              all:
                - has: {field: right, kind: identifier, pattern: $A}
                - has: {field: operator, regex: '\+'}
                - has: {field: left, any: [{kind: string_literal}, {has: {field: right, kind: string_literal}}]}
        # The two negations keep $A bound to the operand, whose type differs if it hides the declaration.
        - not:
            not:
              inside:
                stopBy: end
                any: [{kind: class_body}, {kind: block}, {kind: method_declaration}]
                has: {any: [{matches: declares-array}, {kind: formal_parameters, has: {matches: declares-array}}]}
  inside: {stopBy: end, kind: program, regex: '\[\]|\.\.\.'}
constraints:
  A: {any: [{kind: identifier}, {regex: '^this\.\w+$'}, {matches: gives-array}]}
where: $A is Object[] or byte[] or short[] or int[] or long[] or float[] or double[] or boolean[]
examples:
  valid: ['String f(int[] all) { return java.util.Arrays.toString(all); }', 'byte[] digits; String f(int digits) { return "digits: " + digits; }']
  invalid: ['String f(int[] all) { return all.toString(); }', 'String f(int[] all) { return "all: " + all; }']
---
id: list-of-one-array
language: java
severity: warning
message: This is a list with one element, the array. Use Arrays.stream() and boxed().
note: An array of primitives is not spread over a variable number of arguments.
rule:
  pattern: java.util.Arrays.asList($A)
constraints:
  A: {any: [{kind: identifier}, {kind: array_creation_expression}, {matches: gives-array}]}
where: $A is byte[] or char[] or short[] or int[] or long[] or float[] or double[] or boolean[]
examples:
  valid: ['Object f(String[] all) { return java.util.Arrays.asList(all); }']
  invalid: ['boolean f(int[] all) { return java.util.Arrays.asList(all).contains(1); }']
---
id: to-array-cast
language: java
severity: warning
message: Pass an array of the type to toArray().
note: Without one it returns an Object[], and the cast throws.
rule:
  pattern: ($T[]) $A.toArray()
constraints:
  T: {regex: '^([A-Z][a-z]|[a-z]+\.)', not: {regex: 'Object$'}}
where: $A is java.util.Collection or java.util.stream.Stream
examples:
  valid: ['Object f(java.util.List<String> all) { return all.toArray(new String[0]); }']
  invalid: ['Object f(java.util.List<String> all) { return (String[]) all.toArray(); }']
---
id: change-of-fixed-collection
language: java
severity: warning
message: This collection cannot grow or shrink. Copy it into a new one first.
note: The call throws UnsupportedOperationException.
rule:
  kind: method_invocation
  all:
    - has: {field: name, regex: '^(add|addAll|put|putAll|remove|clear)$'}
    # Names are resolved only in a file that can have such a collection.
    - inside: {stopBy: end, kind: program, regex: '\b(asList|(List|Set|Map)\.of|emptyList|singletonList)\('}
    - has:
        field: object
        value:
          any:
            - pattern: java.util.Arrays.asList($$$)
            - pattern: java.util.List.of($$$)
            - pattern: java.util.Set.of($$$)
            - pattern: java.util.Map.of($$$)
            - pattern: java.util.Collections.emptyList()
            - pattern: java.util.Collections.singletonList($_)
  not: {any: [{matches: in-assertion}, {inside: {matches: run-for-its-exception}}]}
examples:
  valid: ['new ArrayList<>(java.util.List.of(1)).add(2);']
  invalid: ['java.util.List.of(1).add(2);', 'void f() { var all = java.util.Arrays.asList(1); all.add(2); }']
---
id: optional-of-null
language: java
severity: warning
message: Use Optional.empty().
note: Optional.of(null) throws.
rule:
  pattern: java.util.Optional.of(null)
  not: {matches: in-assertion}
fix: java.util.Optional.empty()
examples:
  valid: ["import java.util.Optional;\nObject name = Optional.ofNullable(null);"]
  invalid:
    - code: "import java.util.Optional;\nObject name = Optional.of(null);"
      fixed: "import java.util.Optional;\nObject name = Optional.empty();"
---
id: class-of-class
language: java
severity: warning
message: This is always Class.class. Remove getClass().
note: A class literal is a Class already.
rule:
  pattern: $_.class.getClass()
examples:
  valid: ['String name = Order.class.getName();']
  invalid: ['String name = Order.class.getClass().getName();']
