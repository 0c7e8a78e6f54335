id: builder-from-char
language: java
severity: warning
message: The character is taken as a capacity. Pass a string.
note: No constructor takes a char, so the compiler picks the one that takes an int.
rule:
  kind: object_creation_expression
  any: [{pattern: new StringBuilder($C)}, {pattern: new StringBuffer($C)}]
constraints:
  C: {kind: character_literal}
examples:
  valid: ['var text = new StringBuilder("[");']
  invalid: ["var text = new StringBuilder('[');"]
---
id: unescaped-separator
language: java
severity: warning
message: The separator is read as a regular expression. Escape it, or use Pattern.quote().
note: A dot matches every character, a bar matches between them all, and Windows' file separator is no valid expression.
rule:
  any:
    - pattern: $A.split($S)
    - pattern: $A.split($S, $_)
    - {pattern: '$A.replaceAll($S, $_)', not: {regex: '"\.",\s*"[^"/_]"\)$'}}
  not: {matches: in-assertion}
constraints:
  S: {value: {regex: '^("[.|*+?(\[]"|File\.separator)$'}}
where: $A is java.lang.String
examples:
  valid:
    - 'Object f(String name) { return name.split("\\."); }'
    - 'Object f(String password) { return password.replaceAll(".", "*"); }'
  invalid:
    - 'Object f(String name) { return name.split("."); }'
    - 'Object f(String name) { return name.replaceAll(".", "/"); }'
---
id: wrong-date-letter
language: java
severity: warning
message: Check the case of the letters. A date is yyyy-MM-dd, and a time is HH:mm.
note: YYYY is the year of the week, which differs around New Year. DD is the day of the year, mm the minute and MM the month.
rule:
  any:
    - pattern: java.time.format.DateTimeFormatter.ofPattern($P, $$$)
    - pattern: new java.text.SimpleDateFormat($P, $$$)
constraints:
  P:
    value:
      kind: string_literal
      regex: 'YY\W?MM|(MM|dd)\W{0,2}YY|MM\W?DD|DD\W?MM|yy[-/.]mm|mm[-/.]dd|dd[-/.]mm[-/.]|[Hh]:MM'
examples:
  valid: ['Object format = new java.text.SimpleDateFormat("yyyy-MM-dd HH:mm");']
  invalid:
    - 'Object format = new java.text.SimpleDateFormat("YYYY-MM-dd");'
    - 'Object format = java.time.format.DateTimeFormatter.ofPattern("yyyy-mm-dd");'
---
id: format-ignores-arguments
language: java
severity: warning
message: The format has no place for its arguments. Write %s for each.
note: Braces are the placeholders of loggers and of MessageFormat, and mean nothing here.
rule:
  any:
    - pattern: String.format($F, $_, $$$)
    - pattern: System.out.printf($F, $_, $$$)
    - pattern: $F.formatted($_, $$$)
constraints:
  F: {kind: string_literal, not: {regex: '%[^n%]'}}
examples:
  valid: ['String text = String.format("no %s", name);']
  invalid: ['String text = String.format("no {}", name);']
---
id: format-lacks-arguments
language: java
severity: warning
message: The format has more placeholders than arguments.
note: The call throws MissingFormatArgumentException.
rule:
  any:
    - pattern: String.format($F)
    - pattern: System.out.printf($F)
    - pattern: String.format($TWO, $ONLY)
    - pattern: System.out.printf($TWO, $ONLY)
  not: {matches: in-assertion}
constraints:
  F: {kind: string_literal, regex: '[^%]%[\d.]*[sdfx]'}
  TWO: {kind: string_literal, regex: '[^%]%[\d.]*[sdfx](.*[^%])?%[\d.]*[sdfx]'}
# An array is spread over the placeholders.
where: $ONLY is not Object[]
examples:
  valid: ['String text = String.format("done%n");', 'String f(Object[] both) { return String.format("%s %s", both); }']
  invalid: ['String text = String.format("no %s");', 'String f(String one) { return String.format("%s %s", one); }']
---
id: property-for-parse
language: java
severity: warning
message: This reads a system property of that name. Use parseBoolean(), parseInt() or parseLong().
note: Boolean.getBoolean("true") is false.
rule:
  any: [{pattern: Boolean.getBoolean($S)}, {pattern: Integer.getInteger($S)}, {pattern: Long.getLong($S)}]
constraints:
  S: {regex: '^"(true|false|-?\d+)"$|^System\.(getProperty|getenv)\('}
examples:
  valid: ['boolean verbose = Boolean.getBoolean("app.verbose");']
  invalid: ['boolean verbose = Boolean.getBoolean(System.getenv("VERBOSE"));']
