package dev.greph.cli.command.greph;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.cli.Commands;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RuleFlagsTest {
    private static final String RULE = """
            id: is-empty
            language: java
            severity: error
            rule: {pattern: $L.size() == 0}
            where: $L is java.util.Collection
            fix: $L.isEmpty()
            examples:
            """;

    @TempDir
    Path root;

    private String run(String... arguments) {
        var bytes = new ByteArrayOutputStream();
        var in = new StandardInput(InputStream.nullInputStream(), StreamKind.NULL_DEVICE);
        int status = Commands.run(
                "greph",
                new Invocation(
                        List.of(arguments),
                        root,
                        Map.of(),
                        in,
                        StandardOutput.pipe(bytes),
                        StandardOutput.pipe(bytes)));
        return bytes.toString(StandardCharsets.UTF_8) + "[" + status + "]";
    }

    private String test(String examples) throws IOException {
        Files.writeString(root.resolve("rule.yml"), RULE + examples.indent(2));
        return run("--test", "--rules", "rule.yml");
    }

    private static void assertHas(String output, String... parts) {
        for (String part : parts) {
            assertTrue(output.contains(part), output);
        }
    }

    @Test
    void aMistypedFlagSuggestsTheNearest() {
        assertHas(run("--chekc"), "there is no flag --chekc; did you mean --check?", "[2]");
        assertHas(run("--list-rule"), "did you mean --list-rules?");
        assertHas(run("--qqqqq"), "see 'greph --help'");
    }

    @Test
    void initWritesAProjectWhoseTestPassesAndOverwritesNothing() throws IOException {
        assertHas(run("--init"), "wrote sgconfig.yml", "[0]");
        assertHas(run("--test", "--rule", "is-empty"), "3 examples of 1 rule passed", "[0]");

        Files.delete(root.resolve("sgconfig.yml"));
        assertHas(run("--init"), "rules/is-empty.yml: File exists", "[2]");
        assertFalse(Files.exists(root.resolve("sgconfig.yml")));
    }

    @Test
    void examplesMayBeStatementsMembersOrFiles() throws IOException {
        assertHas(test("""
                valid: ['java.util.BitSet b = null; return b.size() == 0;']
                invalid:
                  - code: "import java.util.*;\\nList<String> l = null; return !(l.size() == 0);"
                    fixed: "import java.util.*;\\nList<String> l = null; return !(l.isEmpty());"
                  - 'boolean f(java.util.Set<Long> s) { return s.size() == 0; }'
                  - 'class A extends java.util.Stack<A> { boolean b = this.size() == 0; }'
                """), "4 examples of 1 rule passed", "[0]");
    }

    @Test
    void aFailureSaysWhy() throws IOException {
        assertHas(
                test("""
                valid: ['boolean f(java.util.List<Long> l) { return l.size() == 0; }']
                invalid:
                  - 'boolean f(java.util.BitSet b) { return b.size() == 0; }'
                  - 'boolean f(java.util.List<Long> l) { return l.size() == 1; }'
                  - {code: 'boolean f(java.util.List<Long> l) { return l.size() == 0; }', fixed: other}
                """),
                "rule.yml:8: is-empty: reports valid code",
                "not all of this holds: $L is java.util.Collection",
                "the pattern has `0`, but the code has `1`",
                "return l.isEmpty();",
                "4 failed",
                "[1]");
        assertHas(test("valid: ['boolean f(Gone g) { return g.size() == 0; }']"), "cannot be decided", "[2]");
    }

    @Test
    void snapshotsAreWrittenAndThenHeldTo() throws IOException {
        run("--init");
        assertHas(run("--test", "--rule", "is-empty", "--write"), "1 snapshot file written");
        Path rule = root.resolve("rules/is-empty.yml");

        assertHas(run("--test", "--rule", "is-empty"), "[0]");
        Files.writeString(rule, Files.readString(rule).replace("$L.isEmpty()", "none($L)"));
        assertHas(run("--test", "--rule", "is-empty"), "differs from its snapshot", "none(names)", "[1]");
    }

    @Test
    void aCheckWithNothingSetUpFindsBugsAndCountsThemByRule() throws IOException {
        Files.writeString(root.resolve("A.java"), """
                class A {
                    boolean a(String s) { return s == "a"; }
                    boolean b(String s) { return s == "b"; } // greph-ignore: string-identity
                    boolean c(String s) { return s == "c"; } // ast-grep-ignore
                    @SuppressWarnings({"unused", "string-identity"})
                    boolean d(String s) { return s == "d"; }
                }
                """);

        assertHas(run("--check"), "A.java:2:34: ", "     1  string-identity\n", "1 finding", "[1]");
        assertHas(
                run("--check", "--skip-rule", "string-*", "--rules", "builtin:bugs", "--rules", "builtin:junit5"),
                "no findings",
                "[0]");
        assertHas(run("--check", "--rule", "strnig"), "no rule has the id `strnig`", "[2]");
        assertHas(run("--check", "--rules", "builtin:bgus"), "builtin:bugs", "[2]");
    }

    @Test
    void listsTheCatalogueOrTheChosenRules() {
        assertHas(run("--list-rules"), "builtin:bugs: ", "builtin:junit5: ", "  string-identity");
        assertFalse(run("--list-rules", "--rules", "builtin:junit5").contains("string-identity"));
    }
}
