language: js
id: c
arguments: [x]
rule: {kind: arguments, all: [{has: {nthChild: 1, matches: x}}, {has: {nthChild: 2, matches: x}}]}
