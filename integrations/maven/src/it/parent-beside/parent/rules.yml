id: is-empty
language: java
files: ['user/**']
rule: {pattern: $L.size() == 0}
where: $L is java.util.Collection
