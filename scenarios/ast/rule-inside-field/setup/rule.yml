id: r
language: js
rule: {kind: identifier, inside: {kind: function_declaration, field: parameters, stopBy: end}}
