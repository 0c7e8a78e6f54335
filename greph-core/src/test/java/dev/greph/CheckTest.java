package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.greph.code.Dialect;
import dev.greph.code.Finding;
import dev.greph.code.QueryException;
import dev.greph.code.Severity;
import dev.greph.files.Scope;
import dev.greph.text.SearchOptions;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckTest {
    private static final Rules RULES = Rules.parse("""
            id: is-empty
            language: java
            severity: warning
            message: Use $L.isEmpty()
            note: It says what is meant.
            rule: {pattern: $L.size() == 0}
            fix: $L.isEmpty()
            ---
            id: no-log
            language: java
            message: Logs $A
            rule: {pattern: log($A)}
            """, "rules.yml");

    private static final String OLD = "    boolean old() { return a.size() == 0; }\n";
    private static final String COPY = OLD.replace("old", "copy");

    @TempDir
    Path root;

    private Path baseline;

    @BeforeEach
    void writeSource() throws IOException {
        baseline = root.resolve("baseline.txt");
        write("src/A.java", OLD);
    }

    private void write(String name, String members) throws IOException {
        new GitFolder(root).write(name, "class A {\n" + members + "}\n");
    }

    private Search search(String... operands) {
        return Search.rules(RULES)
                .under(Scope.of()
                        .withWorkingDirectory(root)
                        .withRoots(Stream.of(operands).map(Path::of).toList()));
    }

    private Check check(String... operands) {
        return search(operands).check().baseline(Path.of("baseline.txt"));
    }

    private static List<String> places(CheckReport report) {
        return report.findings().stream()
                .map(finding -> finding.file() + ":" + finding.line())
                .toList();
    }

    @Test
    void failsFromASeverityUpwards() throws IOException {
        write("src/B.java", "void f() { log(1); }\n");
        Check check = search().check();

        assertEquals("2 findings: 1 warning, 1 hint; 1 has a fix", check.run().summary());
        assertFalse(check.run().passed());
        assertTrue(check.failOn(Severity.ERROR).run().passed());
        assertTrue(check.failOn(Severity.OFF).run().passed());
        assertTrue(search("src/B.java").check().run().passed());
        assertFalse(search("src/B.java").check().failOn(Severity.HINT).run().passed());
    }

    @Test
    void aMissingFileFailsButOneOfAnotherLanguageDoesNot() throws IOException {
        write("notes.unknown", "");

        assertTrue(search("notes.unknown").check().run().passed());
        assertFalse(search("gone.java").check().failOn(Severity.OFF).run().passed());
    }

    @Test
    void showsPeopleTheLineButNoControlCharacter() throws IOException {
        write("src/B.java", "\tvoid f() { log(\"\033[2J\"); }\n");

        assertEquals("""
                src/A.java:2:28: warning: Use a.isEmpty() [is-empty]
                    2 |     boolean old() { return a.size() == 0; }
                      |                            ^^^^^^^^^^^^^
                      = It says what is meant.
                src/B.java:2:13: hint: Logs " [2J" [no-log]
                    2 | \tvoid f() { log("\uFFFD[2J"); }
                      | \t           ^^^^^^^^^^^
                """, search().check().run().text(false));
    }

    @Test
    void annotatesFromTheTopOfTheRepository() throws IOException {
        GitFolder.init(root);
        write("src/b,c.java", "void f() { log(5 %\n2); }\n");
        Search inFolder = Search.rules(RULES).under(Scope.of().withWorkingDirectory(root.resolve("src")));

        assertEquals("""
                ::warning file=src/A.java,line=2,endLine=2,col=28,endColumn=40,title=is-empty::Use a.isEmpty()%0AIt says what is meant.
                ::notice file=src/b%2Cc.java,line=2,endLine=3,title=no-log::Logs 5 %25%0A2
                """, inFolder.check().run().githubAnnotations());
    }

    @Test
    void sarifIsValidByItsSchema() throws IOException {
        write("a b:#%.java", "void f() { log(\"{0} [x](y)\"); }\n");
        Schema schema = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                .getSchema(getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json"));
        var mapper = new ObjectMapper();

        JsonNode log = mapper.readTree(
                search("a b:#%.java", "./src", "gone").check().run().sarif());

        assertEquals(List.of(), schema.validate(log));
        assertEquals(
                List.of(),
                schema.validate(mapper.readTree(search("gone").check().run().sarif())));
        assertFalse(schema.validate(mapper.readTree(log.toString().replace("a%20b", "a b")))
                .isEmpty());
        assertEquals(List.of("gone", "a%20b%3A%23%25.java", "src/A.java"), log.findValuesAsText("uri"));
        assertEquals(
                "Logs \"{{0}} \\[x\\](y)\"",
                log.at("/runs/0/results/0/message/text").asText());
        assertEquals("is-empty", log.at("/runs/0/tool/driver/rules/0/id").asText());
        assertEquals(
                "{\"startLine\":2,\"startColumn\":28,\"endLine\":2,\"endColumn\":41}",
                log.findValues("region").get(1).toString());
        assertEquals(
                "false", log.at("/runs/0/invocations/0/executionSuccessful").toString());
    }

    @Test
    void sarifHasWhatGithubAsksFor() throws IOException {
        GitFolder.init(root);
        Path link = Files.createSymbolicLink(root.resolve(".link"), root);
        Rules rules = Rules.parse("""
                {id: unused, language: java, url: 'https://example.com/unused', note: Why., rule: {kind: line_comment}}
                ---
                {id: size, language: java, message: Asks $L, url: no uri, rule: {pattern: $L.size()}}
                """, "rules.yml");
        Scope scope = Scope.of(root.resolve("src")).withWorkingDirectory(link);

        JsonNode log = new ObjectMapper()
                .readTree(Search.rules(rules).under(scope).check().run().sarif("greph/app"));

        assertEquals(
                List.of(),
                SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
                        .getSchema(getClass().getResourceAsStream("/schema/sarif-schema-2.1.0.json"))
                        .validate(log));
        JsonNode described = log.at("/runs/0/tool/driver/rules");
        assertEquals(List.of("unused", "size"), described.findValuesAsText("id"));
        assertEquals(List.of("https://example.com/unused"), described.findValuesAsText("helpUri"));
        assertEquals("Why.", described.at("/0/fullDescription/text").asText());
        assertEquals("Asks $L", described.at("/1/shortDescription/text").asText());
        assertEquals("greph/app/", log.at("/runs/0/automationDetails/id").asText());
        assertEquals(List.of("src/A.java"), log.findValuesAsText("uri"));

        write("src/A.java", "\r\n\t" + OLD);
        String moved = Search.rules(rules).under(scope).check().run().sarif();
        assertTrue(moved.contains(log.findValue("primaryLocationLineHash").toString()), moved);
    }

    private static Rules typed() {
        return Rules.parse(
                "{id: typed, language: java, severity: error, rule: {pattern: $L.size() == 0}, where: $L is java.util.List}",
                "typed.yml");
    }

    @Test
    void anUnresolvedTypeIsAProblemInEveryReportUnlessItIsAllowed() throws IOException {
        write("src/A.java", "no.Such a;\n" + OLD);
        Check check = Search.rules(typed())
                .under(Scope.of().withWorkingDirectory(root))
                .check();

        CheckReport report = check.run();

        assertFalse(report.passed());
        assertEquals("no findings; 1 place could not be checked", report.summary());
        assertTrue(report.text(false).startsWith("src/A.java:3: error: not checked: cannot resolve"));
        assertTrue(report.githubAnnotations().startsWith("::error file=src/A.java,line=3::not checked: cannot"));
        assertEquals(
                "{\"artifactLocation\":{\"uri\":\"src/A.java\"},\"region\":{\"startLine\":3}}",
                new ObjectMapper()
                        .readTree(report.sarif())
                        .findValue("physicalLocation")
                        .toString());

        CheckReport allowed = check.allowUnresolvedTypes(true).run();
        assertTrue(allowed.passed());
        assertEquals(1, allowed.searchReport().warnings().size());
    }

    @Test
    void aSourceWithANulIsAProblemIfARuleAppliesToIt() throws IOException {
        write("src/A.java", "\nString separator = \"\0\";\n");
        Files.writeString(root.resolve("src/B.java"), "class B { int b = log(1); }", Charset.forName("UTF-16LE"));
        Files.writeString(root.resolve("src/c.py"), "\0");
        Rules elsewhere = Rules.parse("{language: java, ignores: ['src/**'], rule: {kind: block}}", "r.yml");

        for (Search search : List.of(search(), search("src/A.java", "src/B.java", "src/c.py"))) {
            assertEquals(
                    List.of("src/A.java:3", "src/B.java:1"),
                    search.check().run().problems().stream()
                            .map(problem -> problem.path() + ":" + problem.line())
                            .toList());
        }
        assertTrue(Search.rules(elsewhere)
                .under(Scope.of().withWorkingDirectory(root))
                .check()
                .run()
                .passed());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ISO-8859-1 | let s = "café\\n"; log(1); // é | 0
            ISO-8859-1 | log(1); /* é */ if (            | 0
            ISO-8859-1 | let été = log(été);             | 1
            Shift_JIS  | let s = "表"; log(1);           | 1
            """)
    void anEncodingThatBreaksTheParseIsAProblemUntilItIsNamed(String encoding, String code, int problems)
            throws IOException {
        Path file = Files.writeString(root.resolve("a.js"), code, Charset.forName(encoding));
        Search search = Search.rules(Rules.parse("{language: js, rule: {pattern: log($A)}}", "r.yml"))
                .under(file);

        CheckReport report = search.check().run();

        assertEquals(
                List.of(1 - problems, problems),
                List.of(report.findings().size(), report.problems().size()));
        assertEquals(
                1,
                search.options(SearchOptions.defaults().withEncoding(Charset.forName(encoding)))
                        .check()
                        .run()
                        .findings()
                        .size());
    }

    @Test
    void anUpdateWithSomeOfTheRulesKeepsTheLinesOfTheOthers() throws IOException {
        write("src/A.java", OLD + "int x = log(1);\n");
        check().updateBaseline();
        String whole = Files.readString(baseline);
        Check some = Search.rules(Rules.parse("{id: no-log, language: java, rule: {pattern: log($A)}}", "r.yml"))
                .under(root)
                .check()
                .baseline(baseline);

        assertEquals(0, some.run().obsolete());
        some.updateBaseline();

        assertEquals(whole, Files.readString(baseline));
    }

    private Check changed(Rules rules) {
        return Search.rules(rules)
                .under(Scope.of().withWorkingDirectory(root))
                .changedSince("HEAD")
                .check();
    }

    @Test
    void reportsAndFixesWhatAChangeCreatesOnAnUntouchedLine() throws IOException {
        Rules rules = Rules.parse("""
                language: java
                rule: {pattern: $L.lock();, not: {precedes: {pattern: $L.unlock();, stopBy: end}}}
                fix: $L.tryLock();
                """, "lock.yml");
        String code = "void old() {\nl.lock();\n}\nvoid f() {\nl.lock();\nwork();\nl.unlock();\n}\n";
        write("src/A.java", code);
        GitFolder.init(root).commit();
        write("src/A.java", "int added;\n" + code.replace("l.unlock();\n", ""));

        assertEquals(List.of("src/A.java:7"), places(changed(rules).run()));
        assertEquals(1, changed(rules).fix().plan().changes().get(0).replacements());
    }

    @Test
    void reportsWhatAMoveBringsUnderARule() throws IOException {
        Rules rules = Rules.parse("{language: java, files: ['src/**'], rule: {pattern: $L.size()}}", "r.yml");
        write("test/B.java", COPY);
        GitFolder repo = GitFolder.init(root);
        repo.commit();
        repo.git("mv test/B.java src/B.java");
        repo.git("mv src/A.java src/C.java");

        assertEquals(List.of("src/B.java:2"), places(changed(rules).run()));
    }

    @Test
    void reportsWhatAChangedTypeCreatesInAnotherFile() throws IOException {
        GitFolder repo = GitFolder.init(root)
                .write(
                        "src/Store.java",
                        "class Store { static java.util.Set<String> a; static java.util.List<String> b; }")
                .write(
                        "src/A.java",
                        "class A {\nboolean a = Store.a.size() == 0;\nboolean b = Store.b.size() == 0;\n"
                                + "boolean c = no.Such.c.size() == 0;\n}\n");
        repo.commit();
        repo.write("src/Store.java", "class Store { static java.util.List<String> a, b; }");

        CheckReport report = changed(typed()).run();

        assertEquals(List.of("src/A.java:2"), places(report));
        assertEquals(List.of(), report.problems());
    }

    @Test
    void reportsWhatAnAddedClassCreatesInAnotherFile() throws IOException {
        GitFolder repo = GitFolder.init(root)
                .write(".gitignore", "Generated.java\n")
                .write("src/q/Store.java", "package q; public class Store { public static java.util.Set<String> a; }")
                .write("src/p/Generated.java", "package p; class Generated { static java.util.List<String> b; }")
                .write(
                        "src/p/A.java",
                        "package p; import q.*; class A {\nboolean a = Store.a.size() == 0;\n"
                                + "boolean b = Generated.b.size() == 0;\n}\n");
        repo.commit();
        repo.write("src/p/Store.java", "package p; class Store { static java.util.List<String> a; }");

        assertEquals(List.of("src/p/A.java:2"), places(changed(typed()).run()));
    }

    @Test
    void aBaselineHasOneReadableLineForEachFinding() throws IOException {
        write("src/tab\t%41.java", "int x = log(1);\n");

        assertEquals("no findings; 2 in the baseline", check().updateBaseline().summary());

        assertEquals("""
                greph-baseline 2
                src/A.java\tis-empty\told\t143a1fb65eddedd7\ta.size() == 0
                src/tab%09%2541.java\tno-log\t-\tc5d1b12ca3fb36ff\tlog(1)
                """, Files.readString(baseline));
        assertEquals("no findings; 2 in the baseline", check().run().summary());
    }

    @Test
    void aBaselineSurvivesMovingAndFormattingButNotCopying() throws IOException {
        check().updateBaseline();

        write("src/A.java", "\n\nboolean renamed() {\r\n  return a\r\n      .size()==0;\r\n}\n");
        assertEquals(List.of(), places(check().run()));

        write("src/A.java", COPY + OLD);
        assertEquals(List.of("src/A.java:2"), places(check().run()));

        Files.delete(root.resolve("src/A.java"));
        write("src/moved/A.java", OLD);
        write("src/namesake/A.java", "");
        write("src/B.java", OLD);
        assertEquals(List.of("src/B.java:2"), places(check().run()));
        assertEquals(0, check().run().obsolete());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java   | log("LONG" + SAFE)               | log("LONG" + input)             | 1
            java   | log("rm -r /tmp")                | log("rm -r / tmp")              | 1
            java   | log(new T())                     | log(newT())                     | 1
            java   | log("LONG"+SAFE, new T())        | log(~ "LONG" + SAFE,~ new~ T()) | 0
            python | if a:~  if b:~    f()~    g()    | if a:~  if b:~    f()~  g()     | 1
            python | if a:~  if b:~    f()~  g()      | if a:~    if b:~        f()~~    g() | 0
            """)
    void aBaselineKnowsAFindingByAllOfItsCodeButNotItsLayout(String language, String before, String after, int fresh)
            throws IOException {
        Rules rules = Rules.parse("""
                {id: call, language: java, rule: {pattern: log($$$A)}}
                ---
                {id: branch, language: python, rule: {kind: if_statement, inside: {kind: module}}}
                """, "r.yml");
        Path file = root.resolve(language.equals("java") ? "B.java" : "b.py");
        String frame = language.equals("java") ? "class B { int b = %s; }" : "%s~";
        Check check = Search.rules(rules).under(file).check().baseline(baseline);
        Files.writeString(
                file,
                frame.formatted(before).replace("LONG", "long ".repeat(2000)).replace("~", "\n"));
        assertEquals(1, check.updateBaseline().accepted());

        Files.writeString(
                file,
                frame.formatted(after).replace("LONG", "long ".repeat(2000)).replace("~", "\r\n"));

        assertEquals(fresh, check.run().findings().size());
    }

    @Test
    void aLineOfAMovedFileExcusesOneFindingAmongAllFilesOfThatName() throws IOException {
        check().updateBaseline();
        Files.delete(root.resolve("src/A.java"));
        write("src/one/A.java", OLD);
        GitFolder.init(root).commit();
        write("src/two/A.java", OLD);

        assertEquals(List.of("src/two/A.java:2"), places(check().run()));
        assertEquals(
                List.of("src/two/A.java:2"),
                places(changed(RULES).baseline(baseline).run()));
    }

    /** The sample was written by version 0.1.0, for these rules and sources. */
    @Test
    void opensAndMigratesABaselineOfFormatOne() throws IOException {
        try (InputStream sample = getClass().getResourceAsStream("/baselines/format-1.txt")) {
            Files.copy(sample, baseline);
        }
        String members = """
                void f() {
                log("a message that is long enough to be cut short by the first format of the baseline file, which kept eighty", 1);
                log(1);
                log(1);
                }
                """;
        write("src/A.java", members);
        write("lib/B%.java", "int b = log(\"café  %\"); boolean e() { return a\n  .size() == 0; }\n");
        Rules rules = Rules.parse("""
                {id: is-empty, language: java, rule: {pattern: $L.size() == 0}}
                ---
                {id: no-log, language: java, rule: {pattern: log($$$A)}}
                """, "r.yml");
        Check all = Search.rules(rules).under(root).check().baseline(baseline);
        assertEquals("no findings; 5 in the baseline", all.run().summary());
        assertEquals(1, all.run().searchReport().warnings().size());

        Search.rules(rules)
                .under(root.resolve("src"))
                .check()
                .baseline(baseline)
                .updateBaseline();

        assertTrue(Files.readString(baseline).startsWith("greph-baseline 2\nlib/B%25.java\tis-empty\te\t-\ta .size()"));
        assertEquals("no findings; 5 in the baseline", all.run().summary());
        assertEquals(List.of(), all.run().searchReport().warnings());
        write("src/A.java", members.replace("eighty", "80"));
        assertEquals(1, all.run().findings().size());
    }

    @Test
    void shufflingCodeChangesNeitherTheVerdictNorTheBaseline() throws IOException {
        var random = new Random(17);
        List<String> methods = new ArrayList<>(IntStream.range(0, 40)
                .mapToObj(i -> "void m" + i + "() { log(" + random.nextInt(4) + "); }\n")
                .toList());
        write("src/A.java", String.join("", methods));
        check().updateBaseline();
        String recorded = Files.readString(baseline);

        for (int round = 0; round < 10; round++) {
            Collections.shuffle(methods, random);
            List<String> withCopy = new ArrayList<>(methods);
            int at = random.nextInt(methods.size());
            withCopy.add(at, "void fresh() { log(" + random.nextInt(4) + "); }\n");
            write("src/A.java", String.join("", withCopy));
            assertEquals(
                    List.of(at + 2),
                    check().run().findings().stream().map(Finding::line).toList());

            write("src/A.java", String.join("", methods));
            check().updateBaseline();
            assertEquals(recorded, Files.readString(baseline));
        }
    }

    @Test
    void anUpdateKeepsWhatWasNotSearchedAndDropsWhatHasGone() throws IOException {
        write("lib/B.java", OLD);
        write("lib/C.java", OLD);
        check().updateBaseline();
        write("src/A.java", "");
        Files.delete(root.resolve("lib/C.java"));
        assertEquals(
                "no findings; 1 in the baseline; 1 baseline entry is obsolete",
                check().run().summary());

        Search.rules(RULES)
                .under(root.resolve("src"))
                .check()
                .baseline(baseline)
                .updateBaseline();

        assertEquals(
                "greph-baseline 2\nlib/B.java\tis-empty\told\t143a1fb65eddedd7\ta.size() == 0\n",
                Files.readString(baseline));
    }

    @Test
    void aCopyOnAChangedLineIsNewAlthoughItsOriginalIsNotShown() throws IOException {
        check().updateBaseline();
        GitFolder.init(root).commit();
        write("src/A.java", OLD.replace("old()", "old(int overload)") + OLD);

        assertEquals(
                List.of("src/A.java:2"),
                places(search().changedSince("HEAD").check().baseline(baseline).run()));
    }

    @Test
    void fixesOnlyWhatItWouldReport() throws IOException {
        check().updateBaseline();
        write("src/A.java", COPY + OLD);

        check().fix().plan().apply();

        assertEquals(
                "class A {\n" + COPY.replace("size() == 0", "isEmpty()") + OLD + "}\n",
                Files.readString(root.resolve("src/A.java")));
    }

    @Test
    void aBrokenFixNamesItsRule() {
        String yaml = "language: java\nrule: {pattern: $L.size() == 0}\nfix: $L.isEmpty(";

        var refusal = assertThrows(QueryException.class, () -> Rules.parse(yaml, "r.yml"));

        assertTrue(refusal.getMessage().startsWith("r.yml:3: fix: "), refusal.getMessage());
        assertEquals(1, Rules.parse(yaml, "r.yml", Dialect.AST_GREP).list().size());
        assertEquals(
                1,
                Rules.parse("language: java\nrule: {kind: string_fragment}\nfix: 'a) b'", "r.yml")
                        .list()
                        .size());
    }

    @Test
    void anUnknownTypeNamesItsRule() {
        Rules rules = Rules.parse("language: java\nrule: {pattern: $L.size()}\nwhere: $L is no.Such", "typed.yml");

        var refusal = assertThrows(
                QueryException.class, Search.rules(rules).under(root).check()::run);

        assertTrue(
                refusal.getMessage().startsWith("typed.yml:3: where: the type `no.Such` is unknown"),
                refusal.getMessage());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE"})
    void readsABaselineAsEditorsSaveIt(String encoding) throws IOException {
        Files.writeString(
                baseline,
                "\uFEFFgreph-baseline 1\r\n\r\nsrc/A.java\tis-empty\told\ta.size() == 0",
                Charset.forName(encoding));

        assertEquals(1, check().run().accepted());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            my notes                      | line 1: this is not a baseline
            greph-baseline 3              | line 1: a baseline of format 3 needs a newer Greph
            greph-baseline 1;a b c d      | line 2: expected a path
            greph-baseline 1;<<<<<<< HEAD | line 2: a merge has left a conflict
            """)
    void refusesAndKeepsAFileThatIsNoBaseline(String lines, String message) throws IOException {
        Files.writeString(baseline, lines.replace(';', '\n'));

        assertTrue(assertThrows(IOException.class, () -> check().run())
                .getMessage()
                .contains("baseline.txt: " + message));
        assertThrows(IOException.class, () -> check().updateBaseline());
        assertEquals(lines.replace(';', '\n'), Files.readString(baseline));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            id: a;language: java;rule:;  kind: nope                     | :4: rule.kind: `nope` is not a kind
            id: a;language: java;rule:;  any:;  - kind: block;  - kid: x | :6: rule.any[1]: unknown field `kid`
            id: a;language: java;rule: {kind: block};mesage: x          | :4: unknown field `mesage`
            id: a;language: java;rule: {kind: block};---;id: b;rule: {} | :5: language: it is missing
            id: a;language: java;rule: {kind: block};fix: $B            | :4: fix: nothing binds
            id: a;language: java;rule:;  kind: block;  regex: a(         | :5: rule.regex:
            id: a;language: java;rule: {kind: block;fix: x              | :4: expected
            id: a;language: java;rule:;  kind: block;  pattern: f($A     | :5: rule.pattern: the pattern is not valid Java
            id: a;id: b                                                 | :2: the key `id` is given twice
            {id: a, language: c, rule: {kind: comment}};---;{id: a, language: c, rule: {kind: comment}} | :3: id: another rule
            """)
    void aBadRuleNamesItsFileLineAndCause(String lines, String message) throws IOException {
        Path file = Files.writeString(root.resolve("rules.yml"), lines.replace(';', '\n'));

        String refusal =
                assertThrows(QueryException.class, () -> Rules.read(file)).getMessage();

        assertTrue(refusal.startsWith(file + message), refusal);
    }
}
