ruleDirs: [rules]
testConfigs: [{testDir: t}]
