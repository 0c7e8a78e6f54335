# The sets of rules that `--rules builtin:NAME` names. docs/rules.md is generated from these files.
name: bugs
summary: Mistakes in Java that compile, and then do the wrong thing.
files: [bugs/comparisons.yml]
---
name: junit5
summary: Moves tests from JUnit 4 to JUnit 5.
needs: org.junit.jupiter:junit-jupiter
files: [junit5.yml]
