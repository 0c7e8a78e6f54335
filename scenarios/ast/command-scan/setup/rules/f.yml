id: f
language: js
message: use var
rule: {pattern: let $A = $B;}
fix: var $A = $B;
