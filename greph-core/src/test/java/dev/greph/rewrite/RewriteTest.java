package dev.greph.rewrite;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.Rewrite;
import dev.greph.Search;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.files.Scope;
import dev.greph.internal.diff.Hunk;
import dev.greph.text.PatternException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RewriteTest {
    @TempDir
    Path root;

    private Rewrite code(String pattern, String template) {
        return Search.code(pattern).language(Language.JAVASCRIPT).under(files()).rewrite(template);
    }

    private Rewrite text(String regex, String template) {
        return Search.text(regex).under(files()).rewrite(template);
    }

    private Scope files() {
        return Scope.of().withWorkingDirectory(root);
    }

    private RewritePlan plan(Rewrite rewrite, byte[] content) throws IOException {
        Files.write(root.resolve("a.js"), content);
        return rewrite.plan();
    }

    private String rewritten(Rewrite rewrite, String content, Charset charset) throws IOException {
        assertEquals(List.of(), plan(rewrite, content.getBytes(charset)).apply());
        return Files.readString(root.resolve("a.js"), charset);
    }

    private String rewritten(Rewrite rewrite, String content) throws IOException {
        return rewritten(rewrite, content, StandardCharsets.UTF_8);
    }

    @Test
    void nestedMatchesAreAllRewritten() throws IOException {
        assertEquals("g(g(1)); g(h(g(2)))", rewritten(code("f($A)", "g($A)"), "f(f(1)); f(h(f(2)))"));
    }

    @Test
    void anEditThatDropsCodeIsSkippedUnlessForced() throws IOException {
        String source = "var a = 1;\nvar c = 3, d = 4;\n";
        Rewrite rewrite = code("var $A = $B", "let $A = $B");

        assertEquals(
                List.of("a.js:2: it would drop code that the pattern does not mention: `d = 4`"),
                plan(rewrite, source.getBytes(StandardCharsets.UTF_8))
                        .changes()
                        .get(0)
                        .skipped());
        assertEquals("let a = 1;\nvar c = 3, d = 4;\n", rewritten(rewrite, source));
        assertEquals("let a = 1;\nlet c = 3\n", rewritten(rewrite.forced(), source));
    }

    @Test
    void anEditThatAddsASyntaxErrorIsSkipped() throws IOException {
        assertEquals("throw 1;\nx = f(2);\n", rewritten(code("f($A)", "throw $A"), "f(1);\nx = f(2);\n"));
    }

    @Test
    void aRepeatedCallGetsOneWarning() throws IOException {
        Rewrite rewrite = code("blank($S)", "!$S || $S.empty");

        List<String> warnings = plan(rewrite, "blank(a);\nblank(b());\nblank(c());".getBytes(StandardCharsets.UTF_8))
                .warnings();

        assertEquals(1, warnings.size());
        assertTrue(warnings.get(0).endsWith("a.js:2"), warnings.get(0));
        assertEquals(
                List.of(),
                plan(rewrite, "blank(a.b)".getBytes(StandardCharsets.UTF_8)).warnings());
    }

    @Test
    void editsThatMultiplyEndAtALimitThatIsNamed() throws IOException {
        byte[] source = ("f(".repeat(40) + "1" + ")".repeat(40)).getBytes(StandardCharsets.UTF_8);

        FileChange change = plan(code("f($A)", "[$A, $A]"), source).changes().get(0);

        assertEquals(11, change.replacements());
        assertTrue(change.skips().stream().allMatch(skip -> skip.reason() == Skip.Reason.LIMIT));
    }

    @Test
    void insertedLinesFollowTheFile() throws IOException {
        assertEquals(
                "{\r\n\tif (a) {\r\n\t\tg(1);\r\n\t}\r\n}",
                rewritten(code("f($A);", "if (a) {\n    g($A);\n}"), "{\r\n\tf(1);\r\n}"));
    }

    @Test
    void anUnboundNameIsAnError() {
        assertThrows(QueryException.class, () -> code("f($A)", "g($B)"));
        assertThrows(PatternException.class, () -> text("(a)", "$1x"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1"})
    void everythingOutsideTheEditsIsKept(String encoding) throws IOException {
        Charset charset = Charset.forName(encoding);
        String mark = encoding.startsWith("UTF") ? "\uFEFF" : "";

        for (Rewrite rewrite : List.of(code("f($A)", "g($A)"), text("^f\\((?<n>.)", "g($n"))) {
            assertEquals(mark + "g(1); // é\r\ng(2)", rewritten(rewrite, mark + "f(1); // é\r\nf(2)", charset));
        }
    }

    @Test
    void binaryFilesAreLeftAlone() throws IOException {
        assertEquals("a\0", rewritten(text("a", "b"), "a\0"));
    }

    @Test
    void aFileThatHasChangedIsLeftAloneAndReported() throws IOException {
        RewritePlan plan = plan(code("f($A)", "g($A)"), "f(1)".getBytes(StandardCharsets.UTF_8));
        Files.writeString(root.resolve("a.js"), "f(2)");

        assertEquals(1, plan.apply().size());

        assertEquals("f(2)", Files.readString(root.resolve("a.js")));
        assertArrayEquals(new String[] {"a.js"}, root.toFile().list());
    }

    @Test
    void permissionsAndLinksAreKept() throws IOException {
        Path target = Files.writeString(root.resolve("target.js"), "f(1)");
        Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rwxr-x---"));
        Path link = Files.createSymbolicLink(root.resolve("link.js"), target);

        Search.code("f($A)").under(link).rewrite("g($A)").plan().apply();

        assertTrue(Files.isSymbolicLink(link));
        assertEquals("g(1)", Files.readString(target));
        assertEquals("rwxr-x---", PosixFilePermissions.toString(Files.getPosixFilePermissions(target)));
    }

    @Test
    void aDiffMarksAMissingFinalNewline() throws IOException {
        assertEquals(
                "--- a/a.js\n+++ b/a.js\n@@ -1,2 +1,2 @@\n x\n-f(1)\n\\ No newline at end of file\n+g(1)\n\\ No newline at end of file\n",
                plan(code("f($A)", "g($A)"), "x\nf(1)".getBytes(StandardCharsets.UTF_8))
                        .diff());
    }

    /** The larger size takes the linear diff. */
    @ParameterizedTest
    @ValueSource(ints = {12, 20_000})
    void hunksTurnTheOldTextIntoTheNew(int size) {
        var random = new Random(16);
        for (int round = 0; round < 20_000 / size; round++) {
            List<String> old = random.ints(random.nextInt(size) + size / 2, 0, size)
                    .mapToObj(line -> line + "\n")
                    .toList();
            String fresh = old.stream()
                    .map(line ->
                            List.of(line, line, "", "n" + line, line + line).get(random.nextInt(5)))
                    .collect(Collectors.joining());
            var patched = new StringBuilder();
            int at = 0;
            for (Hunk hunk : Hunk.between(
                    String.join("", old).getBytes(StandardCharsets.UTF_8), fresh.getBytes(StandardCharsets.UTF_8), 1)) {
                old.subList(at, hunk.oldStart()).forEach(patched::append);
                hunk.lines().stream()
                        .filter(line -> line.charAt(0) != '-')
                        .forEach(line -> patched.append(line.substring(1)));
                at = hunk.oldStart() + hunk.oldLength();
            }

            assertEquals(fresh, patched + String.join("", old.subList(at, old.size())));
        }
    }
}
