package dev.greph.internal.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.greph.Document;
import dev.greph.Search;
import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.SourceText;
import dev.greph.index.Indexes;
import dev.greph.index.Progress;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.TreeParser;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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

    /** The expected trees are those of tsc 5.9, javac and go/parser. */
    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '"', textBlock = """
            TYPESCRIPT § f(a < b, c > d) § binary_expression § a < b ; c > d
            TYPESCRIPT § f(a < b, c > (d)) § type_arguments § < b, c >
            TYPESCRIPT § a < (b+1) && c > (d+1) § type_arguments §
            TYPESCRIPT § x < [1].length § member_expression § [1].length
            TYPESCRIPT § a as number < b § binary_expression § a as number < b
            TYPESCRIPT § i < n >> 1 § binary_expression § i < n >> 1 ; n >> 1
            TYPESCRIPT § a < b >= c § binary_expression § a < b >= c ; a < b
            TYPESCRIPT § a < b > -c § type_arguments §
            TYPESCRIPT § a++ < b > (c) § type_arguments §
            TYPESCRIPT § i < set.size && f<type, object.A>(x) § type_arguments § <type, object.A>
            TYPESCRIPT § x = f<T>⏎y = g<U> || h<V>?.() § instantiation_expression § f<T> ; g<U> ; h<V>
            TYPESCRIPT § x = new Date < y § new_expression § new Date
            TYPESCRIPT § f<<T>(a: T) => T>(b as A<<U>() => U>) § function_type § <T>(a: T) => T ; <U>() => U
            TYPESCRIPT § x = <T>a++ § update_expression § a++
            TSX § x = <a b={c < d}>{e < [1].length}</a> § binary_expression § c < d ; e < [1].length
            TSX § x = <a href='?b&c=1&amp;'>d && e &lt; f</a> § html_character_reference § &amp; ; &lt;
            JAVASCRIPT § x = <a class='b' for='c'/> § jsx_attribute § class='b' ; for='c'
            JAVASCRIPT § export {a as null} from 'b' with {type: 'json'} § export_specifier § a as null
            JAVASCRIPT § using(a, b) § call_expression § using(a, b)
            JAVASCRIPT § function f() { return⏎(a) } § return_statement § return
            JAVASCRIPT § a++⏎(b); f = () => {}⏎[c] = d § expression_statement § a++ ; (b); ; f = () => {} ; [c] = d
            JAVASCRIPT § f = () => {}⏎/a/.test(b) § regex § /a/
            JAVASCRIPT § export default function () {}⏎(a) § expression_statement § (a)
            JAVASCRIPT § class A { get⏎a() {} } § field_definition §
            JAVASCRIPT § f = () => { a: b } § labeled_statement § a: b
            TYPESCRIPT § export default function (): { a: B }; § function_signature § function (): { a: B };
            TYPESCRIPT § declare module 'a' { global { var b: C } } § variable_declarator § b: C
            TYPESCRIPT § namespace A⏎{ f() } § internal_module § namespace A⏎{ f() }
            TYPESCRIPT § abstract class A { abstract override b: C } § public_field_definition § abstract override b: C
            TYPESCRIPT § interface A { abstract?: B⏎in: C } § property_signature § abstract?: B ; in: C
            TYPESCRIPT § type A = {[K in B]-? : C} § mapped_type_clause § K in B
            TYPESCRIPT § for (await using a of b) f() § for_in_statement § for (await using a of b) f()
            TYPESCRIPT § x = a?.5:1 § number § .5 ; 1
            JAVA § x = -a++ + (int) b[0]-- + ~-(c)++; § update_expression § a++ ; b[0]-- ; (c)++
            JAVA § x = switch (a) { default -> { yield (b) + 1; } }; § yield_statement § yield (b) + 1;
            JAVA § x = switch (a) { case B -> c -> d; }; § lambda_expression § c -> d
            JAVA § switch (a) { case B.C(int d) -> e(); case F _, G _ -> h(); }; § pattern § B.C(int d) ; F _ ; G _
            JAVA § class A { A() { f(); super(); } } § explicit_constructor_invocation § super();
            JAVA § class A { void f(B @C ... d) {} } § spread_parameter § B @C ... d
            GO § func f() { if a { b() }⏎{ c() } } § composite_literal §
            GO § var a = new(f(b))⏎ § call_expression § new(f(b)) ; f(b)
            """)
    void parsesWhatTheGrammarLacksOrMayMisread(Language language, String code, String kind, String expected) {
        FlatTree tree = byLanguage(language, code.replace('⏎', '\n'));

        assertNotNull(tree);
        assertEquals(
                expected == null ? "" : expected.replace('⏎', '\n'),
                IntStream.range(0, tree.size())
                        .filter(node -> tree.is(node, kind))
                        .mapToObj(tree::text)
                        .collect(Collectors.joining(" ; ")));
    }

    /** The parser declines a source of which it would reread more than a fixed multiple. */
    @Test
    void readsARowOfComparisonsInLinearTime() {
        assertNotNull(byLanguage(Language.TYPESCRIPT, ("x = [" + "a < b, ".repeat(200) + "]\n").repeat(50)));
    }

    @Test
    void doesNotTakeTypeArgumentsBeyondTheLimitOfDepthForComparisons() {
        assertNull(byLanguage(Language.TYPESCRIPT, "x = [" + "a < b, ".repeat(246) + "f<[[[[T]]]]>(c)]"));
    }

    private static FlatTree byLanguage(Language language, String code) {
        try (var parser = new TreeParser()) {
            return parser.parseByLanguage(Grammar.of(language), SourceText.of(code), null);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '§', quoteCharacter = '"', textBlock = """
            a.ts § $A < $B § less($A, $B) § f(a < b, c > d, e && g!.h < i) § f(less(a, b), c > d, e && less(g!.h, i))
            A.java § -$A § neg($A) § class A { int x = -a++; } § class A { int x = neg(a++); }
            A.java § $A++ § next($A) § class A { int x = (int) a++; } § class A { int x = (int) next(a); }
            A.java § f($A) § $A++ § class A { int x = -f(a); } § class A { int x = -a++; }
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
