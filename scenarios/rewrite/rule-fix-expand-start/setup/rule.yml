id: r
language: js
rule: {kind: pair, regex: ^m}
fix: {template: '', expandStart: {regex: ','}}
