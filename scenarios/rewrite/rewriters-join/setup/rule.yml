id: r
language: python
rule: {pattern: dict($$$A)}
rewriters:
  - id: kv
    rule: {pattern: {context: f($K=$V), selector: keyword_argument}}
    fix: '"$K": $V'
transform:
  L: {rewrite: {source: $$$A, rewriters: [kv], joinBy: ', '}}
fix: '{$L}'
