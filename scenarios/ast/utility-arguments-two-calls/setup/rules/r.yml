id: r
language: js
rule: {matches: {c: {x: {kind: number}}, d: {x: {regex: ^g$}}}}
