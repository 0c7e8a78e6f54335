package dev.greph.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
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
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What greph does that no real tool can be asked about. */
class GrephCommandTest {
    private static final String JAVA = """
            class A {
                // find it
                @Override
                void run() {
                    prepare();
                    find("find");
                }
            }
            """;

    @TempDir
    Path root;

    private String run(String... arguments) {
        var out = new ByteArrayOutputStream();
        var in = new StandardInput(InputStream.nullInputStream(), StreamKind.NULL_DEVICE);
        int status = Commands.run(
                "greph",
                new Invocation(
                        List.of(arguments), root, Map.of(), in, StandardOutput.pipe(out), StandardOutput.pipe(out)));
        return out.toString(StandardCharsets.UTF_8) + "[" + status + "]";
    }

    private static byte[] zip(String name, byte[] content) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var zip = new ZipOutputStream(bytes)) {
            zip.putNextEntry(new ZipEntry(name));
            zip.write(content);
        }
        return bytes.toByteArray();
    }

    @BeforeEach
    void writeSource() throws IOException {
        Files.writeString(root.resolve("A.java"), JAVA);
    }

    private List<JsonNode> json(String... arguments) throws IOException {
        String output = run(arguments);
        List<JsonNode> messages = new ArrayList<>();
        for (String line : output.lines().filter(each -> each.startsWith("{")).toList()) {
            messages.add(new ObjectMapper().readTree(line));
        }
        return messages;
    }

    @Test
    void refusesASedReferenceBeforeAnyFileIsWritten() throws IOException {
        assertEquals(
                "greph: \\1 in the template is no group; write $1 for the group, or add --verbatim to insert the template "
                        + "as it is\n[2]",
                run("(prepare)", "--rewrite", "\\1", "--write", "-l"));
        assertEquals(JAVA, Files.readString(root.resolve("A.java")));
    }

    @Test
    void namesTheLineOfASkipInAFileWithLoneReturns() throws IOException {
        Files.writeString(root.resolve("A.java"), JAVA.replace('\n', '\r'));

        String output = run("-p", "find($A)", "--rewrite", "1 + $A");

        assertTrue(output.startsWith("greph: A.java:6: it would add a syntax error"), output);
    }

    @Test
    void jsonGivesEachMatchWithItsCaptures() throws IOException {
        Files.writeString(root.resolve("a.js"), "é; f(f(1, 2),\n  \"x\")\n");

        JsonNode matches = json("--json", "-p", "f($A, $$$B)", "a.js").get(1).at("/data/code_matches");

        assertEquals("f(f(1, 2),\n  \"x\")", matches.at("/0/text").asText());
        assertEquals(
                "{\"offset\":6,\"line\":1,\"column\":6}",
                matches.at("/0/captures/A/range/start").toString());
        assertEquals("\"x\"", matches.at("/0/captures/B/items/0/text").asText());
        assertEquals("1", matches.at("/1/captures/A/text").asText());
    }

    @Test
    void jsonGivesARewritesEditsAndSkips() throws IOException {
        Files.writeString(root.resolve("a.js"), "f(1, 0);\nf(2, /* why */ 0);\n");

        List<JsonNode> messages = json("--json", "-p", "f($A, 0)", "-r", "g($A)", "--write", "a.js");

        assertEquals(
                "g(1)", messages.get(0).at("/data/edits/0/replacement").asText().replace(";", ""));
        assertEquals("drops_code", messages.get(0).at("/data/skips/0/reason").asText());
        assertEquals(2, messages.get(0).at("/data/skips/0/range/start/line").asInt());
        assertTrue(messages.get(0).at("/data/written").asBoolean());
        assertEquals(
                "{\"replacements\":1,\"files\":1,\"skipped\":1}",
                messages.get(1).get("data").toString());
    }

    @Test
    void stopsAfterSoManyResultsInAll() throws IOException {
        Files.writeString(root.resolve("b.js"), "f(\n1)\nz\nz\nf(2)\n");
        Files.writeString(root.resolve("c.js"), "f(3)\n");
        String more = "greph: stopped after 1 result; there are more\n[0]";

        assertEquals("b.js:1:f(\nb.js-2-1)\n" + more, run("--max-results", "1", "-C1", "f\\("));
        assertEquals("b.js:1:f(\nb.js:2:1)\n" + more, run("--max-results", "1", "-p", "f($A)"));
        assertEquals("b.js\n" + more, run("--max-results", "1", "-l", "f\\("));
        assertEquals("b.js:1:f(\nb.js:5:f(2)\nc.js:1:f(3)\n[0]", run("--max-results", "3", "f\\("));
    }

    @Test
    void cutsLongLinesAroundTheMatch() throws IOException {
        Files.writeString(root.resolve("min.js"), "é".repeat(500) + "needle" + "b".repeat(500) + "needle\nneedle!\n");

        assertEquals("1:[...] éneedlebbb [... 1 more match]\n2:needle!\n[0]", run("-M", "12", "needle", "min.js"));
        JsonNode line = json("--json", "-M", "12", "needle", "min.js").get(1).get("data");
        assertEquals("éneedlebbb", line.at("/lines/text").asText());
        assertEquals(
                1000,
                line.at("/absolute_offset").asInt()
                        + line.at("/submatches/0/start").asInt());
    }

    @Test
    void rewritesByRegionInAPom() throws IOException {
        Files.writeString(root.resolve("pom.xml"), "<!-- old -->\n<a b=\"old\">old</a>\n");

        assertEquals("1 replacement in 1 file\n[0]", run("old", "--in", "code", "--rewrite", "new", "--write"));
        assertEquals("<!-- old -->\n<a b=\"old\">new</a>\n", Files.readString(root.resolve("pom.xml")));
    }

    @Test
    void passesOverLanguagesInWhichThePatternMakesNoSense() throws IOException {
        Files.writeString(root.resolve("ci.yml"), "a: b\n");
        Files.writeString(root.resolve("package.json"), "{}\n");

        assertEquals("A.java:1\n[0]", run("-p", "find($A)", "-r", "seek($A)", "-c"));
        assertEquals(
                "greph: the pattern is not valid Java, at line 1, column 5\n    find($A\n        ^\n[2]",
                run("-p", "find($A"));
    }

    @Test
    void refusesABrokenTemplateBeforeWriting() throws IOException {
        String refusal = "greph: the template is not valid Java, at line 1, column 2\n    g($A\n     ^\n[2]";

        assertEquals(refusal, run("-p", "find($A)", "-r", "g($A", "--write"));
        assertEquals(refusal, run("-p", "absent($A)", "-r", "g($A", "--write"));
        assertEquals(refusal, run("-p", "absent($A)", "-r", "g($A", "--lang", "java"));
        assertEquals(JAVA, Files.readString(root.resolve("A.java")));
    }

    @Test
    void saysInWhichLanguageTheTemplateMissedMatches() throws IOException {
        Files.writeString(root.resolve("a.py"), "find(1)\n");

        String output = run("-p", "find($A)", "-r", "[$A for x in y]", "-c");

        assertTrue(output.contains("a.py:1\n") && output.contains("the matches in Java were left alone"), output);
    }

    @Test
    void readsLoneCarriageReturnsAndCapitalExtensions() throws IOException {
        Path file = Files.writeString(root.resolve("B.JAVA"), "class B { // c\r  int x = old(1);\r}\r");

        assertEquals("B.JAVA\n[0]", run("-p", "old($A)", "-l"));
        run("-p", "old($A)", "-r", "f(\n$A)", "--write");
        assertEquals("class B { // c\r  int x = f(\r  1);\r}\r", Files.readString(file));
    }

    @Test
    void scriptsInHtmlKeepTheirGrouping() throws IOException {
        Path file = Files.writeString(root.resolve("p.html"), "<p>é</p><script>x = 3 * add(1, 2);</script>\n");

        assertEquals("[1]", run("-p", "add($A, $B)", "-r", "'</script>'", "-q").replaceFirst(".*skipped.*\n", ""));
        run("-p", "add($A, $B)", "-r", "$A + $B", "--write");
        assertEquals("<p>é</p><script>x = 3 * (1 + 2);</script>\n", Files.readString(file));
    }

    @ParameterizedTest
    @CsvSource({
        "${0:upper}, USER_FIRSTNAME",
        "${0:lower}, user_firstname",
        "${0:capital}, User_firstName",
        "${0:camel}, userFirstName",
        "${0:snake}, user_first_name",
        "${0:kebab}, user-first-name",
        "$${0:upper}, ${0:upper}"
    })
    void textTemplatesChangeCase(String template, String expected) throws IOException {
        Path file = Files.writeString(root.resolve("a.txt"), "user_firstName");

        run("\\w+", "--rewrite", template, "--write", "a.txt");

        assertEquals(expected, Files.readString(file));
    }

    @Test
    void textRewritesSayWhatTheyCannotDo() throws IOException {
        Files.writeString(root.resolve("a.xyz"), "# old\n");

        assertTrue(run("(old)", "--rewrite", "\\1").contains("write $1"));
        assertTrue(run("(old)", "--rewrite", "${1:uper}").endsWith("snake, upper\n[2]"));
        assertEquals(
                "greph: a.xyz:1: there is no grammar to tell this file's code, comments and strings apart; skipped\n[1]",
                run("--in", "comment", "old", "--rewrite", "new", "--write", "-q"));
    }

    @Test
    void onlyAPatternThatAsksForACarriageReturnSeesIt() throws IOException {
        Files.writeString(root.resolve("a.txt"), "C:\\repos\r\n");

        assertEquals("1\n[0]", run("-c", "-F", "-x", "C:\\repos", "a.txt"));
        assertEquals("1\n[0]", run("-c", "C:\\\\repos$", "a.txt"));
        assertEquals("1\n[0]", run("-c", "s\\x0D$", "a.txt"));
        assertEquals("1\n[0]", run("-c", "(?<=o)s$", "a.txt"));
    }

    @Test
    void filtersByRegion() throws IOException {
        Files.writeString(root.resolve("notes.txt"), "find\n");
        String end =
                "greph: warning: comments and strings are unknown in these files, so all their text counts as code: "
                        + "notes.txt\n[0]";

        assertEquals("A.java:2:8:find\n" + end, run("-o", "--column", "--in", "comment", "find"));
        assertEquals("A.java:6:15:find\n" + end, run("-o", "--column", "--in", "string", "find"));
        assertEquals("A.java:6:9:find\nnotes.txt:1:1:find\n" + end, run("-o", "--column", "--in", "code", "find"));
        assertEquals("A.java:1\nnotes.txt:1\n" + end, run("-c", "--not-in", "comment", "find"));
    }

    @Test
    void showsFunctions() {
        assertEquals("A.java=4=    void run() {\nA.java:5:        prepare();\n[0]", run("--show-function", "prepare"));
        assertEquals(
                "3-    @Override\n4=    void run() {\n5:        prepare();\n6-        find(\"find\");\n7-    }\n[0]",
                run("--function-context", "prepare", "A.java"));
    }

    @Test
    void searchesNestedAndCompressedArchivesByTextAndBySyntax() throws IOException {
        byte[] jar = zip("p/B.java", JAVA.getBytes(StandardCharsets.UTF_8));
        try (var tar =
                new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(root.resolve("all.tar.gz"))))) {
            var entry = new TarArchiveEntry("lib.jar");
            entry.setSize(jar.length);
            tar.putArchiveEntry(entry);
            tar.write(jar);
            tar.closeArchiveEntry();
        }
        String expected = "all.tar.gz!/lib.jar!/p/B.java:5:        prepare();\n[0]";

        assertEquals(expected, run("--archives", "prepare", "all.tar.gz"));
        assertEquals(expected, run("--archives", "--include=B*", "-p", "prepare()"));
    }

    @Test
    void refusesArchivesNestedTooDeep() throws IOException {
        byte[] content = {'x'};
        for (int level = 0; level < 7; level++) {
            content = zip("in.zip", content);
        }
        Files.write(root.resolve("deep.zip"), content);

        assertTrue(run("--archives", "x", "deep.zip")
                .matches("(?s)greph: deep.zip: (in.zip!/){4}in.zip: archives are nested more than 5 deep\n\\[2]"));
    }

    @Test
    void rewritesOnlyWhatTheFiltersKeep() throws IOException {
        assertEquals("1 replacement in 1 file\n[0]", run("find", "--in", "code", "--rewrite", "seek", "--write"));

        assertEquals(JAVA.replace("find(", "seek("), Files.readString(root.resolve("A.java")));
    }

    @Test
    void afterACodePatternTheLetterRMeansRewrite() throws IOException {
        assertTrue(run("-p", "find($A)", "-r", "seek($A)")
                .contains("\n-        find(\"find\");\n+        seek(\"find\");\n"));

        assertEquals(JAVA, Files.readString(root.resolve("A.java")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a(b                          | greph: bad pattern: unclosed group
            --write a                    | greph: --write and --interactive need --rewrite
            -v --rewrite=b a             | greph: --rewrite cannot be combined
            -p f($A) -r g($B)            | greph: the pattern has no metavariable $B
            -p $X.size($$$) -r g($$$)    | greph: the template has a $$$ without a name
            -p $X.size($A) -r $X.g($a)   | greph: the template has $a, which is plain text, and does not use $A
            -p $X.size($A) -r $X.g("${A}") | greph: the template has ${A}, which is plain text
            -p $X.size($$$A) -r g(...)   | greph: the template has ..., which is plain text, and does not use $$$A
            -p $X.size($$$A) -r g([$$])  | greph: the template has $$, which is plain text
            -p $X.size() -r g($1)        | greph: the template has $1, which is plain text
            --rewrite=<$&> a             | greph: $& in the template is no group; write $0
            --rewrite=$<n> (?<n>a)       | greph: $<n> in the template is no group; write ${n}
            --exact -p a();b();          | greph: the pattern `a();b();` is several nodes
            --lang=lua -p f()            | greph: Lua is not supported
            --interactive --rewrite=b a  | greph: --interactive needs a terminal
            """)
    void refusesClearly(String arguments, String message) {
        String result = run(arguments.split(" "));

        assertTrue(result.startsWith(message) && result.endsWith("[2]"), result);
    }

    private String read(String name) throws IOException {
        return Files.readString(root.resolve(name), StandardCharsets.ISO_8859_1);
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(root.resolve(name), text, StandardCharsets.ISO_8859_1);
    }

    @Test
    void aFileThatTwoPathsLeadToIsRewrittenOnce() throws IOException {
        write("a", "foo\n");
        Files.createSymbolicLink(root.resolve("link"), Path.of("a"));
        assertEquals(
                "--- a/a\n+++ b/a\n@@ -1 +1 @@\n-foo\n+foo_x\n[0]", run("foo", "--rewrite=foo_x", "link", root + "/a"));
        assertEquals("1 replacement in 1 file\n[0]", run("-j1", "foo", "--rewrite=foo_x", "--write", "a", "link", "a"));
        assertEquals("foo_x\n", read("a"));
    }

    @Test
    void rewritesInANamedEncoding() throws IOException {
        write("a", "naïve foo\n");
        assertTrue(
                run("--encoding=latin1", "foo", "--rewrite=λ", "--write", "a").contains("cannot be written in"));
        run("--encoding=latin1", "foo", "--rewrite=café", "--write", "a");
        assertEquals("naïve café\n", read("a"));
    }

    @Test
    void aByteOrderMarkOutranksTheEncodingInWholeFiles() throws IOException {
        Files.writeString(root.resolve("a"), "foo\n", StandardCharsets.UTF_16);
        assertEquals("1:foo\n[0]", run("--encoding=latin1", "^foo", "--not=zzz", "a"));
    }

    @Test
    void filtersJudgeNestedMatchesOneByOne() throws IOException {
        write("k.js", "foo(() => {\n  foo(3); // skip\n});\n");
        assertEquals("k.js:1\n[0]", run("-p", "foo($A)", "-r", "bar($A)", "-m1", "-c", "k.js"));
        assertEquals("k.js:1\n[0]", run("-p", "foo($A)", "-r", "bar($A)", "--and=skip", "-c", "k.js"));
        run("-p", "foo($A)", "-r", "bar($A)", "--not=skip", "--write", "k.js");
        assertEquals("bar(() => {\n  foo(3); // skip\n});\n", read("k.js"));
    }

    @Test
    void aMultilineRewriteAddsNoLine() throws IOException {
        write("a", "a\nb\n");
        run("--multiline", "^", "--rewrite=> ", "--write", "a");
        assertEquals("> a\n> b\n", read("a"));
    }

    @Test
    void aRewriteNamesAFileOfUnknownLanguage() throws IOException {
        write("a", "foo(1)\n");
        assertEquals(
                "greph: a: its language is unknown; name it with --lang\n[2]",
                run("-p", "foo($A)", "-r", "bar($A)", "a"));
    }

    @Test
    void scriptsInHtmlHaveTheirOwnSyntax() throws IOException {
        write("h.html", "<script>\n// foo\nfoo(1)\n</script>\n");
        assertEquals("3:foo(1)\n[0]", run("-p", "foo($A)", "h.html"));
        assertEquals("2:// foo\n[0]", run("--in=comment", "foo", "h.html"));
    }

    @Test
    void aNamedBinaryFileIsListedAndCountedUnderAFilter() throws IOException {
        write("a", "foo\n\0\n");
        assertEquals("a\n[0]", run("-l", "foo", "--not=zzz", "a"));
        assertEquals("[0]", run("-q", "foo", "--not=zzz", "a"));
    }

    @Test
    void anArchiveCanBeExcludedAndOneThatIsCutOffIsReported() throws IOException {
        byte[] sound = zip("a.txt", "foo\n".getBytes(StandardCharsets.UTF_8));
        Files.write(root.resolve("z.zip"), sound);
        assertEquals("[1]", run("--archives", "--exclude=z.zip", "foo"));
        for (int length = 23; length < sound.length; length += 3) {
            Files.write(root.resolve("z.zip"), Arrays.copyOf(sound, length));
            assertTrue(run("--archives", "foo").endsWith("[2]"), length + " bytes");
        }
    }
}
