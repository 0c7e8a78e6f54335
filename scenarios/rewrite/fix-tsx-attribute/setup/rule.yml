id: r
language: tsx
rule: {kind: property_identifier, regex: ^class$, inside: {kind: jsx_attribute}}
fix: className
