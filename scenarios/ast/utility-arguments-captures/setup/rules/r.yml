id: r
language: js
rule: {matches: {c: {x: {kind: number, pattern: $N}}}}
message: $N
fix: $N
