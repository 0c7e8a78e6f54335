id: r
language: js
rule: {matches: {c: {x: {pattern: $Q}}}}
