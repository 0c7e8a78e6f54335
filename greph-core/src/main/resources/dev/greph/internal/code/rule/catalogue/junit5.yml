id: junit5-annotation
language: java
message: Use Jupiter's annotation.
note: Jupiter does not look for JUnit 4's annotations.
rule:
  any:
    - {pattern: '@org.junit.Test', not: {regex: '='}}
    - pattern: '@org.junit.Before'
    - pattern: '@org.junit.After'
    - pattern: '@org.junit.BeforeClass'
    - pattern: '@org.junit.AfterClass'
    - pattern: '@org.junit.Ignore'
  has: {field: name, pattern: $OLD}
  matches: in-plain-test
transform:
  SIMPLE: {replace: {source: $OLD, replace: '.*\.', by: ''}}
  EACH: {replace: {source: $SIMPLE, replace: '^(Before|After)$', by: '${1}Each'}}
  ALL: {replace: {source: $EACH, replace: 'Class$', by: All}}
  NEW: {replace: {source: $ALL, replace: Ignore, by: Disabled}}
fix: '@org.junit.jupiter.api.$NEW'
examples:
  valid:
    - '@RunWith(Suite.class) class A { @org.junit.Before void open() {} }'
    - 'class A extends TestCase { @org.junit.Test public void testOpen() {} }'
  invalid:
    - 'class A { @org.junit.Test() public void opens() {} }'
    - code: |
        import org.junit.Before;

        class A {
            @Before public void open() {}
        }
      fixed: |
        import org.junit.jupiter.api.BeforeEach;

        class A {
            @BeforeEach public void open() {}
        }
---
id: junit5-expected-exception
language: java
message: Use assertThrows.
note: Jupiter's @Test has no `expected`.
rule:
  pattern: '@org.junit.Test(expected = $EXCEPTION) void $METHOD() { $$$BODY }'
  matches: in-plain-test
fix: |-
  @org.junit.jupiter.api.Test
  void $METHOD() {
      org.junit.jupiter.api.Assertions.assertThrows($EXCEPTION, () -> {
          $$$BODY
      });
  }
examples:
  valid: ['class A { @org.junit.Test public void f() {} }']
  invalid:
    - code: |
        import org.junit.Test;

        class A {
            @Test(expected = Error.class)
            public void f() {
                run();
            }
        }
      fixed: |
        import org.junit.jupiter.api.Assertions;
        import org.junit.jupiter.api.Test;

        class A {
            @Test
            public void f() {
                Assertions.assertThrows(Error.class, () -> {
                    run();
                });
            }
        }
---
id: junit5-timeout
language: java
message: Use @Timeout.
note: Jupiter's @Test has no `timeout`.
rule:
  pattern: '@org.junit.Test(timeout = $MILLIS) void $METHOD()'
  matches: in-plain-test
fix: |-
  @org.junit.jupiter.api.Test
  @org.junit.jupiter.api.Timeout(value = $MILLIS, unit = java.util.concurrent.TimeUnit.MILLISECONDS)
  void $METHOD()
examples:
  valid: ['class A { @org.junit.Test public void f() {} }']
  invalid:
    - code: |
        import org.junit.Test;

        class A {
            @Test(timeout = 50)
            public void f() {}
        }
      fixed: |
        import java.util.concurrent.TimeUnit;
        import org.junit.jupiter.api.Test;
        import org.junit.jupiter.api.Timeout;

        class A {
            @Test
            @Timeout(value = 50, unit = TimeUnit.MILLISECONDS)
            public void f() {}
        }
---
id: junit5-assertion
language: java
message: Use Jupiter's assertion.
note: It takes the same arguments.
rule:
  any:
    - pattern: org.junit.Assert.fail($$$)
    - pattern: org.junit.Assert.assertTrue($_)
    - pattern: org.junit.Assert.assertFalse($_)
    - pattern: org.junit.Assert.assertNull($_)
    - pattern: org.junit.Assert.assertNotNull($_)
    - pattern: org.junit.Assert.assertSame($_, $_)
    - pattern: org.junit.Assert.assertNotSame($_, $_)
    - pattern: org.junit.Assert.assertThrows($_, $_)
    - pattern: org.junit.Assert.assertEquals($_, $_)
    - pattern: org.junit.Assert.assertNotEquals($_, $_)
    - pattern: org.junit.Assert.assertArrayEquals($_, $_)
  all:
    - has: {field: name, pattern: $NAME}
    - has: {field: arguments, pattern: $ARGUMENTS}
  not: {any: [{matches: compares-arrays}, {matches: passes-runnable}]}
