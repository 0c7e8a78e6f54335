id: r
language: js
rule: {nthChild: {position: 1, reverse: true, ofRule: {kind: number}}}
