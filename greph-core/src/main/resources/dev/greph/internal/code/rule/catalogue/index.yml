# The sets of rules that `--rules builtin:NAME` names. docs/catalogue.md is generated from these files.
name: bugs
summary: Mistakes in Java that compile, and then do the wrong thing.
files: [bugs/comparisons.yml, bugs/logic.yml, bugs/results.yml, bugs/numbers.yml, bugs/text.yml, bugs/classes.yml]
utilities: [utilities.yml]
---
name: security
summary: Java that lets an attacker in, or weakens its cryptography.
files: [security.yml]
utilities: [utilities.yml]
---
name: junit5
summary: >-
  Moves tests from JUnit 4 to JUnit 5. A file with a runner, a rule or a category keeps its annotations and
  assumptions, so that the Vintage engine still runs it. Each file is judged alone, so check its base classes.
needs: '`org.junit.jupiter:junit-jupiter`'
files: [junit5.yml]
utilities: [junit5-utilities.yml]
---
name: assertj
summary: Moves the assertions of JUnit 4 and 5 to AssertJ.
needs: '`org.assertj:assertj-core`, 3.12 or later'
files: [assertj.yml]
utilities: [assertj-utilities.yml]
---
name: jakarta
summary: Moves Java EE's packages from `javax` to `jakarta`.
needs: the Jakarta EE 9 artifact of each API in use, such as `jakarta.servlet:jakarta.servlet-api` 5
files: [jakarta.yml]
---
name: slf4j
summary: Moves logging from `java.util.logging`, Log4j 1 and Commons Logging to SLF4J.
needs: '`org.slf4j:slf4j-api`, and at run time a provider such as Logback'
files: [slf4j.yml]
utilities: [slf4j-utilities.yml]
---
name: guava
summary: Moves calls from Guava to their twins in the JDK.
needs: Guava for as long as anything is left over, and nothing new
files: [guava.yml]
---
name: modern
summary: Uses what newer Java offers, as far as each module's release allows.
needs: nothing new
files: [modern.yml]
