ruleDirs: [rules]
utilDirs: [utils]
