id: r
language: js
rule: {kind: call_expression, matches: c}
