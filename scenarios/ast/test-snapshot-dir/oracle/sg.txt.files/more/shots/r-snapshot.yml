id: r
snapshots:
  foo(2):
    labels:
    - source: foo(2)
      style: primary
      start: 0
      end: 6
  foo(3):
    labels:
    - source: foo(3)
      style: primary
      start: 0
      end: 6
  foo(4):
    labels:
    - source: foo(4)
      style: primary
      start: 0
      end: 6
