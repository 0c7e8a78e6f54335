package dev.greph.cli.serve.mcp;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("slow")
class ToolsTest {
    private static final String JAVA = """
            import java.util.List;
            class A {
                // jobs.size() == 0
                boolean idle(List<String> jobs) { return jobs.size() == 0; }
            }
            """;

    private Path root;
    private Session session;

    @BeforeEach
    void start(@TempDir Path directory) throws IOException {
        root = Files.createDirectory(directory.toRealPath().resolve("root"));
        session = new Session(root, "--write");
    }

    @AfterEach
    void stop() throws Exception {
        session.close();
    }

    private Path write(String name, String content) throws IOException {
        return Session.write(root.resolve(name), content);
    }

    private static void assertJson(String expected, Object actual) {
        assertEquals(expected.replace('\'', '"'), actual.toString());
    }

    @Test
    void findsLinesHoweverTheFileIsSaved() throws IOException {
        String text = "one\r\n\u00e9 Needle\r\nthree";
        write("a.txt", "\uFEFF" + text);
        Files.write(root.resolve("b.txt"), text.getBytes(StandardCharsets.UTF_16));

        JsonNode answer = session.call("search_text", "pattern", "needle$", "ignore_case", true, "context", 2);

        String rest = "'line':2,'column':3,'text':'\u00e9 Needle','before':['one'],'after':['three']}";
        assertJson("{'results':[{'path':'a.txt'," + rest + ",{'path':'b.txt'," + rest + "]}", answer);
    }

    @Test
    void narrowsText() throws IOException {
        write("src/A.java", JAVA);
        write("src/b.txt", "jobs.size()\n");
        write(".hidden", "jobs.size()\n");
        write("data.bin", "\0jobs.size()\n");

        assertEquals(
                List.of("3"),
                session.each("line", "search_text", "pattern", "size()", "literal", true, "in", "comment"));
        assertEquals(List.of("2", "1"), session.each("count", "search_text", "pattern", "size", "files_only", true));
        assertEquals(
                List.of("src/b.txt"),
                session.each("path", "search_text", "pattern", "size", "globs", List.of("src/*.txt")));
        assertEquals(
                ".hidden",
                session.each("path", "search_text", "pattern", "size", "hidden", true)
                        .get(0));
        assertEquals(List.of("2"), session.each("last_line", "search_text", "pattern", ";\\nclass", "multiline", true));
    }

    @Test
    void pagesOfAnySizeGiveEachResultOnce() throws IOException {
        var random = new Random(7);
        List<String> names = List.of("a", "a-b", "a.b", "B", "\u00e9", "z");
        int total = 0;
        for (int i = 0; i < 30; i++) {
            String directory = random.ints(random.nextInt(3), 0, names.size())
                    .mapToObj(name -> names.get(name) + "/")
                    .collect(Collectors.joining());
            int lines = random.nextInt(4);
            write(
                    directory + names.get(random.nextInt(names.size())) + i + ".java",
                    "class A {\n" + "int a = f(1);\n".repeat(lines) + "}");
            total += lines;
        }
        Files.createDirectories(root.resolve("z"));
        Files.createDirectories(root.resolve("a"));
        List<String> overlapping = List.of("z", ".", "a", "z");
        for (List<Object> call : List.<List<Object>>of(
                List.of("search_text", "pattern", "f\\("),
                List.of("search_text", "pattern", "f\\(", "paths", overlapping),
                List.of("search_code", "pattern", "f($A)", "paths", overlapping),
                List.of("preview_rewrite", "pattern", "f($A)", "replacement", "g($A)"))) {
            List<JsonNode> whole = pages(call, 1000);
            assertEquals(total, new HashSet<>(whole).size());
            assertEquals(total, whole.size());
            assertEquals(whole, pages(call, 1));
            assertEquals(whole, pages(call, 7));
        }
    }

    private List<JsonNode> pages(List<Object> call, int limit) throws IOException {
        List<Object> arguments = new ArrayList<>(call.subList(1, call.size()));
        arguments.addAll(List.of("limit", limit));
        return session.all((String) call.get(0), arguments.toArray());
    }

