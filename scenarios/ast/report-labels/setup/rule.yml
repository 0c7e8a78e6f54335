id: r
language: js
rule: {pattern: 'foo($A, $B)'}
labels: {A: {style: secondary, message: one}, B: {style: primary, message: two}}
