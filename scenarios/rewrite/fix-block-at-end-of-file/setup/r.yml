id: r
language: js
rule: {pattern: f(1)}
fix: |
  g(2)