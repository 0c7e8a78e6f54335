id: r
language: js
rule: {kind: 'comment + return_statement, number ~ identifier'}
