id: r
language: java
rule: {kind: return_statement, inside: {kind: block}}
