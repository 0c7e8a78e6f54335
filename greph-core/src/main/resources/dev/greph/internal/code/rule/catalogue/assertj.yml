id: assertj-boolean
language: java
message: Use assertThat() with isTrue() or isFalse().
note: It reads in the order of a sentence.
rule:
  any:
    - pattern: org.junit.Assert.assertTrue($A)
    - pattern: org.junit.jupiter.api.Assertions.assertTrue($A)
    - pattern: org.junit.Assert.assertFalse($A)
    - pattern: org.junit.jupiter.api.Assertions.assertFalse($A)
  has: {field: name, pattern: $OLD}
# A generic method gives a Boolean only because JUnit asks for one, and would fit many overloads of assertThat().
where: $A is boolean
transform:
  WHAT: {substring: {source: $OLD, startChar: 6}}
fix: import static org.assertj.core.api.Assertions.assertThat; assertThat($A).is$WHAT()
examples:
  valid: ['void f() { org.junit.Assert.fail(); }']
  invalid:
    - code: |
        import org.junit.Assert;

        class A { void f(boolean done) { Assert.assertTrue(done); } }
      fixed: |
        import static org.assertj.core.api.Assertions.assertThat;

        class A { void f(boolean done) { assertThat(done).isTrue(); } }
---
id: assertj-null
language: java
message: Use assertThatObject() with isNull() or isNotNull().
note: Unlike assertThat(), it is ambiguous for no type.
rule:
  any:
    - pattern: org.junit.Assert.assertNull($A)
    - pattern: org.junit.jupiter.api.Assertions.assertNull($A)
    - pattern: org.junit.Assert.assertNotNull($A)
    - pattern: org.junit.jupiter.api.Assertions.assertNotNull($A)
  has: {field: name, pattern: $OLD}
transform:
  WHAT: {substring: {source: $OLD, startChar: 6}}
fix: import static org.assertj.core.api.Assertions.assertThatObject; assertThatObject($A).is$WHAT()
examples:
  valid: ['void f() { org.junit.Assert.fail(); }']
  invalid:
    - code: |
        import org.junit.Assert;

        class A { void f(Object name) { Assert.assertNotNull(name); } }
      fixed: |
        import static org.assertj.core.api.Assertions.assertThatObject;

        class A { void f(Object name) { assertThatObject(name).isNotNull(); } }
---
id: assertj-equal
language: java
message: Use assertThat() with isEqualTo().
note: The actual value comes first, so the two cannot be swapped by mistake.
rule:
  any:
    - pattern: org.junit.Assert.assertEquals($E, $A)
    - pattern: org.junit.jupiter.api.Assertions.assertEquals($E, $A)
  not: {matches: order-matters}
constraints:
  E: {not: {kind: null_literal}}
# JUnit widens numbers of two types before it compares them, and AssertJ may box them and find them different.
where:
  - $A is String or boolean or int or long or Class or java.util.List or java.util.Set or java.util.Optional
  - $A is not int or $E is int
  - $A is not long or $E is int or long
fix: import static org.assertj.core.api.Assertions.assertThat; assertThat($A).isEqualTo($E)
examples:
  valid:
    - 'void f(int size) { org.junit.Assert.assertEquals(1L, size); }'
    - 'void f(java.util.Deque<String> all) { org.junit.Assert.assertEquals(all.peek(), all.pop()); }'
  invalid:
    - code: |
        import org.junit.Assert;

        class A { void f(int size) { Assert.assertEquals(1, size); } }
      fixed: |
        import static org.assertj.core.api.Assertions.assertThat;

        class A { void f(int size) { assertThat(size).isEqualTo(1); } }
---
id: assertj-equal-objects
language: java
message: Use assertThatObject() with isEqualTo().
note: Unlike assertThat(), it is ambiguous for no type.
rule:
  any:
    - pattern: org.junit.Assert.assertEquals($E, $A)
    - pattern: org.junit.jupiter.api.Assertions.assertEquals($E, $A)
  not: {matches: order-matters}
where:
  - $A is not String or Class or java.util.List or java.util.Set or java.util.Optional
  - $A is not boolean or byte or char or short or int or long or float or double
  - $E is not boolean or byte or char or short or int or long or float or double
