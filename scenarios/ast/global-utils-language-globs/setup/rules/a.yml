id: r
language: json
rule: {matches: nothing}