fix: org.junit.jupiter.api.Assertions.$NAME$ARGUMENTS
examples:
  valid:
    - 'void f() { check.assertTrue(true); }'
    - 'void f(String[] a, String[] b) { org.junit.Assert.assertEquals(a, b); }'
    - 'void f(ThrowingRunnable job) { org.junit.Assert.assertThrows(Error.class, job); }'
  invalid:
    - code: |
        import org.junit.Assert;

        class A {
            void f() { Assert.assertEquals(1, 2); }
        }
      fixed: |
        import org.junit.jupiter.api.Assertions;

        class A {
            void f() { Assertions.assertEquals(1, 2); }
        }
---
id: junit5-array-equality
language: java
message: Use Jupiter's assertArrayEquals.
note: Its assertEquals does not look at the elements.
rule:
  pattern: org.junit.Assert.assertEquals($$$MESSAGE, $EXPECTED, $ACTUAL)
  matches: compares-arrays
  not: {has: {field: arguments, has: {kind: null_literal}}}
where: ['$EXPECTED is Object[]', '$ACTUAL is Object[]']
fix: org.junit.jupiter.api.Assertions.assertArrayEquals($EXPECTED, $ACTUAL, $$$MESSAGE)
examples:
  valid: ['void f(int[] a, int[] b) { org.junit.Assert.assertEquals(a, b); }']
  invalid:
    - code: |
        import org.junit.Assert;

        class A {
            void f(String[] a, String[] b) { Assert.assertEquals(a, b); }
        }
      fixed: |
        import org.junit.jupiter.api.Assertions;

        class A {
            void f(String[] a, String[] b) { Assertions.assertArrayEquals(a, b); }
        }
---
id: junit5-assertion-with-delta
language: java
message: Use Jupiter's assertion.
note: It takes the same arguments.
rule:
  any:
    - pattern: org.junit.Assert.assertEquals($EXPECTED, $_, $_)
    - pattern: org.junit.Assert.assertNotEquals($EXPECTED, $_, $_)
    - pattern: org.junit.Assert.assertArrayEquals($EXPECTED, $_, $_)
  all:
    - has: {field: name, pattern: $NAME}
    - has: {field: arguments, pattern: $ARGUMENTS}
constraints:
  EXPECTED: {not: {kind: null_literal}}
where: $EXPECTED is not String
fix: org.junit.jupiter.api.Assertions.$NAME$ARGUMENTS
examples:
  valid: ['void f() { org.junit.Assert.assertEquals("sum", 1, 2); }']
  invalid:
    - code: |
        import org.junit.Assert;

        class A {
            void f() { Assert.assertEquals(1.0, 2.0, 0.1); }
        }
      fixed: |
        import org.junit.jupiter.api.Assertions;

        class A {
            void f() { Assertions.assertEquals(1.0, 2.0, 0.1); }
        }
---
id: junit5-assertion-with-message
language: java
message: Use Jupiter's assertion, which takes the message last.
note: JUnit 4 takes it first.
rule:
  any:
    - pattern: org.junit.Assert.assertTrue($_, $_)
    - pattern: org.junit.Assert.assertFalse($_, $_)
    - pattern: org.junit.Assert.assertNull($_, $_)
    - pattern: org.junit.Assert.assertNotNull($_, $_)
    - pattern: org.junit.Assert.assertSame($_, $_, $_)
    - pattern: org.junit.Assert.assertNotSame($_, $_, $_)
    - pattern: org.junit.Assert.assertThrows($_, $_, $_)
    - pattern: org.junit.Assert.assertEquals($_, $_, $_, $_)
    - pattern: org.junit.Assert.assertNotEquals($_, $_, $_, $_)
    - pattern: org.junit.Assert.assertArrayEquals($_, $_, $_, $_)
  all:
    - any:
        - pattern: $NAME($MESSAGE, $$$REST)
        - pattern: $_.$NAME($MESSAGE, $$$REST)
  not: {matches: passes-runnable}
constraints:
  # As a last argument, null would fit both a String and a Supplier.
  MESSAGE: {not: {kind: null_literal}}
fix: org.junit.jupiter.api.Assertions.$NAME($$$REST, $MESSAGE)
examples:
  valid: ['void f() { org.junit.Assert.assertTrue(true); }', 'void f() { org.junit.Assert.assertTrue(null, true); }']
  invalid:
    - code: |
        import org.junit.Assert;

        class A {
            void f() { Assert.assertTrue("open", true); }
        }
      fixed: |
        import org.junit.jupiter.api.Assertions;

        class A {
            void f() { Assertions.assertTrue(true, "open"); }
        }
---
id: junit5-equality-with-message
language: java
message: Use Jupiter's assertion, which takes the message last.
note: Only its type tells a message from an expected value with a tolerance.
rule:
  any:
    - pattern: org.junit.Assert.assertEquals($_, $_, $_)
    - pattern: org.junit.Assert.assertNotEquals($_, $_, $_)
    - pattern: org.junit.Assert.assertArrayEquals($_, $_, $_)
  all:
    - any:
        - pattern: $NAME($MESSAGE, $$$REST)
        - pattern: $_.$NAME($MESSAGE, $$$REST)
  not: {matches: compares-arrays}
