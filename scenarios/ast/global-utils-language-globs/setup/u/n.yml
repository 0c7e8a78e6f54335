id: nothing
language: json
rule: {any: [{kind: 'null'}, {kind: 'false'}]}
