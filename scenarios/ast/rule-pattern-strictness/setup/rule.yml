id: r
language: js
rule: {pattern: {context: 'h(x, $A)', strictness: signature}}
