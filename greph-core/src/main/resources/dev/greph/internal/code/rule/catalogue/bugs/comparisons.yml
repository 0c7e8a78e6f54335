id: string-identity
language: java
severity: warning
message: Compare strings with equals(), and not with == or !=.
note: The operator asks whether both are the same object. Equal strings from input or from concatenation are not.
utils:
  # A constant may be a sentinel, which is told from equal text by its identity.
  value:
    any: [{kind: identifier}, {kind: field_access}, {kind: method_invocation}, {kind: array_access}]
    not: {regex: '(^|\.)([A-Z][A-Z_0-9]*\.|[A-Z]\w*$|(length|(length|size|ordinal|getClass)\(\))$)'}
  routine:
    any: [{kind: method_declaration}, {kind: constructor_declaration}]
  left-string:
    kind: identifier
    inside: {stopBy: end, matches: routine, has: {stopBy: end, matches: string-name, pattern: $X}}
  right-string:
    kind: identifier
    inside: {stopBy: end, matches: routine, has: {stopBy: end, matches: string-name, pattern: $Y}}
  # Asking the compiler about every comparison would be slow, so fields and getters are picked by their names.
  named-as-text:
    regex: '(^|\.)(\w*(Name|Title|Text|Email|Password)|name|title|text|email|password)(\(\))?$'
  string-name:
    kind: identifier
    inside:
      field: name
      any: [{has: {field: type, regex: ^String$}}, {inside: {has: {field: type, regex: ^String$}}}]
  # A file that hands out the literal itself gets the same object back. The empty string counts only as a nearby default.
  supplied-here:
    any:
      - not: {regex: '""'}
        inside: {stopBy: end, kind: program, has: {stopBy: end, matches: handed-out}}
      - inside: {stopBy: end, matches: routine, has: {stopBy: end, matches: handed-out, inside: {kind: argument_list, inside: {regex: 'Property\('}}}}
      - inside: {stopBy: end, matches: routine, has: {stopBy: end, kind: string_literal, pattern: $LITERAL, inside: {kind: assignment_expression}}}
        not: {regex: '""'}
  handed-out:
    kind: string_literal
    pattern: $LITERAL
    inside:
      kind: argument_list
      inside: {not: {has: {field: name, regex: 'equals|compare|print|With$|contains'}}}
  # Identity is often a shortcut before a slower comparison, or asks whether an operation changed anything.
  shortcut:
    any:
      - inside: {stopBy: end, kind: method_declaration, has: {field: name, regex: '^set[A-Z]'}}
      # If equal strings could be two objects here, the exception would have shown it at once.
      - has: {field: operator, regex: '!='}
        inside: {inside: {kind: if_statement, has: {field: consequence, regex: '^\{?\s*throw\b'}}}
      - inside:
          stopBy: end
          matches: routine
          has: {field: body, regex: '[eE]quals\w*\(|compareTo\w*\(|regionMatches\(|charAt\(|startsWith\('}
      - inside:
          stopBy: end
          kind: method_declaration
          has:
            stopBy: end
            kind: variable_declarator
            all: [{has: {stopBy: end, pattern: $A}}, {has: {stopBy: end, pattern: $B}}]
  # The JDK interns the parts of a locale, the names of packages and methods, and in its XML parser names and namespaces.
  # The names of properties and of Swing's delegates are literals.
  interned:
    inside:
      stopBy: end
      any:
        - {kind: program, regex: '\b(\w*[iI]ntern(ed)?|SymbolTable|XMLSymbols|StringEquality)\b'}
        - {kind: method_declaration, regex: '(\bget(Language|Country|Script|Variant|PackageName|PropertyName|UIClassID)|[mM]ethod\.getName)\(|Namespace =='}
rule:
  all:
    - not: {matches: with-plain-value}
    - any: [{pattern: $A == $B}, {pattern: $A != $B}]
    - any:
        - all:
            - has: {kind: string_literal, pattern: $LITERAL}
            - has: {matches: value}
            - not: {matches: supplied-here}
        - all:
            - any:
                - all: [{has: {field: left, matches: named-as-text}}, {has: {field: right, matches: named-as-text}}]
                - inside: {stopBy: end, matches: routine, regex: '\bString\b'}
            - all: [{has: {field: left, matches: value}}, {has: {field: right, matches: value}}]
            - has: {field: left, any: [{regex: '\bget\w+\(\)$'}, {matches: named-as-text}, {pattern: $X, matches: left-string}]}
            - has: {field: right, any: [{regex: '\bget\w+\(\)$'}, {matches: named-as-text}, {pattern: $Y, matches: right-string}]}
            - not: {any: [{matches: shortcut}, {regex: 'getClass\(\)'}]}
    # A canonical name is the one shared copy of its text.
    - not: {any: [{regex: '^canonical'}, {matches: interned}, {matches: in-assertion}]}
