id: equals-without-hash-code
language: java
severity: warning
message: Override hashCode() too.
note: Equal objects get different hashes, so a HashMap or a HashSet does not find them.
rule:
  pattern: public boolean equals(Object $_) { $$$ }
  not: {regex: 'super\.equals\(\w+\);\s*}$|return\s*\(?(this\s*==\s*\w+|\w+\s*==\s*this|false)\)?;\s*}$|\{\s*throw\b'}
  inside:
    kind: class_body
    not: {has: {kind: method_declaration, has: {field: name, regex: '^hashCode$'}}}
    inside:
      kind: class_declaration
      not: {any: [{has: {kind: superclass}}, {has: {kind: modifiers, regex: 'abstract|HashCode|@Data|@Value|overrides'}}]}
examples:
  valid:
    - 'class A { public boolean equals(Object o) { return o instanceof A; } public int hashCode() { return 1; } }'
  invalid:
    - 'class A { public boolean equals(Object o) { return o instanceof A; } }'
---
id: misspelled-override
language: java
severity: warning
message: This overrides nothing. The names are hashCode, toString and equals.
note: The method of Object is still the one that is called.
rule:
  kind: method_declaration
  any:
    - pattern: public int hashcode()
    - pattern: public String tostring()
    - pattern: public boolean equal(Object $_)
examples:
  valid: ['class A { public String toString() { return "a"; } }']
  invalid: ['class A { public String tostring() { return "a"; } }']
---
id: thread-not-started
language: java
severity: warning
message: Call start().
note: run() does the work in the calling thread, and no new one begins.
rule:
  pattern: $T.run()
  not: {inside: {stopBy: end, kind: method_declaration, has: {field: name, regex: '^run'}}}
  inside: {stopBy: end, kind: program, regex: 'Thread\b'}
where: $T is java.lang.Thread
examples:
  valid: ['void f(Runnable job) { new Thread(job).start(); job.run(); }']
  invalid: ['void f(Runnable job) { new Thread(job).run(); }']
---
id: lock-on-value
language: java
severity: warning
message: Lock on a private final Object.
note: A boxed value is another object after each change, and is shared with unrelated code.
rule:
  pattern: synchronized ($LOCK) { $$$ }
  inside: {stopBy: end, kind: program, regex: '\b(Integer|Long|Short|Character|Boolean)\s+\w+\s*[=;,)]'}
constraints:
  LOCK: {not: {any: [{kind: this}, {kind: class_literal}]}}
where: $LOCK is java.lang.Integer or java.lang.Long or java.lang.Short or java.lang.Character or java.lang.Boolean
examples:
  valid: ['final Object lock = new Object(); Integer count = 0; void f() { synchronized (lock) { count++; } }']
  invalid: ['Integer count = 0; void f() { synchronized (count) { count++; } }']
---
id: lock-on-new-object
language: java
severity: warning
message: Lock on an object that the threads share.
note: Each thread makes its own object here, so none waits.
rule:
  pattern: synchronized (new $_($$$)) { $$$ }
examples:
  valid: ['synchronized (lock) { count++; }']
  invalid: ['synchronized (new Object()) { count++; }']
---
id: shared-date-format
language: java
severity: warning
message: Use a DateTimeFormatter, which threads can share.
note: A SimpleDateFormat keeps its state in fields, and gives wrong dates when two threads use it.
rule:
  pattern: static $_ $_ = new java.text.SimpleDateFormat($$$);
  not: {inside: {stopBy: end, kind: program, regex: '\bsynchronized\b|\.clone\(\)|\.lock\(\)|@Test\b'}}
examples:
  valid: ['class A { final DateFormat format = new java.text.SimpleDateFormat("yyyy"); }']
  invalid: ['class A { static final DateFormat FORMAT = new java.text.SimpleDateFormat("yyyy"); }']
