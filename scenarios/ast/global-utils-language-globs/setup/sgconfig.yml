ruleDirs: [rules]
utilDirs: [u]
languageGlobs:
  json: ['*.lock']
