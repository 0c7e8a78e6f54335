id: no-eval
snapshots:
  eval(s):
    fixed: parse(s)
    labels:
    - source: eval(s)
      style: primary
      start: 0
      end: 7
