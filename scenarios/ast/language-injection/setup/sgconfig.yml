ruleDirs: [rules]
languageInjections:
  - hostLanguage: js
    rule: {pattern: 'css`$CONTENT`'}
    injected: css
