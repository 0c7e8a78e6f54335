id: r
language: js
message: m
note: "Use **bar** `x`.\n\nTwo."
rule: {pattern: foo($$$A), inside: {kind: expression_statement}}
