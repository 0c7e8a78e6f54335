ruleDirs: [rules]
customLanguages:
  moon:
    libraryPath: missing.so
    extensions: [moon]
