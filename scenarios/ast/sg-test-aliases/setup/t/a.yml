id: a
valid: [g(1)]
invalid: [&x f(1), *x]
