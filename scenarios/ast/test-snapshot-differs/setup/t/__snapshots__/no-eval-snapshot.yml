id: no-eval
snapshots:
  eval(s):
    fixed: stale(s)
    labels:
    - source: eval(s)
      style: primary
      start: 0
      end: 7
