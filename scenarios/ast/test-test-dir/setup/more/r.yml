id: r
invalid: [foo(2), foo(3), foo(4)]
