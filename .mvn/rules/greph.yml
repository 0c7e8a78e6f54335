# What Greph's own build checks. Each rule holds a promise of docs/architecture.md that the other linters cannot express.
id: failure-by-kind
language: java
severity: error
message: Tell failures apart by their type or kind, and not by the text of a message.
note: A message may be reworded, and the JDK translates the system's.
rule:
  pattern: $FAILURE.getMessage().$TEST($$$)
constraints:
  TEST: {regex: '^(contains|startsWith|endsWith|equals|matches)$'}
where: $FAILURE is Throwable
---
id: atomic-writes
language: java
severity: error
message: Write through AtomicFiles, so that a crash cannot leave half a file.
files: [greph-core/**]
ignores: ['**/AtomicFiles.java']
rule:
  any:
    - pattern: Files.write($$$)
    - pattern: Files.writeString($$$)
    - pattern: Files.newBufferedWriter($$$)
---
id: library-starts-no-program
language: java
severity: error
message: The library starts no program, git included.
files: [greph-core/**, integrations/**]
rule:
  any:
    - pattern: new ProcessBuilder($$$)
    - pattern: Runtime.getRuntime().exec($$$)
---
id: callers-folder
language: java
severity: error
message: Resolve against the Invocation's working directory; in the server, the process has another.
files: [greph-cli/**]
rule:
  any:
    - pattern: Path.of("")
    - pattern: new File("")
---
id: no-common-pool
language: java
severity: error
message: Use a WorkerGroup. The common pool ignores the scope's number of threads, and outlives the search.
rule:
  any:
    - pattern: $A.parallelStream()
    - pattern: $A.parallel()
    - pattern: ForkJoinPool.commonPool()
---
id: is-empty
language: java
severity: warning
message: Use isEmpty().
rule:
  pattern: $ITEMS.size() == 0
where: $ITEMS is java.util.Collection
fix: $ITEMS.isEmpty()
