ruleDirs:
  - rules
  - builtin:bugs
testConfigs:
  - testDir: rule-tests
