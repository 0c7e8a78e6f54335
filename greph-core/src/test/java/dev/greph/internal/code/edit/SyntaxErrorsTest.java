package dev.greph.internal.code.edit;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.code.Language;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxErrorsTest {
    /** The last column has the nodes that break a rule of the language. The code around them is valid. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '§', textBlock = """
            JAVASCRIPT | [a.b, c[0], ...d] = e; f(a)++; delete a?.b;                     | f(a)
            JAVASCRIPT | async function f() { await a; g(() => await b); }               | await b
            JAVASCRIPT | function* f() { yield a; } function g() { yield b; }            | yield b
            JAVASCRIPT | class A extends B { constructor() { super(); } f() { super(); } } | super
            JAVASCRIPT | let a; { let a; var b; } var b; { var a; }                      | a a
            JAVASCRIPT | a: for (;;) { break a; continue b; }                            | b
            TYPESCRIPT | declare const a: T; const b: T; (c as T) = 1; d! = 1;           | b: T
            PYTHON     | f(a, *b, c=1, *d, **e, g=1); f(**a, *b)                         | (**a, *b)
            PYTHON     | lambda a, b=1, *, c, **d: 0; lambda a=1, b: 0                   | a=1, b
            PYTHON     | del a.b, (c, d[0]), e()                                         | e()
            JAVA       | class A { int a; void f(int b) { int a; g(b -> 1, c -> 2); } }  | b
            GO         | func f() { *p, a[0] = g(); q = &T{}; g()++ }                    | g()
            """)
    void findsOnlyWhatTheLanguageRefuses(Language language, String source, String expected) {
        CodeTree code = Trees.of(language, source + "\n");

        assertEquals(
                expected,
                new SyntaxErrors(code)
                        .within(0, code.tree.size()).stream()
                                .map(error -> code.tree.text(error.node()))
                                .collect(Collectors.joining(" ")));
    }
}
