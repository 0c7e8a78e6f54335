id: r
language: js
rule: {pattern: f}
fix: on
