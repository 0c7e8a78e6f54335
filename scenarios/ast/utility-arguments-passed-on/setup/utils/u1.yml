language: js
id: d
arguments: [y]
rule: {pattern: $F($$$), matches: {c: {x: {matches: y, pattern: $IN}}}}
