id: r
language: javascript
rule: {pattern: $A == null}
fix:
  - {title: strict, template: $A === null}
  - {title: helper, template: isNil($A)}
