package dev.greph.internal.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.Document;
import dev.greph.Search;
import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import dev.greph.index.Indexes;
import dev.greph.index.Progress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Greph reads code as its language does, also where tree-sitter's grammar lacks the syntax or misreads it. */
class LanguageReadingTest {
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
            $A.has($B) § if (x < 0 || x > (n - 1)) y = a && b!.has(c) § b!.has(c)
            g<$T>($A) § if (i < n && g<T>(x)) d() § g<T>(x)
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

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '"', textBlock = """
            a.py § $A.split() § words($A) § x = [*s.split()] § x = [*words(s)]
            a.py § $A.split() § words($A) § print(a, *s.split()) § print(a, *words(s))
            a.py § $A.split() § words($A) § x = a, *s.split() § x = a, *words(s)
            a.py § type($A) § kind($A) § type(m).a = b § kind(m).a = b
            a.py § $A & $B § both($A, $B) § x = a ^ b & c § x = a ^ both(b, c)
            a.py § await $A § wait($A) § x = await a ** b § x = wait(a) ** b
            a.py § $A if $B else $C § pick($B, $A, $C) § f(n := a if b else c) § f(n := pick(b, a, c))
            a.py § $A if $B else $C § pick($B, $A, $C) § with a if b else c as d: pass § with pick(b, a, c) as d: pass
            a.js § $A.json() § parse($A) § x = await (a || b).json() § x = await parse((a || b))
            a.go § $A[$B] § at($A, $B) § var x = m[a.b][c.d] § var x = at(at(m, a.b), c.d)
            a.go § $A[$B] § at($A, $B) § var x = fs[i](y) + gs[a.b](c, d) § var x = at(fs, i)(y) + at(gs, a.b)(c, d)
            A.java § $A - $B § sub($A, $B) § class A { int x = 2 * (a.b) - c; } § class A { int x = sub(2 * (a.b), c); }
            """)
    void rewritesTheOperandsThatTheLanguageMeans(
            String name, String pattern, String template, String code, String expected) {
        var plan = Search.code(pattern)
                .over(Document.of(name, code + "\n"))
                .rewrite(template)
                .plan();

        assertEquals(expected + "\n", new String(plan.changes().get(0).result(), StandardCharsets.UTF_8));
    }

    @Test
    void aStoredTreeOfTheGrammarsReadingServesOnlyAnExactPattern(@TempDir Path root) throws IOException {
        Path tree = Files.createDirectory(root.resolve("tree"));
        Files.writeString(tree.resolve("a.py"), "x = [*s.split()]\n");
        Indexes indexes = Indexes.in(root.resolve("indexes"));
        indexes.buildWithSyntax(tree, Progress.NONE);
        var pattern = CodePattern.of("$A.split()");

        assertEquals(
                "s.split()",
                Search.code(pattern).under(tree).using(indexes).list().get(0).text());
        assertEquals(
                "*s.split()",
                Search.code(pattern.withDialect(Dialect.AST_GREP))
                        .under(tree)
                        .using(indexes)
                        .list()
                        .get(0)
                        .text());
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
