ruleDirs: []
languageInjections:
- hostLanguage: js
  rule: {pattern: "py`$CONTENT`"}
  injected: python
