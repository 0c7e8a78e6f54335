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
import dev.greph.code.QueryException;
import dev.greph.code.Severity;
import dev.greph.files.Scope;
import dev.greph.text.SearchOptions;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckTest extends CheckFixture {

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
        GitDirectory.init(root);
        write("src/b,c.java", "void f() { log(5 %\n2); }\n");
        Search inDirectory = Search.rules(RULES).under(Scope.of().withWorkingDirectory(root.resolve("src")));

        assertEquals("""
                ::warning file=src/A.java,line=2,endLine=2,col=28,endColumn=40,title=is-empty::Use a.isEmpty()%0AIt says what is meant.
                ::notice file=src/b%2Cc.java,line=2,endLine=3,title=no-log::Logs 5 %25%0A2
                """, inDirectory.check().run().githubAnnotations());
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
        GitDirectory.init(root);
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
    void reportsAndFixesWhatAChangeCreatesOnAnUntouchedLine() throws IOException {
        Rules rules = Rules.parse("""
                language: java
                rule: {pattern: $L.lock();, not: {precedes: {pattern: $L.unlock();, stopBy: end}}}
                fix: $L.tryLock();
                """, "lock.yml");
        String code = "void old() {\nl.lock();\n}\nvoid f() {\nl.lock();\nwork();\nl.unlock();\n}\n";
        write("src/A.java", code);
        GitDirectory.init(root).commit();
        write("src/A.java", "int added;\n" + code.replace("l.unlock();\n", ""));

        assertEquals(List.of("src/A.java:7"), places(changed(rules).run()));
        assertEquals(1, changed(rules).fix().plan().changes().get(0).replacements());
    }

    @Test
    void reportsWhatAMoveBringsUnderARule() throws IOException {
        Rules rules = Rules.parse("{language: java, files: ['src/**'], rule: {pattern: $L.size()}}", "r.yml");
        write("test/B.java", COPY);
        GitDirectory repo = GitDirectory.init(root);
        repo.commit();
        repo.git("mv test/B.java src/B.java");
        repo.git("mv src/A.java src/C.java");

        assertEquals(List.of("src/B.java:2"), places(changed(rules).run()));
    }

    @Test
    void reportsWhatAChangedTypeCreatesInAnotherFile() throws IOException {
        GitDirectory repo = GitDirectory.init(root)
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
        GitDirectory repo = GitDirectory.init(root)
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
