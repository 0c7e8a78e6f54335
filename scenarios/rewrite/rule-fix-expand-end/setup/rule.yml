id: r
language: js
rule: {kind: pair, regex: ^drop}
fix: {template: '', expandEnd: {regex: ','}}
