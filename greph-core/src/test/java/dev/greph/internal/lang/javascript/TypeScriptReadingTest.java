package dev.greph.internal.lang.javascript;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.Document;
import dev.greph.Search;
import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import java.nio.charset.StandardCharsets;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Greph reads TypeScript as its compiler does, also where tree-sitter's grammar lacks the syntax or misreads it. */
class TypeScriptReadingTest {
    private static Document file(String code) {
        return Document.of("a.ts", code.replace('⏎', '\n'));
    }

    private static String found(Search search, String code) {
        return search.over(file(code)).list().stream()
                .map(match -> match.text())
                .collect(Collectors.joining(" ; "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '"', textBlock = """
            $A.has($B) § if (a && b!.has(c)) d() § b!.has(c)
            $A.has($B) § x = !a!.has(b) § a!.has(b)
            $F($X) § x = await f<T>(a) + -g<T>(b) § f<T>(a) ; g<T>(b)
            $A as $T § x = a || b as c.d.E § b as c.d.E
            $A < $B § x = sql<T>`a` < b § sql<T>`a` < b
            interface $I {$$$} § interface A<in out T, out U> {} § interface A<in out T, out U> {}
            interface $I<in out $T> {} § interface A<in out T> {}; interface B<T> {} § interface A<in out T> {}
            dual($$$) § const f: { (a: A): B<C>⏎ <T>(t: T): void⏎ <U>(): U } = dual(1) § dual(1)
            type $A = $B § type A = import('b').C<D>[]; export type * from 'e' § type A = import('b').C<D>[];
            type $A = `$$$` § type A = `a\\`b` § type A = `a\\`b`
            out § class A<out T> { x = out } § out
            """)
    void findsWhatTheCompilerWould(String pattern, String code, String expected) {
        assertEquals(expected, found(Search.code(pattern), code));
    }

    @Test
    void anExactPatternGetsTheTreeOfAstGrep() {
        assertEquals(
                "a && b!.has(c)",
                found(Search.code(CodePattern.of("$A.has($B)").withDialect(Dialect.AST_GREP)), "x = a && b!.has(c)"));
    }

    @Test
    void rewritesWithinSuchCode() {
        String code = "interface A<out T> {\n  (): T\n  <U>(): U\n}\nx = a && !b!.has(c)\n";

        assertEquals(
                code.replace("b!.has(c)", "has(b!, c)"),
                new String(
                        Search.code("$A.has($B)")
                                .over(file(code))
                                .rewrite("has($A, $B)")
                                .plan()
                                .changes()
                                .get(0)
                                .result(),
                        StandardCharsets.UTF_8));
    }
}
