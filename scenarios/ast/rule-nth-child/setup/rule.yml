id: r
language: js
rule: {kind: number, nthChild: 2n+1}
