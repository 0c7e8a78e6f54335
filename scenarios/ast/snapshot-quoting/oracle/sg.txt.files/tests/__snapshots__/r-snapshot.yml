id: r
snapshots:
  " foo(2)\n\n":
    fixed: |2+
       bar(
         2)
      
    labels:
    - source: foo(2)
      style: primary
      start: 1
      end: 7
  "[foo(1)]":
    fixed: |-
      [bar(
        1)]
    labels:
    - source: foo(1)
      style: primary
      start: 1
      end: 7
  "a;\nfoo(\"x: y\")\n":
    fixed: |
      a;
      bar(
        "x: y")
    labels:
    - source: "foo(\"x: y\")"
      style: primary
      start: 3
      end: 14
  "foo(\n1)":
    fixed: |-
      bar(
        1)
    labels:
    - source: |-
        foo(
        1)
      style: primary
      start: 0
      end: 7
  "foo('a') // b #c":
    fixed: |-
      bar(
        'a') // b #c
    labels:
    - source: foo('a')
      style: primary
      start: 0
      end: 8
  "foo({a:1})":
    fixed: |-
      bar(
        {a:1})
    labels:
    - source: foo({a:1})
      style: primary
      start: 0
      end: 10
  "if (a) {\n\tfoo(3)\n}":
    fixed: |-
      if (a) {
      	bar(
        3)
      }
    labels:
    - source: foo(3)
      style: primary
      start: 10
      end: 16
