id: repeated-operand
language: java
severity: warning
message: $A stands on both sides. One was probably meant to be something else.
note: The second copy changes nothing.
rule:
  any: [{pattern: $A && $A}, {pattern: $A || $A}]
constraints:
  A: {matches: same-each-time}
examples:
  valid: ['boolean both = a != null && b != null;', 'boolean two = next() && next();']
  invalid: ['boolean both = a != null && a != null;', 'boolean both = a.getId() > 0 && a.getId() > 0;', 'boolean any = b || a == 1 || a == 1;']
---
id: repeated-condition
language: java
severity: warning
message: A later branch has the same condition, and can never run.
note: The first branch takes every case that the second would.
rule:
  kind: if_statement
  all:
    - has: {field: condition, pattern: $C, not: {matches: has-effect}}
    - has: {field: alternative, matches: repeats}
utils:
  repeats:
    kind: if_statement
    any:
      - has: {field: condition, pattern: $C}
      - all: [{has: {field: condition, not: {matches: has-effect}}}, {has: {field: alternative, kind: if_statement, has: {field: condition, pattern: $C}}}]
examples:
  valid: ['if (n == 1) { one(); } else if (n == 2) { two(); }']
  invalid: ['if (n == 1) { one(); } else if (n == 1) { two(); }', 'if (a) one(); else if (b) two(); else if (a) three();']
---
id: same-either-way
language: java
severity: warning
message: Both results are $A, so the condition decides nothing.
note: One of them was probably copied and not changed.
rule:
  pattern: '$_ ? $A : $A'
examples:
  valid: ['int side = wide ? width : height;']
  invalid: ['int side = wide ? width : width;']
---
id: null-test-backwards
language: java
severity: warning
message: $A is used exactly when it is null. Swap && and ||, or == and !=.
note: The right side runs only in the case in which it throws.
rule:
  any: [{pattern: $A == null && $USE}, {pattern: $A != null || $USE}]
  has:
    field: right
    any:
      - matches: use
      - has: {matches: use, stopBy: {any: [{kind: lambda_expression}, {kind: ternary_expression}]}}
    not: {regex: '[^=!<>]=[^=]'}
utils:
  use:
    any: [{kind: method_invocation}, {kind: field_access}]
    has: {field: object, pattern: $A}
constraints:
  A: {matches: same-each-time}
examples:
  valid: ['boolean none = name == null || name.isEmpty();']
  invalid:
    - 'boolean none = name == null && name.isEmpty();'
    - 'boolean some = all != null || all.length > 0;'
    - 'boolean none = user.getName() == null && user.getName().isEmpty();'
---
id: self-assignment
language: java
severity: warning
message: $A is assigned to itself. Did you mean a field, or another variable?
note: The statement changes nothing.
rule:
  kind: expression_statement
  any:
    - pattern: $A = $A;
    # Without a parameter or a local variable of that name, both sides are the field.
    - pattern: this.$A = $A;
      not:
        inside:
          stopBy: end
          any: [{kind: method_declaration}, {kind: constructor_declaration}, {kind: lambda_expression}, {kind: block}]
          has: {stopBy: end, kind: identifier, pattern: $A, not: {inside: {any: [{kind: assignment_expression}, {kind: field_access}]}}}
constraints:
  A: {not: {matches: has-effect}}
examples:
  valid: ['void set(String name) { this.name = name; }']
  invalid: ['void set(String name) { name = name; }', 'void set(String nmae) { this.name = name; }']
---
id: lost-increment
language: java
severity: warning
message: The assignment puts the old value back. Write the increment alone.
note: A postfix operator gives the value from before the change.
rule:
  kind: assignment_expression
  all:
    - has: {kind: update_expression}
    - any: [{pattern: $A = $A++}, {pattern: $A = $A--}]
examples:
  valid: ['last = count++;']
  invalid: ['count = count++;']
---
id: assignment-as-condition
language: java
severity: warning
message: This assigns, and does not compare. Test $A itself.
note: The condition is always the same, and the variable is overwritten.
rule:
  kind: assignment_expression
  all:
    - inside:
        kind: parenthesized_expression
        inside: {field: condition, any: [{kind: if_statement}, {kind: while_statement}, {kind: do_statement}]}
    - any: [{pattern: $A = true}, {pattern: $A = false}]
