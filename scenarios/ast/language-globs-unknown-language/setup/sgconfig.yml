ruleDirs: []
languageGlobs: {moon: ["*.moon"]}
