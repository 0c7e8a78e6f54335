id: r
language: js
rule: {pattern: "g($Z, $A)", matches: {c: {x: {kind: number, pattern: $A}}}}
