id: r
language: js
rule: {kind: statement_block, has: {kind: number, stopBy: {kind: object}}}