    @Test
    void aCursorOutlivesChangesToEarlierFiles() throws IOException {
        write("a", "x\nx\n");
        write("b", "x\n");
        String cursor = session.call("search_text", "pattern", "x", "limit", 2)
                .get("next_cursor")
                .asText();
        Files.delete(root.resolve("a"));

        assertEquals(List.of("b"), session.each("path", "search_text", "pattern", "x", "cursor", cursor));
        assertTrue(
                session.failure("search_text", "pattern", "y", "cursor", cursor).contains("cursor"));
    }

    /** The session checks the size of every answer. */
    @Test
    void answersStaySmallForHugeLinesAndCaptures() throws IOException {
        String noise = "\"\\\u0001".repeat(2000);
        write("min.txt", (noise + "needle" + noise + "\n").repeat(60));
        write("big.js", "f(" + "'\\\\',".repeat(20_000) + "1);\n");
        write("wide.js", "g(" + ("'" + "\\\\".repeat(2000) + "',").repeat(79) + "1);\n");
        String manyCaptures =
                IntStream.range(0, 80).mapToObj(i -> "$A" + i).collect(Collectors.joining(",", "g(", ")"));

        List<JsonNode> lines = session.all("search_text", "pattern", "needle", "context", 10, "limit", 1000);
        assertEquals(60, lines.size());
        assertEquals(6001, lines.get(0).get("column").asInt());
        assertTrue(
                lines.stream().allMatch(line -> line.get("text").asText().contains("needle") && line.has("text_cut")));
        assertTrue(session.call("search_code", "pattern", "f($$$A)")
                .at("/results/0/captures/A/items_cut")
                .asBoolean());
        assertTrue(session.call("search_code", "pattern", manyCaptures)
                .at("/results/0/captures_cut")
                .asBoolean());
        assertTrue(session.call("preview_rewrite", "pattern", "f($$$A)", "replacement", "h($$$A)")
                .at("/results/0/replacement_cut")
                .asBoolean());
        assertTrue(session.failure("search_text", "pattern", "x".repeat(100_000) + "(")
                .startsWith("bad pattern"));
    }

    @Test
    void findsCodeWithItsCapturesAndTypes() throws IOException {
        write("A.java", JAVA);

        JsonNode found =
                session.call("search_code", "pattern", "$L.size() == 0", "where", List.of("$L is java.util.List"));

        assertEquals(1, found.get("results").size());
        assertEquals("jobs", found.at("/results/0/captures/L/text").asText());
        assertEquals(4, found.at("/results/0/range/start/line").asInt());
    }

    @Test
    void outlinesAFile() throws IOException {
        write("A.java", JAVA);
        write("a.txt", JAVA);

        assertEquals(List.of("A", "idle"), session.each("name", "outline", "path", "A.java", "limit", 1));
        assertEquals(
                List.of("import", "class", "method"), session.each("type", "outline", "path", ".", "imports", true));
        assertEquals("a.txt: there is no grammar for its language", session.failure("outline", "path", "a.txt"));
    }

    @Test
    void explainsAPattern() throws IOException {
        write("A.java", JAVA);

        assertTrue(session.call("explain_pattern", "pattern", "f($A)", "language", "java")
                .toString()
                .contains("method_invocation"));
        assertTrue(session.call("explain_pattern", "pattern", "$L.size() == 1", "path", "A.java", "line", 4)
                .toString()
                .contains("Line 4 of A.java: no match"));
    }

    @Test
    void previewsAndThenAppliesARewrite() throws IOException {
        Path file = write("A.java", JAVA);
        String pattern = "$L.size() == 0";

        JsonNode preview = session.call("preview_rewrite", "pattern", pattern, "replacement", "$L.isEmpty()");
        assertEquals("jobs.isEmpty()", preview.at("/results/0/replacement").asText());
        assertJson("{'replacements':1,'files':1,'skipped':0}", preview.get("summary"));
        session.failure("apply_rewrite", "pattern", pattern, "replacement", "$L.isEmpty()", "expected_replacements", 2);
        assertEquals(JAVA, Files.readString(file));

        JsonNode applied = session.call(
                "apply_rewrite", "pattern", pattern, "replacement", "$L.isEmpty()", "expected_replacements", 1);
        assertJson("[{'path':'A.java','replacements':1,'skipped':0}]", applied.get("results"));
        session.call("apply_rewrite", "kind", "text", "pattern", "class (\\w)", "replacement", "class ${1}B");
        assertEquals(
                JAVA.replace("return jobs.size() == 0", "return jobs.isEmpty()").replace("class A", "class AB"),
                Files.readString(file));
    }

