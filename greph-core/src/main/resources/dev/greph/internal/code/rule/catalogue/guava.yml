id: guava-new-collection
language: java
message: Call the constructor.
note: The diamond has made these factories needless.
rule:
  any:
    - pattern: com.google.common.collect.Lists.newArrayList()
    - pattern: com.google.common.collect.Lists.newLinkedList()
    - pattern: com.google.common.collect.Maps.newHashMap()
    - pattern: com.google.common.collect.Maps.newIdentityHashMap()
    - pattern: com.google.common.collect.Maps.newLinkedHashMap()
    - pattern: com.google.common.collect.Maps.newTreeMap()
    - pattern: com.google.common.collect.Sets.newHashSet()
    - pattern: com.google.common.collect.Sets.newLinkedHashSet()
    - pattern: com.google.common.collect.Sets.newTreeSet()
  has: {field: name, pattern: $FACTORY}
  not: {has: {kind: type_arguments}}
transform:
  CLASS: {substring: {source: $FACTORY, startChar: 3}}
fix: new java.util.$CLASS<>()
examples:
  valid: ['Object all = Lists.newArrayList();']
  invalid:
    - code: |
        import com.google.common.collect.Maps;

        class A { Object all = Maps.newHashMap(); }
      fixed: |
        import java.util.HashMap;

        class A { Object all = new HashMap<>(); }
---
id: guava-copy-collection
language: java
message: Call the constructor.
note: It takes a collection too.
rule:
  any:
    - pattern: com.google.common.collect.Lists.newArrayList($FROM)
    - pattern: com.google.common.collect.Lists.newLinkedList($FROM)
    - pattern: com.google.common.collect.Sets.newHashSet($FROM)
    - pattern: com.google.common.collect.Sets.newLinkedHashSet($FROM)
  has: {field: name, pattern: $FACTORY}
  not: {has: {kind: type_arguments}}
where: $FROM is java.util.Collection
transform:
  CLASS: {substring: {source: $FACTORY, startChar: 3}}
fix: new java.util.$CLASS<>($FROM)
examples:
  valid: ['Object f(Iterable<String> from) { return com.google.common.collect.Lists.newArrayList(from); }']
  invalid:
    - code: |
        import com.google.common.collect.Sets;
        import java.util.List;

        class A { Object f(List<String> from) { return Sets.newHashSet(from); } }
      fixed: |
        import java.util.HashSet;
        import java.util.List;

        class A { Object f(List<String> from) { return new HashSet<>(from); } }
---
id: guava-charset
language: java
message: Use StandardCharsets.
note: It has the same constants.
rule:
  any:
    - pattern: com.google.common.base.Charsets.ISO_8859_1
    - pattern: com.google.common.base.Charsets.US_ASCII
    - pattern: com.google.common.base.Charsets.UTF_16
    - pattern: com.google.common.base.Charsets.UTF_16BE
    - pattern: com.google.common.base.Charsets.UTF_16LE
    - pattern: com.google.common.base.Charsets.UTF_8
  all: [{pattern: $OLD}]
transform:
  NAME: {replace: {source: $OLD, replace: '.*\.', by: ''}}
fix: java.nio.charset.StandardCharsets.$NAME
examples:
  valid: ['Object charset = Charsets.UTF_8;']
  invalid:
    - code: |
        import com.google.common.base.Charsets;

        class A { Object charset = Charsets.UTF_8; }
      fixed: |
        import java.nio.charset.StandardCharsets;

        class A { Object charset = StandardCharsets.UTF_8; }
---
id: guava-equal
language: java
message: Use Objects.equals().
note: It gives the same result.
rule:
  pattern: com.google.common.base.Objects.equal($A, $B)
fix: java.util.Objects.equals($A, $B)
examples:
  valid: ['boolean same = Objects.equals(1, 2);']
  invalid:
    - code: |
        import com.google.common.base.Objects;

        class A { boolean same = Objects.equal(1, 2); }
      fixed: |
        import java.util.Objects;

        class A { boolean same = Objects.equals(1, 2); }
---
id: guava-hash
language: java
message: Use Objects.hash().
note: It gives the same number.
rule:
  pattern: com.google.common.base.Objects.hashCode($$$VALUES)
