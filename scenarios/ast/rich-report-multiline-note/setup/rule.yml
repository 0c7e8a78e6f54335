id: r
language: go
severity: warning
message: error $E dropped
note: |
  Return it.
  Or log it.
rule: {pattern: 'if $E != nil { }'}
