ruleDirs: []
customLanguages:
  moon: {libraryPath: missing.so, extensions: [moon]}
