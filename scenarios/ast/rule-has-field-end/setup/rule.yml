id: r
language: js
rule: {kind: function_declaration, has: {field: body, kind: number, stopBy: end}}
