id: r
snapshots:
  foo(1):
    labels:
    - source: foo(1)
      style: primary
      start: 0
      end: 6