fix: java.util.Objects.hash($$$VALUES)
examples:
  valid: ['int hash = Objects.hash(1, 2);']
  invalid:
    - code: |
        import com.google.common.base.Objects;

        class A { int hash = Objects.hashCode(1, 2); }
      fixed: |
        import java.util.Objects;

        class A { int hash = Objects.hash(1, 2); }
---
id: guava-not-null
language: java
message: Use Objects.requireNonNull().
note: It throws the same exception.
rule:
  pattern: com.google.common.base.Preconditions.checkNotNull($VALUE)
fix: java.util.Objects.requireNonNull($VALUE)
examples:
  valid: ['Object name = Objects.requireNonNull("a");']
  invalid:
    - code: |
        import com.google.common.base.Preconditions;

        class A { Object name = Preconditions.checkNotNull("a"); }
      fixed: |
        import java.util.Objects;

        class A { Object name = Objects.requireNonNull("a"); }
---
id: guava-not-null-with-message
language: java
message: Use Objects.requireNonNull().
note: It throws the same exception.
where: $MESSAGE is String
rule:
  pattern: com.google.common.base.Preconditions.checkNotNull($VALUE, $MESSAGE)
fix: java.util.Objects.requireNonNull($VALUE, $MESSAGE)
examples:
  valid: ['Object name = com.google.common.base.Preconditions.checkNotNull("a", 1);']
  invalid:
    - code: |
        import com.google.common.base.Preconditions;

        class A { Object name = Preconditions.checkNotNull("a", "name"); }
      fixed: |
        import java.util.Objects;

        class A { Object name = Objects.requireNonNull("a", "name"); }
---
id: guava-first-non-null
language: java
message: Use Objects.requireNonNullElse().
note: It too throws if both are null.
release: 9
rule:
  pattern: com.google.common.base.MoreObjects.firstNonNull($A, $B)
fix: java.util.Objects.requireNonNullElse($A, $B)
examples:
  valid: ['Object name = java.util.Objects.requireNonNullElse("a", "b");']
  invalid:
    - code: |
        import com.google.common.base.MoreObjects;

        class A { Object name = MoreObjects.firstNonNull("a", "b"); }
      fixed: |
        import java.util.Objects;

        class A { Object name = Objects.requireNonNullElse("a", "b"); }
---
id: guava-repeat
language: java
message: Use String.repeat().
note: It throws IllegalArgumentException for a negative count too.
release: 11
rule:
  pattern: com.google.common.base.Strings.repeat($TEXT, $COUNT)
constraints:
  TEXT: {not: {regex: '^\(*null\)*$'}}
fix: $TEXT.repeat($COUNT)
examples:
  valid: ['String none = com.google.common.base.Strings.repeat(null, 8);', 'String line = "-".repeat(8);']
  invalid:
    - code: |
        import com.google.common.base.Strings;

        class A { String line = Strings.repeat("-", 8); }
      fixed: |
        class A { String line = "-".repeat(8); }
---
id: guava-read-all
language: java
message: Use readAllBytes().
note: It too leaves the stream open.
release: 9
rule:
  pattern: com.google.common.io.ByteStreams.toByteArray($IN)
constraints:
  IN: {not: {regex: '^\(*null\)*$'}}
fix: $IN.readAllBytes()
examples:
  valid: ['Object none = com.google.common.io.ByteStreams.toByteArray(null);', 'byte[] f() throws Exception { return System.in.readAllBytes(); }']
  invalid:
    - code: |
        import com.google.common.io.ByteStreams;

        class A { byte[] f() throws Exception { return ByteStreams.toByteArray(System.in); } }
      fixed: |
        class A { byte[] f() throws Exception { return System.in.readAllBytes(); } }
---
id: guava-left-over
language: java
severity: warning
message: This part of Guava has no exact twin in the JDK. Move it by hand, or keep it.
note: For example, List.of() throws when it is asked whether it contains null, and ImmutableList does not.
rule: {kind: import_declaration, regex: '\scom\.google\.common\.'}
examples:
  valid: ['import java.util.List;']
  invalid: ['import com.google.common.collect.ImmutableList;']
