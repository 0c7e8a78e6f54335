id: r
valid: [bar()]
invalid: [foo(1)]
