id: r
language: python
rule:
  kind: decorator
  precedes: {kind: function_definition}
