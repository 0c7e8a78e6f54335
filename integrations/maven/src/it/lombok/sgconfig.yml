ruleDirs: [rules]
