id: r
language: python
metadata: {owner: core}
rule: {pattern: exec($A)}
