id: r
language: js
rule: {kind: 'pair:has(> number):not(:nth-child(1)), array > :is(string)'}
