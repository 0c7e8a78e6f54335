id: r
language: js
rule: {kind: string}