examples:
  valid: ['if (found = search()) { stop(); }']
  invalid: ['if (found = true) { stop(); }']
---
id: empty-if
language: java
severity: warning
message: The semicolon ends the if, so what follows always runs. Remove it.
note: A lone semicolon is a whole statement.
rule:
  kind: if_statement
  regex: '\)\s?;$'
  all:
    - not: {has: {field: alternative, regex: '.'}}
    - has: {field: consequence, regex: '^;$'}
examples:
  valid: ['if (done) stop();']
  invalid: ['if (done); { stop(); }']
---
id: loop-runs-away
language: java
severity: warning
message: $I moves away from the limit. Turn the comparison or the step round.
note: The loop runs never, or until the counter overflows.
rule:
  kind: for_statement
  any:
    - pattern: for ($_ $I = $_; $I < $_; $I--) $_
    - pattern: for ($_ $I = $_; $I <= $_; $I--) $_
    - pattern: for ($_ $I = $FROM; $I >= 0; $I++) $_
    - pattern: for ($_ $I = $FROM; $I > 0; $I++) $_
  not: {has: {field: body, regex: '\b(break|return|throw)\b'}}
constraints:
  # Counting up from 0 or 1 until the overflow is a way to visit every positive number.
  FROM: {not: {regex: '^[01]$'}}
examples:
  valid: ['for (int i = last; i >= 0; i--) { use(i); }', 'for (int i = 1; i > 0; i++) { use(i); }']
  invalid: ['for (int i = last; i >= 0; i++) { use(i); }']
---
id: endless-recursion
language: java
severity: warning
message: $M() does nothing but call itself. Did you mean a field, super or another object?
note: The call ends in a StackOverflowError.
rule:
  kind: method_declaration
  all:
    - has: {field: body, regex: '^\{[^;{]*\(\w*\)\s*;[^;]*$'}
    - any:
        - pattern: $_ $M() { return $M(); }
        - pattern: $_ $M() { return this.$M(); }
        - pattern: void $M() { $M(); }
        - pattern: $_ $M($_ $A) { return $M($A); }
        - pattern: void $M($_ $A) { $M($A); }
  not: {matches: in-assertion}
examples:
  valid: ['int size() { return items.size(); }']
  invalid: ['int size() { return size(); }', 'void add(String item) { add(item); }']
---
id: return-in-finally
language: java
severity: warning
message: Move the return out of the finally block.
note: It discards any exception that is on its way.
rule:
  kind: return_statement
  inside: {kind: block, inside: {kind: finally_clause}}
examples:
  valid: ['int f() { try { return read(); } finally { close(); } }']
  invalid: ['int f() { try { read(); } finally { return 0; } }']
---
id: change-while-iterating
language: java
severity: warning
message: $ALL is changed while the loop goes through it. Use removeIf(), an iterator or a copy.
note: The next step throws ConcurrentModificationException, or skips an element.
rule:
  any: [{pattern: $ALL.remove($_)}, {pattern: $ALL.add($_)}]
  inside:
    kind: enhanced_for_statement
    stopBy: {any: [{kind: lambda_expression}, {kind: class_body}]}
    has: {field: value, any: [{pattern: $ALL}, {pattern: $ALL.keySet()}, {pattern: $ALL.entrySet()}, {pattern: $ALL.values()}]}
    not:
      any:
        - regex: '\b(break|return|throw)\b'
        - inside: {stopBy: end, kind: program, regex: 'CopyOnWrite|Concurrent[HLS]|Blocking'}
constraints:
  ALL: {regex: '^(this\.)?\w+$'}
where: $ALL is java.util.List or java.util.Set or java.util.Map
examples:
  valid:
    - 'void f(java.util.List<String> all) { for (String name : all) { all.remove(name); break; } }'
  invalid:
    - 'void f(java.util.List<String> all) { for (String name : all) { all.remove(name); } }'
    - 'void f(java.util.Map<String, Long> all) { for (String name : all.keySet()) { all.remove(name); } }'
