id: r
invalid: ["a;\nfoo(\"x: y\")\n", "foo(\n1)", "[foo(1)]", "foo('a') // b #c", "foo({a:1})", " foo(2)\n\n", "if (a) {\n\tfoo(3)\n}"]
