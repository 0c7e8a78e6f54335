id: string-identity
language: java
severity: warning
message: Compare strings with equals(), and not with == or !=.
note: The operator asks whether both are the same object. Equal strings from input or from concatenation are not.
rule:
  any:
    - pattern: $A == $B
    - pattern: $A != $B
constraints:
  B: {kind: string_literal}
where: $A is String
examples:
  valid:
    - |
      boolean f(String name) { return name.equals("a") || name == null; }
  invalid:
    - |
      boolean f(String name) { return name == "a"; }
