id: r
language: js
rule: {kind: program}
