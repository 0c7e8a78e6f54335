ruleDirs: [rules]
testConfigs:
  - testDir: tests
