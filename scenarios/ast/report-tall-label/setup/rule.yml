id: r
language: js
rule: {kind: if_statement, has: {kind: statement_block, pattern: $B}, follows: {pattern: $S}}
labels: {B: {style: primary, message: body}, S: {style: secondary, message: prior}}
