package dev.greph.internal.code.lenient;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Document;
import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.ParseLimitException;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConditionsTest {
    private static long count(String rule, Dialect dialect, Language language, String code) {
        return Search.rules(Rules.parse("{language: " + language + ", " + rule + "}", "r.yml", dialect))
                .over(Document.of(language, code))
                .count();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            rule: {pattern: 'log($$$, $A, $$$)'}, constraints: {A: {regex: secret}} ¦ log(1, secret, 2)
            rule: {kind: arguments, has: {pattern: $A}}, constraints: {A: {kind: number}} ¦ f(a, 1)
            rule: {pattern: 'f($$$, $A, $$$)', inside: {pattern: 'g($A, $$$)', stopBy: end}} ¦ g(b, f(a, b, c))
            rule: {pattern: 'f($$$, $A, $$$, $B)'}, constraints: {A: {not: {pattern: $B}}} ¦ f(a, b, c, a)
            rule: {kind: array, all: [{has: {kind: number, pattern: $N}}, {has: {pattern: g($N)}}]} ¦ [1, 2, g(2)]
            rule: {pattern: 'class $C { $$$ $M() {} $$$ }'}, constraints: {M: {regex: ^b$}} ¦ class A { a() {} b() {} }
            """)
    void onlyGrephsDialectLooksPastTheFirstBinding(String rule, String code) {
        assertEquals(1, count(rule, Dialect.GREPH, Language.JAVASCRIPT, code));
        assertEquals(0, count(rule, Dialect.AST_GREP, Language.JAVASCRIPT, code));
    }

    @Test
    void aConstraintReadsTheWholeContentOfAString() {
        String rule = "rule: {pattern: 'f(\"$S\")'}, constraints: {S: {regex: b$}}";

        assertEquals(2, count(rule, Dialect.GREPH, Language.JAVASCRIPT, "f('a\\tb'); f('b'); f('a'); f('');"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '~', textBlock = """
            JAVA       ¦ true  ¦ class A { static final String T = "t" + 1; int a = f("a" + T + (2 * -1)); }
            JAVA       ¦ false ¦ class A { void g(String s) { f("a" + s); } }
            JAVA       ¦ false ¦ class A { String a = b, b = a; int c = f(a); }
            JAVA       ¦ false ¦ class A { int c = f("a" + g()); }
            JAVASCRIPT ¦ true  ¦ const t = 't'; f(`a${t}`)
            JAVASCRIPT ¦ false ¦ let t = 't'; t += u; f(`a${t}`)
            PYTHON     ¦ true  ¦ T = "t"; f(f"a\\t{T}" "b")
            PYTHON     ¦ false ¦ f(f"a{t}")
            PYTHON     ¦ false ¦ f("a%s" % t)
            GO         ¦ true  ¦ package p; const t = "t"; var a = f("a" + t)
            KOTLIN     ¦ false ¦ fun g(t: String) = f("a$t")
            PHP        ¦ false ¦ <?php f("a$t");
            CSHARP     ¦ true  ¦ class A { const string T = "t"; int a = f("a" + T); }
            CSHARP     ¦ true  ¦ class A { int a = f((long) 1); }
            C          ¦ true  ¦ int a = f((long) 1 + sizeof(int));
            C          ¦ false ¦ int a = f((long) b);
            CPP        ¦ true  ¦ int a = f("a"s);
            RUST       ¦ true  ¦ fn g() { f(1 as u8); }
            RUBY       ¦ true  ¦ f("a" "b")
            RUBY       ¦ true  ¦ g(<<A, f(<<A))⏎#{t}⏎A⏎a⏎A⏎
            RUBY       ¦ false ¦ g(<<A, f(<<A))⏎a⏎A⏎#{t}⏎A⏎
            RUBY       ¦ false ¦ f(<<`A`)⏎date⏎A⏎
            PHP        ¦ true  ¦ <?php f(<<<A⏎a⏎A);
            PHP        ¦ true  ¦ <?php f(<<<'A'⏎a $t⏎A);
            PHP        ¦ false ¦ <?php f(<<<A⏎a $t⏎A);
            """)
    void tellsConstantsFromInput(Language language, boolean isConstant, String lines) {
        String code = lines.replace('⏎', '\n');
        String rule = "rule: {pattern: f($Q)}, where: $Q is ";

        assertEquals(isConstant ? 1 : 0, count(rule + "constant", Dialect.GREPH, language, code));
        assertEquals(isConstant ? 0 : 1, count(rule + "not constant", Dialect.GREPH, language, code));
    }

    @Test
    void explainNamesTheConditionThatFails() {
        String explanation = Search.code("f($Q)").where("$Q is constant").explain(Document.of("a.py", "f(a + 1)\n"), 1);

        assertTrue(explanation.contains("the condition `$Q is constant` does not hold\n  $Q is a + 1"), explanation);
    }

    /** Without the shortcuts, each of these would exceed the limit on attempts. */
    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            a(); $$$ b();                          ¦ a(); ¦ b(); ¦ 6000
            $L.lock(); $$$ $L.unlock();            ¦ l.lock(); ¦ m.unlock(); ¦ 0
            { $$$ a($A); $$$ a($B); $$$ b(); c(); } ¦ a(1); ¦ b(); d(); c(); ¦ 0
            """)
    @Tag("slow")
    void longListsTakeLinearWork(String pattern, String repeated, String last, int matches) {
        assertEquals(
                matches,
                Search.code(pattern)
                        .over(Document.of(Language.JAVASCRIPT, "{" + repeated.repeat(6000) + last + "}"))
                        .count());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {"f($$$, $X, $$$, $X, $$$) ; ,", "$X | $X ; |"})
    @Tag("slow")
    void aRepeatedMetavariableHasALimit(String pattern, String separator) {
        String code =
                IntStream.range(0, 4000).mapToObj(Integer::toString).collect(Collectors.joining(separator, "f(", ")"));
        Search search = Search.code(pattern).over(Document.of(Language.JAVASCRIPT, code));

        assertThrows(ParseLimitException.class, search::count);
    }
}