where: [$A is java.lang.String, $B is java.lang.String]
examples:
  valid:
    - 'boolean f(String name) { return name.equals("a") || name == null; }'
    - 'boolean f(String a, String b) { return a == b || a.equals(b); }'
    - 'boolean f(String a, String b) { return a.intern() == b; }'
    - 'boolean f(String text) { String trimmed = text.trim(); return trimmed == text; }'
    - 'boolean f(String name, int a, int b) { return a == b; }'
    - 'class A { String name; void setName(String newName) { if (name == newName) return; name = newName; } }'
    - 'void f(String top, String popped) { if (top != popped) throw new IllegalStateException(); }'
    - 'boolean f() { String all = System.getProperty("a", ""); return all == ""; }'
  invalid:
    - 'boolean f(String name) { return name == "a"; }'
    - 'boolean f(String a, String b) { return a != b; }'
    - 'class A { String name; public boolean equals(Object o) { return name == ((A) o).name; } }'
    - 'class A { A(String a, String b) { if (a == b) throw new Error(); } }'
---
id: boxed-identity
language: java
severity: warning
message: Compare boxed numbers with equals(), and not with == or !=.
note: Only small values share their boxes, so the comparison works in a test and fails from 128 on.
utils:
  value:
    any: [{kind: identifier}, {kind: field_access}, {kind: method_invocation}, {kind: array_access}]
    not: {regex: '(^|\.)([A-Z][A-Z_0-9]*|length|(length|size|ordinal|getClass|\w+Value)\(\))$'}
rule:
  all:
    - not: {matches: with-plain-value}
    - any: [{pattern: $A == $B}, {pattern: $A != $B}]
    - has: {field: left, matches: value}
    - has: {field: right, matches: value}
    - any:
        - inside: {stopBy: end, kind: program, regex: '\b(Integer|Long|Short|Character|Double|Float)(\s+\w+\s*[=;,()]|>)'}
        - regex: 'Id\(\)\s*[=!]='
    - not: {matches: in-assertion}
    - not: {inside: {stopBy: {not: {kind: binary_expression}}, regex: 'equals\('}}
where:
  - $A is java.lang.Integer or java.lang.Long or java.lang.Short or java.lang.Character or java.lang.Double or java.lang.Float
  - $B is java.lang.Integer or java.lang.Long or java.lang.Short or java.lang.Character or java.lang.Double or java.lang.Float
examples:
  valid:
    - 'boolean f(Integer a, int b) { return a == b; }'
    - 'boolean f(Integer a, Integer b) { return a == b || a.equals(b); }'
  invalid:
    - 'boolean f(Integer a, Integer b) { return a == b; }'
    - 'boolean f(java.util.List<Long> ids) { return ids.get(0) != ids.get(1); }'
---
id: array-equals
language: java
severity: warning
message: Compare arrays with Arrays.equals().
note: An array's own equals() compares identity, and not the elements.
rule:
  any:
    - pattern: java.util.Objects.equals($A, $B)
    - pattern: $A.equals($B)
  all:
    - inside: {stopBy: end, kind: program, regex: '\[\]|\.\.\.'}
    - not: {matches: in-assertion}
constraints:
  A: {any: [{kind: identifier, not: {regex: '^[A-Z][a-z]'}}, {regex: '^this\.\w+$'}, {matches: gives-array}]}
  B: {not: {any: [{kind: string_literal}, {kind: class_literal}]}}
where:
  - $A is Object[] or byte[] or char[] or short[] or int[] or long[] or float[] or double[] or boolean[]
  - $B is Object[] or byte[] or char[] or short[] or int[] or long[] or float[] or double[] or boolean[]
examples:
  valid:
    - 'boolean f(byte[] a, byte[] b) { return java.util.Arrays.equals(a, b); }'
    - 'boolean f(String[] a, String b) { return a[0].equals(b); }'
  invalid:
    - 'boolean f(byte[] a, byte[] b) { return a.equals(b); }'
    - 'boolean f(String[] a, String[] b) { return java.util.Objects.equals(a, b); }'
---
id: never-equal-to-string
language: java
severity: warning
message: This is never equal to a string. Convert it first, or compare it with a value of its own type.
note: equals() takes any object, so the compiler lets the comparison through.
rule:
  any:
    - {pattern: $A.equals($_), has: {field: arguments, has: {kind: string_literal}}}
    - {pattern: $_.equals($A), has: {field: object, kind: string_literal}}
  not: {matches: in-assertion}
constraints:
  A: {any: [{kind: identifier}, {regex: '\b(get\w*(Type|State|Status|Kind|Id)|charAt)\(\w*\)$'}]}
where: >-
  $A is java.lang.StringBuilder or java.lang.StringBuffer or java.lang.Enum or java.lang.Number or java.lang.Boolean or java.lang.Character or char or int or long or Object[]
  or char[] or byte[] or java.util.Optional or java.util.Collection or java.io.File or java.nio.file.Path
