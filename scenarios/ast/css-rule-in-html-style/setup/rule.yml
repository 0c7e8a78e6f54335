id: r
language: css
rule: {kind: important}
