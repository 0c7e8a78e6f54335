ruleDirs: [rules]
testConfigs:
  - testDir: tests
languageGlobs: {js: ["*.txt"]}
