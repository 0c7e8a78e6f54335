id: r
language: js
rule: {any: [&n {kind: number}, {kind: array, has: *n}]}