fix: import static org.assertj.core.api.Assertions.assertThatObject; assertThatObject($A).isEqualTo($E)
examples:
  valid: ['void f(Object size) { org.junit.Assert.assertEquals(1, size); }']
  invalid:
    - code: |
        import org.junit.Assert;

        class A { void f(Thread a, Thread b) { Assert.assertEquals(a, b); } }
      fixed: |
        import static org.assertj.core.api.Assertions.assertThatObject;

        class A { void f(Thread a, Thread b) { assertThatObject(b).isEqualTo(a); } }
---
id: assertj-same
language: java
message: Use isSameAs() or isNotSameAs().
note: The actual value comes first.
rule:
  any:
    - pattern: org.junit.Assert.assertSame($E, $A)
    - pattern: org.junit.jupiter.api.Assertions.assertSame($E, $A)
    - pattern: org.junit.Assert.assertNotSame($E, $A)
    - pattern: org.junit.jupiter.api.Assertions.assertNotSame($E, $A)
  not: {matches: order-matters}
  has: {field: name, pattern: $OLD}
transform:
  METHOD: {replace: {source: $OLD, replace: 'assert(.*)', by: '${1}As'}}
fix: import static org.assertj.core.api.Assertions.assertThatObject; assertThatObject($A).is$METHOD($E)
examples:
  valid: ['void f() { org.junit.Assert.fail(); }']
  invalid:
    - code: |
        import org.junit.Assert;

        class A { void f(Object a, Object b) { Assert.assertSame(a, b); } }
      fixed: |
        import static org.assertj.core.api.Assertions.assertThatObject;

        class A { void f(Object a, Object b) { assertThatObject(b).isSameAs(a); } }
---
id: assertj-array
language: java
message: Use assertThat() with isEqualTo().
note: It compares arrays by their elements.
rule:
  any:
    - pattern: org.junit.Assert.assertArrayEquals($E, $A)
    - pattern: org.junit.jupiter.api.Assertions.assertArrayEquals($E, $A)
  not: {matches: order-matters}
constraints:
  E: {not: {kind: null_literal}}
where: $A is byte[] or char[] or short[] or int[] or long[] or boolean[] or String[]
fix: import static org.assertj.core.api.Assertions.assertThat; assertThat($A).isEqualTo($E)
examples:
  valid: ['void f(double[] a) { org.junit.Assert.assertArrayEquals(a, a, 0.1); }']
  invalid:
    - code: |
        import org.junit.Assert;

        class A { void f(int[] a, int[] b) { Assert.assertArrayEquals(a, b); } }
      fixed: |
        import static org.assertj.core.api.Assertions.assertThat;

        class A { void f(int[] a, int[] b) { assertThat(b).isEqualTo(a); } }
---
id: assertj-left-over
language: java
severity: warning
message: Move this assertion by hand, or keep it.
note: A message, a tolerance or numbers of two types need a choice. JUnit's assertions still work beside AssertJ's.
rule:
  any:
    - pattern: org.junit.Assert.assertEquals($$$)
    - pattern: org.junit.jupiter.api.Assertions.assertEquals($$$)
    - pattern: org.junit.Assert.assertNotEquals($$$)
    - pattern: org.junit.jupiter.api.Assertions.assertNotEquals($$$)
    - pattern: org.junit.Assert.assertArrayEquals($$$)
    - pattern: org.junit.jupiter.api.Assertions.assertArrayEquals($$$)
    - pattern: org.junit.Assert.assertTrue($$$)
    - pattern: org.junit.jupiter.api.Assertions.assertTrue($$$)
    - pattern: org.junit.Assert.assertFalse($$$)
    - pattern: org.junit.jupiter.api.Assertions.assertFalse($$$)
    - pattern: org.junit.Assert.assertSame($$$)
    - pattern: org.junit.jupiter.api.Assertions.assertSame($$$)
    - pattern: org.junit.Assert.assertNotSame($$$)
    - pattern: org.junit.jupiter.api.Assertions.assertNotSame($$$)
    - pattern: org.junit.Assert.assertThrows($$$)
    - pattern: org.junit.jupiter.api.Assertions.assertThrows($$$)
examples:
  valid: ['assertThat(size).isEqualTo(1);']
  invalid: ['org.junit.Assert.assertEquals(0.3, sum, 0.001);']
