id: decimal-from-double
language: java
severity: warning
message: Give BigDecimal the number as a string.
note: The double 0.1 is really 0.1000000000000000055…, and the constructor keeps all of that.
rule:
  kind: object_creation_expression
  pattern: new java.math.BigDecimal($N)
  not: {matches: in-assertion}
constraints:
  N:
    regex: '^-?\d*\.\d+[dDfF]?$'
    not: {regex: '\.(0*|50*|[27]50*|[16]25|[38]75)[dDfF]?$'}
examples:
  valid: ['Object price = new java.math.BigDecimal("0.1");', 'Object half = new java.math.BigDecimal(0.5);']
  invalid: ['Object price = new java.math.BigDecimal(0.1);']
---
id: rounded-too-late
language: java
severity: warning
message: The division has dropped the fraction already. Cast one operand to double.
note: Dividing integers gives an integer, which leaves nothing to round.
rule:
  any: [{pattern: Math.ceil($A / $B)}, {pattern: Math.round($A / $B)}, {pattern: Math.rint($A / $B)}]
where: [$A is int or long or short, $B is int or long or short]
examples:
  valid: ['double pages(int items, int size) { return Math.ceil((double) items / size); }']
  invalid: ['double pages(int items, int size) { return Math.ceil(items / size); }']
---
id: shift-past-int
language: java
severity: warning
message: Cast $A to long before the shift.
note: An int is shifted by the distance modulo 32.
rule:
  any: [{pattern: $A << $N}, {pattern: $A >> $N}, {pattern: $A >>> $N}]
constraints:
  N: {regex: '^(3[2-9]|[45]\d|6[0-3])[lL]?$'}
  A: {not: {regex: '^\(*\(long\)|[\dA-Fa-f][lL]\b'}}
where: $A is int or short or byte or char
examples:
  valid: ['long f(long high) { return high << 32; }']
  invalid: ['long f(int high) { return high << 32; }']
---
id: xor-as-power
language: java
severity: warning
message: The operator ^ is exclusive or. For a power, use << or Math.pow().
note: 2 ^ 8 is 10, and not 256.
rule:
  pattern: $BASE ^ $N
constraints:
  BASE: {regex: '^(2|10)[lL]?$'}
  N: {kind: decimal_integer_literal}
examples:
  valid: ['int size = 1 << 16;', 'int mask = 7 ^ 2;']
  invalid: ['int size = 2 ^ 16;']
---
id: random-always-zero
language: java
severity: warning
message: The cast comes before any multiplication, and gives 0. Put the product in parentheses.
note: The random number is below 1.
rule:
  any: [{pattern: (int) $R}, {pattern: (long) $R}]
constraints:
  R: {regex: '^(Math\.random|\w*[rR](and|nd)\w*\.next(Double|Float))\(\)$'}
examples:
  valid: ['int die = (int) (Math.random() * 6);']
  invalid: ['int die = (int) Math.random() * 6;']
---
id: negative-absolute
language: java
severity: warning
message: This can be negative. Use Math.floorMod(), or nextInt(bound).
note: Math.abs(Integer.MIN_VALUE) is Integer.MIN_VALUE.
rule:
  any:
    - pattern: Math.abs($_.hashCode()) % $_
    - pattern: Math.abs($_.nextInt()) % $_
    - pattern: Math.abs($_.nextLong()) % $_
examples:
  valid: ['int bucket = Math.floorMod(key.hashCode(), size);']
  invalid: ['int bucket = Math.abs(key.hashCode()) % size;']