examples:
  valid:
    - 'boolean f(Object name) { return "a".equals(name); }'
  invalid:
    - 'boolean f(StringBuilder name) { return name.equals("a"); }'
    - 'boolean f(Thread.State state) { return "NEW".equals(state); }'
---
id: equals-null
language: java
severity: warning
message: Test for null with ==.
note: equals(null) is false for every object, and throws for null.
rule:
  pattern: $_.equals(null)
  inside: {not: {kind: return_statement}}
  not: {matches: in-assertion}
examples:
  valid: ['boolean missing = name == null;']
  invalid: ['boolean missing = name.equals(null);']
---
id: nan-comparison
language: java
severity: warning
message: Test for NaN with isNaN().
note: NaN is equal to nothing, not even to itself.
rule:
  any: [{pattern: $_ == $_}, {pattern: $_ != $_}]
  has: {kind: field_access, regex: '^(Double|Float)\.NaN$'}
  not: {matches: in-assertion}
examples:
  valid: ['boolean missing = Double.isNaN(x);']
  invalid: ['boolean missing = x == Double.NaN;']
---
id: optional-identity
language: java
severity: warning
message: Ask the Optional with isPresent().
note: Optional.empty() is not promised to be one object, and Optional.of() makes a new one.
rule:
  any: [{pattern: $_ == $_}, {pattern: $_ != $_}]
  has: {any: [{pattern: java.util.Optional.empty()}, {pattern: java.util.Optional.of($_)}]}
examples:
  valid: ['boolean missing = !name.isPresent();']
  invalid: ['boolean missing = name == java.util.Optional.empty();']
---
id: self-comparison
language: java
severity: warning
message: $A is compared with itself. One side was probably meant to be something else.
note: The result is always the same, unless the value is a floating-point NaN.
rule:
  any:
    - pattern: $A == $A
    - pattern: $A != $A
    - pattern: $A < $A
    - pattern: $A > $A
    - pattern: $A <= $A
    - pattern: $A >= $A
    - pattern: $A.equals($A)
    - pattern: $A.compareTo($A)
    - pattern: java.util.Objects.equals($A, $A)
  not: {matches: in-assertion}
constraints:
  A: {matches: same-each-time}
where: $A is not double or float or java.lang.Double or java.lang.Float
examples:
  valid:
    - 'boolean f(double x) { return x != x; }'
    - 'boolean f(java.util.Iterator<?> i) { return i.next() == i.next(); }'
  invalid:
    - 'boolean f(int id) { return id == id; }'
    - 'boolean f(Thread a, Thread b) { return a.getName().equals(a.getName()); }'
    - 'boolean f(String name) { return name.equals(name); }'
---
id: compare-to-result
language: java
severity: warning
message: Compare the result of compareTo() with zero.
note: Only its sign is specified. For strings it may be any number.
rule:
  any:
    - pattern: $A.compareTo($_) == $N
    - pattern: $A.compareTo($_) != $N
    - pattern: $A.compareToIgnoreCase($_) == $N
  not: {matches: in-assertion}
constraints:
  N: {regex: '^-?1$'}
where: $A is java.lang.String or java.lang.Enum or java.lang.Character or java.time.temporal.Temporal or java.nio.file.Path or java.io.File
examples:
  valid:
    - 'boolean f(String a, String b) { return a.compareTo(b) < 0; }'
    - 'boolean f(java.math.BigDecimal a) { return a.compareTo(java.math.BigDecimal.ONE) == -1; }'
  invalid:
    - 'boolean f(String a, String b) { return a.compareTo(b) == -1; }'
---
id: size-never-negative
language: java
severity: warning
message: A size is never negative, so this is always true. Did you mean > 0?
note: The test lets the empty case through.
rule:
  any:
    - pattern: $A.size() >= 0
    - pattern: $A.length() >= 0
    - pattern: $A.length >= 0
  not: {matches: in-assertion}
where: $A is java.util.Collection or java.util.Map or java.lang.CharSequence or Object[] or byte[] or char[] or int[] or long[]
examples:
  valid: ['boolean f(java.util.List<?> all) { return all.size() > 0; }']
  invalid: ['boolean f(java.util.List<?> all) { return all.size() >= 0; }']
---
id: end-of-input-cast
language: java
severity: warning
message: Compare the result of read() with -1 before you narrow it.
note: A char is never -1, and the byte 0xFF is.
rule:
  any: [{pattern: $READ == -1}, {pattern: $READ != -1}]
  has: {field: left, regex: '^\(*(\w+\s*=\s*)?\((byte|char)\)\s*[\w.]+\.read\(\)\)*$'}
examples:
  valid: ['while ((c = in.read()) != -1) { out.write(c); }']
  invalid: ['while ((c = (char) in.read()) != -1) { out.write(c); }']
