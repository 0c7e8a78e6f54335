ruleDirs: []
# café
