# Moves tests from JUnit 4 to JUnit 5 (Jupiter).
#
#   greph --rules junit4-to-5.yml --classpath JARS --write src/test    # moves what it can
#   greph --rules junit4-to-5.yml --classpath JARS src/test            # then lists what is left
#
# JARS is the class path of the tests. It tells a message from an expected value in assertEquals(a, b, c).
#
# A file with a runner, a rule or a category keeps its JUnit 4 annotations and assumptions, so that the Vintage
# engine still runs it. Only its assertions move. Each file is judged alone, so check its base classes and subclasses.
id: annotation
language: java
message: Use Jupiter's annotation.
rule:
  any:
    - {pattern: '@org.junit.Test', kind: marker_annotation}
    - pattern: '@org.junit.Before'
    - pattern: '@org.junit.After'
    - pattern: '@org.junit.BeforeClass'
    - pattern: '@org.junit.AfterClass'
    - pattern: '@org.junit.Ignore'
  has: {field: name, pattern: $OLD}
  inside:
    kind: program
    stopBy: end
    not:
      regex: '@(org\.junit\.[\w.]*)?(RunWith|Rule|ClassRule|Category|FixMethodOrder)\b|@Test\s*\([^)]*(,|None)'
transform:
  SIMPLE: {replace: {source: $OLD, replace: '.*\.', by: ''}}
  EACH: {replace: {source: $SIMPLE, replace: '^(Before|After)$', by: '${1}Each'}}
  ALL: {replace: {source: $EACH, replace: 'Class$', by: All}}
  NEW: {replace: {source: $ALL, replace: Ignore, by: Disabled}}
fix: '@org.junit.jupiter.api.$NEW'
---
id: expected-exception
language: java
message: Use assertThrows.
rule:
  pattern: '@org.junit.Test(expected = $EXCEPTION) void $METHOD() { $$$BODY }'
  inside:
    kind: program
    stopBy: end
    not:
      regex: '@(org\.junit\.[\w.]*)?(RunWith|Rule|ClassRule|Category|FixMethodOrder)\b|@Test\s*\([^)]*(,|None)'
fix: |-
  @org.junit.jupiter.api.Test
  void $METHOD() {
      org.junit.jupiter.api.Assertions.assertThrows($EXCEPTION, () -> {
          $$$BODY
      });
  }
---
id: timeout
language: java
message: Use @Timeout.
rule:
  pattern: '@org.junit.Test(timeout = $MILLIS) void $METHOD()'
  inside:
    kind: program
    stopBy: end
    not:
      regex: '@(org\.junit\.[\w.]*)?(RunWith|Rule|ClassRule|Category|FixMethodOrder)\b|@Test\s*\([^)]*(,|None)'
fix: |-
  @org.junit.jupiter.api.Test
  @org.junit.jupiter.api.Timeout(value = $MILLIS, unit = java.util.concurrent.TimeUnit.MILLISECONDS)
  void $METHOD()
---
id: assertion
language: java
message: Use Jupiter's assertion.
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
fix: org.junit.jupiter.api.Assertions.$NAME$ARGUMENTS
---
id: assertion-with-delta
language: java
message: Use Jupiter's assertion.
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
---
id: assertion-with-message
language: java
message: Use Jupiter's assertion, which takes the message last.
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
fix: org.junit.jupiter.api.Assertions.$NAME($$$REST, $MESSAGE)
---
id: equality-with-message
language: java
message: Use Jupiter's assertion, which takes the message last.
rule:
  any:
    - pattern: org.junit.Assert.assertEquals($_, $_, $_)
    - pattern: org.junit.Assert.assertNotEquals($_, $_, $_)
    - pattern: org.junit.Assert.assertArrayEquals($_, $_, $_)
  all:
    - any:
        - pattern: $NAME($MESSAGE, $$$REST)
        - pattern: $_.$NAME($MESSAGE, $$$REST)
where: $MESSAGE is String
fix: org.junit.jupiter.api.Assertions.$NAME($$$REST, $MESSAGE)
---
id: assert-that
language: java
message: Use Hamcrest's own assertThat.
rule:
  pattern: org.junit.Assert.assertThat($$$)
  has: {field: arguments, pattern: $ARGUMENTS}
fix: org.hamcrest.MatcherAssert.assertThat$ARGUMENTS
---
id: comparison-failure
language: java
message: Jupiter's assertions throw another error.
rule:
  pattern: org.junit.ComparisonFailure
fix: org.opentest4j.AssertionFailedError
---
id: assumption
language: java
message: Use Jupiter's assumption.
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
    not:
      regex: '@(org\.junit\.[\w.]*)?(RunWith|Rule|ClassRule|Category|FixMethodOrder)\b|@Test\s*\([^)]*(,|None)'
fix: org.junit.jupiter.api.Assumptions.$NAME($CONDITION, $$$MESSAGE)
---
# A call that stays behind would silently become Jupiter's under the new wildcard, with its message in the wrong
# place. So the wildcard moves only if no call in the file depends on a type that may be missing.
id: wildcard
language: java
message: Import Jupiter's assertions.
rule:
  pattern: import static org.junit.Assert.*;
  inside:
    kind: program
    not:
      has:
        stopBy: end
        pattern: $NAME($FIRST, $_, $_)
        all:
          - has: {field: name, regex: '^assert(Not|Array)?Equals$'}
          - has:
              field: arguments
              has: {nthChild: 1, not: {regex: '^(-?[\d.]|")'}}
fix: import static org.junit.jupiter.api.Assertions.*;
---
id: left-over
language: java
severity: warning
message: This part of JUnit 4 must be moved by hand.
rule:
  any:
    - kind: import_declaration
      regex: '\s(org\.junit\.([A-Z*]|rules|runner|experimental|internal|function)|junit\.framework)'
    - pattern: '@org.junit.runner.RunWith'
    - pattern: '@org.junit.Rule'
    - pattern: '@org.junit.ClassRule'
    - pattern: '@org.junit.experimental.categories.Category'
    - pattern: '@org.junit.FixMethodOrder'
