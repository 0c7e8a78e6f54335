id: r
language: js
rule: {matches: {d: {y: {kind: string, pattern: $S}}}}
