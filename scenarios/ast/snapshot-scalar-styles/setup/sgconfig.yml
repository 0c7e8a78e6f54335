ruleDirs: [r]
testConfigs: [{testDir: t}]
