package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.QueryException;
import dev.greph.rewrite.RewritePlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a rule's fix does with its captures, and the mistakes for which it is held back. */
class RuleFixTest {
    @TempDir
    Path root;

    @Test
    void aFixWithAnUnnamedListChangesNothingAndLetsOtherFixesRun() throws IOException {
        Rules rules = Rules.parse("""
                {id: lossy, language: js, rule: {pattern: f($$$)}, fix: g($$$)}
                ---
                {id: sound, language: js, rule: {pattern: k($A)}, fix: l($A)}
                """, "r.yml");
        Files.writeString(root.resolve("a.js"), "f(1, 2); k(3);\n");

        RewritePlan plan = Search.rules(rules).under(root).fix().plan();
        plan.apply();

        assertEquals("f(1, 2); l(3);\n", Files.readString(root.resolve("a.js")));
        assertTrue(plan.warnings().get(0).contains("the fix of rule lossy has a $$$ without a name"));
    }

    @Test
    void everyPartOfARuleFindsACaptureByItsNameAlone() throws IOException {
        Rules rules = Rules.parse("""
                language: js
                message: got $A
                rule: {pattern: f($$$A)}
                rewriters: [{id: inner, rule: {pattern: h($$$X)}, fix: k($X)}]
                transform: {B: {rewrite: {source: $A, rewriters: [inner]}}}
                fix: g($B)
                """, "r.yml");
        Files.writeString(root.resolve("a.js"), "f(1, h(2, 3));\n");

        assertEquals(
                "got 1, h(2, 3)", Search.rules(rules).under(root).list().get(0).message());
        Search.rules(rules).under(root).fix().plan().apply();

        assertEquals("g(1, k(2, 3));\n", Files.readString(root.resolve("a.js")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            js | $B * 2      | f(a + b)         | (c + b) * 2
            js | $B + 2      | f(a * b)         | c * b + 2
            js | $B.x        | f(a ? b : d)     | (c ? b : d).x
            js | $B.x        | f(a.b)           | c.b.x
            js | g($B, "$B") | f(a + b)         | g(c + b, "c + b")
            py | $B * 2      | f(a + b)         | (c + b) * 2
            py | not $B      | f(a or b)        | not (c or b)
            py | $B.x        | f(a < b)         | (c < b).x
            py | $B.x        | f(a if b else d) | (c if b else d).x
            kt | $B.x        | f(a ?: b)        | (c ?: b).x
            kt | x.$B        | f(a.b)           | x.c.b
            kt | $B.x        | f(a.b())         | c.b().x
            """)
    void transformedCodeKeepsItsGrouping(String language, String fix, String before, String after) throws IOException {
        Rules rules = Rules.parse("language: " + language + "\nfix: '" + fix + "'\n" + """
                rule: {pattern: f($A)}
                transform: {B: {replace: {source: $A, replace: a, by: c}}}
                """, "r.yml");
        Path file = Files.writeString(root.resolve("a." + language), before + "\n");

        Search.rules(rules).under(root).fix().plan().apply();

        assertEquals(after + "\n", Files.readString(file));
    }

    @Test
    void aRuleWithAPartThatCannotWorkWarnsAndFixesNothing() throws IOException {
        String part = "transform: {B: 'replace($A, replace=a, by=$1)'}";
        String message = "the regex has no group $1";
        Rules rules = Rules.parse("language: js\nrule: {pattern: f($$$A)}\nfix: g($$$A)\n" + part, "r.yml");
        Files.writeString(root.resolve("a.js"), "f(b);\n");
        Search search = Search.rules(rules).under(root);
        List<String> warnings = new ArrayList<>();

        assertEquals(1, search.onWarning(warnings::add).list().size());
        var refusal = assertThrows(QueryException.class, search.fix()::plan);

        assertTrue(warnings.get(0).contains(message), warnings.toString());
        assertTrue(refusal.getMessage().contains(message), refusal.getMessage());
    }

    @Test
    void aFixForOneBranchDoesNotDropTheCaptureOfAnother() throws IOException {
        Rules rules = Rules.parse("""
                language: js
                rule: {any: [{pattern: f($A)}, {pattern: h($B)}, {pattern: k()}]}
                fix: g($A)
                """, "r.yml");
        Path file = Files.writeString(root.resolve("a.js"), "f(1); h(2); k();\n");

        Search.rules(rules).under(root).fix().plan().apply();

        assertEquals("g(1); h(2); g();\n", Files.readString(file));
    }

    @Test
    void aMistakeInARewriterChangesNothing() throws IOException {
        Rules rules = Rules.parse("""
                language: js
                rule: {pattern: f($A)}
                rewriters: [{id: inner, rule: {pattern: h($$$)}, fix: k($$$)}]
                transform: {B: {rewrite: {source: $A, rewriters: [inner]}}}
                fix: g($B)
                """, "r.yml");
        Files.writeString(root.resolve("a.js"), "f(h(2, 3));\n");

        var refusal = assertThrows(
                QueryException.class, Search.rules(rules).under(root).fix()::plan);

        assertTrue(refusal.getMessage().contains("has a $$$ without a name"), refusal.getMessage());
    }
}
