id: r
language: bash
rule: {kind: simple_expansion, inside: {kind: command}}