    @Test
    void offersNoWritingUnlessAllowed() throws Exception {
        try (var readOnly = new Session(root)) {
            assertFalse(readOnly.client.listTools().list().tools().stream()
                    .anyMatch(tool -> tool.name().equals("apply_rewrite")));
        }
    }

    @Test
    void namesWhatIsWrongWithTheArguments() throws IOException {
        assertEquals("pattern must be a string", session.failure("search_text"));
        assertEquals(
                "limit must be a whole number from 1 to 1000",
                session.failure("search_text", "pattern", "x", "limit", 0));
        assertTrue(session.failure("search_text", "query", "x").contains("it takes pattern, "));
        assertEquals(
                "gone: No such file or directory",
                session.failure("search_text", "pattern", "x", "paths", List.of("gone")));
        assertEquals(
                "there is no language cobol", session.failure("search_code", "pattern", "f()", "language", "cobol"));
        assertEquals(
                "word needs the kind text",
                session.failure("preview_rewrite", "pattern", "x", "replacement", "y", "word", true));
        assertFalse(session.failure("search_text", "pattern", "x", "globs", List.of("a["))
                .isEmpty());
        assertFalse(session.failure("search_text", "pattern", "x", "paths", List.of("a\0b"))
                .isEmpty());
        assertFalse(
                session.failure("search_text", "pattern", "x", "cursor", "?").isEmpty());
        assertEquals(".: a baseline is a file, and this is a directory", session.failure("check", "baseline", "."));
    }

    private void writeSymbols() throws IOException {
        write("src/p/Bag.java", "package p;\npublic class Bag {\n    public int size() { return 0; }\n}\n");
        write(
                "src/p/User.java",
                "package p;\nclass User extends Bag {\n    int a = new Bag().size();\n    int b = \"\".length() + size();\n"
                        + "    int c = java.util.List.of().size();\n}\n");
    }

    @Test
    void findsTheUsesAndSubtypesOfASymbolPageByPage() throws IOException {
        writeSymbols();

        assertEquals(
                List.of("3", "4"),
                session.each(
                        "line",
                        "find_uses",
                        "symbol",
                        "p.Bag#size()",
                        "limit",
                        1,
                        "paths",
                        List.of("src/p/User.java")));
        assertEquals(
                List.of("src/p/User.java"), session.each("path", "find_uses", "symbol", "p.Bag", "subtypes", true));
    }

    @Test
    void renamesASymbolAndVerifiesARewrite() throws IOException {
        writeSymbols();
        Object[] rename = {"kind", "symbol", "pattern", "p.Bag", "replacement", "Sack"};

        assertTrue(session.each("moved_to", "preview_rewrite", rename).contains("src/p/Sack.java"));
        assertTrue(session.failure("apply_rewrite", "kind", "symbol", "pattern", "p.Bag", "replacement", "User")
                .startsWith("the rewrite is refused"));
        assertTrue(session.failure("apply_rewrite", "pattern", "new Bag()", "replacement", "new Bag(1)", "verify", true)
                .contains("src/p/User.java"));
        assertEquals(
                2, session.call("apply_rewrite", rename).at("/summary/files").asInt());
        assertTrue(Files.readString(root.resolve("src/p/User.java")).contains("extends Sack"));
        assertTrue(Files.exists(root.resolve("src/p/Sack.java")));
    }

    @Test
    void runsTheProjectsRules() throws IOException {
        write("sgconfig.yml", "ruleDirs: [rules]\n");
        write(
                "rules/eval.yml",
                "{id: no-eval, language: js, severity: error, message: No $A, rule: {pattern: eval($A)}}");
        write("a.js", "eval(a);\neval(b);\n");
        write("b.js", "eval(c);\n");
        write("clean/c.js", "f();\n");

        assertEquals(List.of("No a", "No b", "No c"), session.each("message", "check", "limit", 1));
        assertJson(
                "{'passed':false,'text':'3 findings: 3 errors'}",
                session.call("check").get("summary"));
        assertTrue(session.call("check", "paths", List.of("clean"))
                .at("/summary/passed")
                .asBoolean());
    }
}