where: $MESSAGE is String
fix: org.junit.jupiter.api.Assertions.$NAME($$$REST, $MESSAGE)
examples:
  valid: ['void f() { org.junit.Assert.assertEquals(1.0, 2.0, 0.1); }']
  invalid:
    - code: |
        import org.junit.Assert;

        class A {
            void f() { Assert.assertEquals("sum", 1, 2); }
        }
      fixed: |
        import org.junit.jupiter.api.Assertions;

        class A {
            void f() { Assertions.assertEquals(1, 2, "sum"); }
        }
---
id: junit5-assert-that
language: java
message: Use Hamcrest's own assertThat.
note: Jupiter has none.
rule:
  pattern: org.junit.Assert.assertThat($$$)
  has: {field: arguments, pattern: $ARGUMENTS}
fix: org.hamcrest.MatcherAssert.assertThat$ARGUMENTS
examples:
  valid: ['void f() { check.assertTrue(true); }']
  invalid:
    - code: |
        import org.junit.Assert;

        class A {
            void f() { Assert.assertThat(1, is(1)); }
        }
      fixed: |
        import org.hamcrest.MatcherAssert;

        class A {
            void f() { MatcherAssert.assertThat(1, is(1)); }
        }
---
id: junit5-comparison-failure
language: java
message: Jupiter's assertions throw another error.
note: Code that catches the old one would no longer catch anything.
rule:
  pattern: org.junit.ComparisonFailure
fix: org.opentest4j.AssertionFailedError
examples:
  valid: ['class A { AssertionError error; }']
  invalid:
    - code: |
        import org.junit.ComparisonFailure;

        class A {
            ComparisonFailure error;
        }
      fixed: |
        import org.opentest4j.AssertionFailedError;

        class A {
            AssertionFailedError error;
        }
---
id: junit5-assumption
language: java
message: Use Jupiter's assumption.
note: It takes the message last.
rule:
  any:
    - pattern: org.junit.Assume.assumeTrue($$$MESSAGE, $CONDITION)
    - pattern: org.junit.Assume.assumeFalse($$$MESSAGE, $CONDITION)
  has: {field: name, pattern: $NAME}
  inside:
    kind: program
    stopBy: end
    has:
      pattern: '@org.junit.Test'
      stopBy: end
  matches: in-plain-test
fix: org.junit.jupiter.api.Assumptions.$NAME($CONDITION, $$$MESSAGE)
examples:
  valid: ['void f() { check.assertTrue(true); }']
  invalid:
    - code: |
        import org.junit.Assume;

        class A {
            @org.junit.Test public void f() { Assume.assumeTrue("open", true); }
        }
      fixed: |
        import org.junit.jupiter.api.Assumptions;

        class A {
            @org.junit.Test public void f() { Assumptions.assumeTrue(true, "open"); }
        }
---
# A call that stays behind would silently become Jupiter's under the new wildcard, with its message in the wrong
# place. So the wildcard moves only if no call in the file may stay, or depends on a type that may be missing.
id: junit5-wildcard
language: java
message: Import Jupiter's assertions.
note: The calls keep their short names.
rule:
  pattern: import static org.junit.Assert.*;
  inside:
    kind: program
    not:
      has:
        stopBy: end
        kind: method_invocation
        any:
          - matches: compares-arrays
          - matches: passes-runnable
          - regex: '^assert\w+\(\s*null\s*,'
            not: {pattern: '$_($_, $_)', regex: '^assert\w*(Equals|Same)'}
          - pattern: $NAME($FIRST, $_, $_)
            all:
              - has: {field: name, regex: '^assert(Not|Array)?Equals$'}
              - has:
                  field: arguments
                  has: {nthChild: 1, not: {regex: '^(-?[\d.]|")'}}
fix: import static org.junit.jupiter.api.Assertions.*;
examples:
  valid:
    - 'import static org.junit.Assume.*;'
    - 'import static org.junit.Assert.*; class A { void f() { assertNull(null, "a"); } }'
  invalid:
    - code: |
        import static org.junit.Assert.*;
      fixed: |
        import static org.junit.jupiter.api.Assertions.*;
---
id: junit5-left-over
language: java
severity: warning
message: This part of JUnit 4 must be moved by hand.
note: Runners, rules and categories have no exact twin in Jupiter.
rule:
  any:
    - kind: import_declaration
      regex: '\s(org\.junit\.([A-Z*]|rules|runner|experimental|internal|function)|junit\.framework)'
    - pattern: '@org.junit.runner.RunWith'
    - pattern: '@org.junit.Rule'
    - pattern: '@org.junit.ClassRule'
    - pattern: '@org.junit.experimental.categories.Category'
    - pattern: '@org.junit.FixMethodOrder'
examples:
  valid: ['import org.junit.jupiter.api.Test;']
  invalid: ['import org.junit.Rule;']
