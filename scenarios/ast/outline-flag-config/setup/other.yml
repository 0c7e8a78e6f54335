ruleDirs: []
languageGlobs:
  python: ["*.txt"]
