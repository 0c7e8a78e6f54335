id: r
language: css
rule: {kind: color_value}
