package dev.greph.code;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Document;
import dev.greph.Match;
import dev.greph.Rules;
import dev.greph.Search;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodeSearchTest {
    private static List<Match> find(Rules rules, String source) {
        return Search.rules(rules)
                .over(Document.of(Language.JAVASCRIPT, source))
                .list();
    }

    private static String expression(Random random, int depth, String... leaves) {
        if (depth == 0 || random.nextInt(3) == 0) {
            return leaves[random.nextInt(leaves.length)];
        }
        String left = expression(random, depth - 1, leaves);
        String right = expression(random, depth - 1, leaves);
        return List.of("f(%s)", "g(%s, %s)", "[%s, /* c */ %s]", "(%s + %s)", "new C(%s)")
                .get(random.nextInt(5))
                .formatted(left, right);
    }

    /** The twin is the same source with a last comment that holds every literal, so that nothing is skipped. */
    @Test
    @Tag("slow")
    void skippingByLiteralsLosesNoMatch() {
        var random = new Random(15);
        int matched = 0;
        for (int round = 0; round < 1500; round++) {
            String strictness = Strictness.values()[random.nextInt(Strictness.values().length)]
                    .name()
                    .toLowerCase(Locale.ROOT);
            Supplier<String> pattern = () -> "{pattern: {context: '" + expression(random, 1, "a", "1", "$A", "$_")
                    + "', strictness: " + strictness + "}}";
            String rule = List.of("all: [%s]", "not: %s", "any: [%s, %s]", "has: %s", "inside: %s", "regex: 'a|g'")
                    .get(random.nextInt(6))
                    .formatted(pattern.get(), pattern.get());
            Rules rules = Rules.parse(
                    "{id: r, language: js, rule: {kind: 'call_expression, array, identifier', " + rule + "}}", "test");
            String source = expression(random, 2, "a", "b", "1", "2") + ";";

            List<Match> expected = find(rules, source + "\n// a b 1 2 f g C /* c */");
            assertEquals(expected.toString(), find(rules, source).toString(), rule + " in " + source);
            matched += expected.size();
        }
        assertTrue(matched > 500);
    }

    @Test
    @Tag("slow")
    void deepNestingNeitherCrashesNorOverflows() {
        String deep = "[".repeat(100_000) + "f(1)" + "]".repeat(100_000);
        Rules inside = Rules.parse(
                "{id: r, language: js, rule: {pattern: f($A), inside: {kind: program, stopBy: end}}}", "test");

        assertEquals(1, find(inside, deep).size());
        assertEquals(
                1,
                Search.code("$A == $A")
                        .over(Document.of(Language.JAVASCRIPT, deep + " == " + deep))
                        .count());
    }

    @Test
    void aRuleThatRecursesTooDeepIsStopped() {
        Rules rules = Rules.parse(
                "{id: r, language: js, utils: {u: {kind: array, has: {matches: u}}}, rule: {matches: u}}", "test");

        assertThrows(ParseLimitException.class, () -> find(rules, "[".repeat(5000) + "]".repeat(5000)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            rule: {kind: number, has: {kind: nope}}          | rule.yml:1: rule.has.kind: `nope` is not a kind
            rule: {kind: number, foo: 1}                     | rule.yml:1: rule: unknown field `foo`
            rule: {kind: number}, fix: $Z                    | rule.yml:1: fix: nothing binds the metavariable `Z`
            rule: {matches: u}, utils: {u: {matches: u}}     | the utility depends on itself
            rule: {regex: a}                                 | rule.yml:1: rule: it must be limited
            """)
    void aBadRuleNamesItsFileAndField(String body, String message) {
        var fault = assertThrows(
                QueryException.class, () -> Rules.parse("{id: r, language: js, " + body + "}", "rule.yml"));

        assertTrue(fault.getMessage().contains(message), fault.getMessage());
    }

    @Test
    void yamlThatExpandsWithoutEndIsRefused() {
        var yaml = new StringBuilder("a0: &a0 [x, x, x, x, x, x, x, x]\n");
        for (int level = 1; level < 12; level++) {
            yaml.append("a" + level + ": &a" + level + " [" + ("*a" + (level - 1) + ", ").repeat(8) + "]\n");
        }

        QueryException refusal = assertThrows(QueryException.class, () -> Rules.parse(yaml.toString(), "rule.yml"));
        assertEquals("rule.yml: with its aliases expanded, it has more than 1000000 values", refusal.getMessage());
        assertThrows(QueryException.class, () -> Rules.parse("rule: " + "{not: ".repeat(5000), "rule.yml"));
    }

    @Test
    void rulesMayHaveAByteOrderMarkAndCarriageReturns() {
        Rules rules =
                Rules.parse("\uFEFFid: r\r\nlanguage: js\r\n\r\nrule:\r\n  pattern: f($A)\r\n---\r\n", "rule.yml");

        assertEquals("1", find(rules, "f(1)").get(0).capture("A").text());
    }

    @Test
    void aLanguageWithoutAGrammarIsNamed() {
        assertTrue(assertThrows(QueryException.class, () -> Search.code("f()").language(Language.LUA))
                .getMessage()
                .startsWith("Lua "));
    }
}
