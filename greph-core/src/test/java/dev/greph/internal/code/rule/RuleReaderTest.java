package dev.greph.internal.code.rule;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The expected values are those of ast-grep 0.51.1. */
@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class RuleReaderTest {
    private static final String RULE = "id: r\nlanguage: js\nrule: {kind: number}\n";

    private static CompiledRule read(String yaml) {
        return RuleFiles.of(yaml, "r.yml", Dialect.AST_GREP).compiled().get(0);
    }

    private static YamlField valueOf(String yaml) {
        return YamlField.documents("key: " + yaml, "r.yml").get(0).get("key");
    }

    private static void assertRefused(String yaml, String reason) {
        String message = assertThrows(QueryException.class, () -> read(yaml)).getMessage();
        assertTrue(message.contains(reason), message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"on", "Yes", "N", "inf", "1:30", "2001-01-01", "<<", "=", "a\u0085b", "a\u2028b"})
    void takesWhatYaml11WouldConvertAsText(String scalar) {
        assertEquals(scalar, valueOf(scalar).typed().text());
    }

    @ParameterizedTest
    @ValueSource(strings = {"True", "010", "0x1F", "1_000", "1.50", "1e3", ".inf"})
    void keepsTheSpellingInANoteButRefusesItAsAFix(String scalar) {
        assertEquals(scalar, read(RULE + "note: " + scalar).note);
        assertRefused(RULE + "fix: " + scalar, "put `" + scalar + "` in quotes");
    }

    @Test
    void readsSeparatorEscapesOnlyInDoubleQuotes() {
        List<YamlField> items = valueOf("[\"\\L\\P\\\\P\", '\\P{L}', \\L]").items();

        assertEquals(
                List.of("\u2028\u2029\\P", "\\P{L}", "\\L"),
                items.stream().map(YamlField::text).toList());
    }

    @Test
    void typesMetadata() {
        assertEquals(
                "{\"k\":[\"on\",true,10.0,31,1000,1.5,null,\"1\"]}",
                read(RULE + "metadata: {k: [on, tRue, 010, 0x1F, 1_000, 1.50, .nan, !!str 1]}").metadata);
    }

    @Test
    void endsTheLastLineOfABlockAtTheEndOfTheFile() {
        assertEquals("a\n", valueOf("|\n  a").text());
        assertEquals("a b\n", valueOf(">\n  a\n  b").text());
        assertEquals("a", valueOf("|-\n  a").text());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "utils: {u: {inside: {kind: arguments, stopby: end}}}",
                "utils: {u: {nthChild: {position: 0x1, x: 1}}}",
                "fix: {template: a, x: 1}",
                "files: [{glob: a.js, x: 1}]",
                "rewriters: [{id: 1, rule: {kind: number}, fix: a, x: 1}]"
            })
    void ignoresUnknownKeysWhereAstGrepDoes(String addition) {
        assertEquals("r", read(RULE + addition).id);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x: 1 | unknown field `x`
            utils: {u: {not: {kind: string, x: 1}}} | unknown field `x`
            utils: {u: {value: {kind: string}}} | unknown field `value`
            utils: {u: {<<: {kind: string}}} | unknown field `<<`
            utils: {u: {kind: string, inside: }} | it has no value
            utils: {u: {nthChild: {position: 1, reverse: yes}}} | expected true or false
            id: again | given twice
            message: !x y | is read as a tag
            fix: [{template: a}] | needs a `title`
            """)
    void refusesWhatAstGrepRefuses(String addition, String reason) {
        assertRefused(RULE + addition, reason);
    }

    @Test
    void readsAScalarOfMegabytes() {
        String text = "a".repeat(8_000_000);

        assertEquals(text, valueOf(text).text());
    }

    @Test
    void refusesAnEndlessChainOfUtilities() {
        var utilities = new StringBuilder("utils:\n");
        for (int i = 0; i < 5000; i++) {
            utilities.append("  u" + i + ": {matches: u" + (i + 1) + "}\n");
        }

        assertRefused(RULE + utilities + "  u5000: {kind: number}", "more than 1000 levels deep");
    }

    @Test
    void holdsAliasesToTheLimits() {
        String deep = "[".repeat(600) + "%s" + "]".repeat(600);

        assertRefused("a: &a " + deep.formatted("x") + "\nb: " + deep.formatted("*a"), "1000 levels");
        assertRefused("a: &a " + "x".repeat(100_000) + "\nb: [" + "*a,".repeat(400) + "]", "32000000 characters");
        assertEquals(List.of(), YamlField.documents("---\n~\n---\n", "r.yml"));
    }
}
