id: route
language: js
role: item
symbolType: event
rule: {pattern: "app.$VERB($PATH, $$$)"}
transform: {UPPER: {convert: {source: $VERB, toCase: upperCase}}}
name: $PATH
signature: $UPPER $PATH
isExported: {not: {has: {stopBy: end, regex: ^admin$}}}
---
id: status
language: js
role: member
parentRuleIds: [route, js-function]
symbolType: number
rule: {kind: number, pattern: $N}
name: $N
isPublic: {regex: ^2}
