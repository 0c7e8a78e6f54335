version: 2
updates:
  - package-ecosystem: maven
    directory: /
    schedule:
      interval: weekly
    groups:
      grammars:
        patterns: ["io.github.bonede:*"]
    ignore:
      # Its release decides the Unicode version, which must be ripgrep's.
      - dependency-name: com.ibm.icu:icu4j
      # Later releases do not run on JDK 17.
      - dependency-name: com.google.errorprone:error_prone_core
      - dependency-name: com.puppycrawl.tools:checkstyle
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: monthly
