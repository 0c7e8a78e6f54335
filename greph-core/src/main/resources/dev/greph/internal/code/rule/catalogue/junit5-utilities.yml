# A runner, a rule or a category works only under JUnit 4, so its file must go on running there.
id: in-plain-test
language: java
rule:
  inside:
    kind: program
    stopBy: end
    not:
      regex: '@(org\.junit\.[\w.]*)?(RunWith|Rule|ClassRule|Category|FixMethodOrder)\b|@Test\s*\([^)]*(,|None)'
