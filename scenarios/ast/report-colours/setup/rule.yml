id: r
language: js
severity: error
rule: {kind: number, inside: {kind: if_statement, stopBy: end}}
