package dev.greph.rewrite;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.CodeQuery;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.RuleSet;
import dev.greph.files.FileWalk;
import dev.greph.text.PatternException;
import dev.greph.text.TextQuery;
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

class RewriterTest {
    @TempDir
    Path root;

    private static Rewriter code(String pattern, String template) {
        return Rewriter.code(RuleSet.of(CodeQuery.builder(Language.JAVASCRIPT)
                .pattern(pattern)
                .rewrite(template)
                .build()));
    }

    private RewritePlan plan(Rewriter rewriter, byte[] content) throws IOException {
        Files.write(root.resolve("a.js"), content);
        return rewriter.plan(FileWalk.builder().workingDirectory(root).build());
    }

    private String rewritten(Rewriter rewriter, String content, Charset charset) throws IOException {
        assertEquals(List.of(), plan(rewriter, content.getBytes(charset)).apply());
        return Files.readString(root.resolve("a.js"), charset);
    }

    private String rewritten(Rewriter rewriter, String content) throws IOException {
        return rewritten(rewriter, content, StandardCharsets.UTF_8);
    }

    @Test
    void nestedMatchesAreAllRewritten() throws IOException {
        assertEquals("g(g(1)); g(h(g(2)))", rewritten(code("f($A)", "g($A)"), "f(f(1)); f(h(f(2)))"));
    }

    @Test
    void anEditThatDropsCodeIsSkippedUnlessForced() throws IOException {
        String source = "var a = 1;\nvar c = 3, d = 4;\n";
        Rewriter rewriter = code("var $A = $B", "let $A = $B");

        assertEquals(
                List.of("a.js:2: it would drop code that the pattern does not mention"),
                plan(rewriter, source.getBytes(StandardCharsets.UTF_8))
                        .changes()
                        .get(0)
                        .skipped());
        assertEquals("let a = 1;\nvar c = 3, d = 4;\n", rewritten(rewriter, source));
        assertEquals("let a = 1;\nlet c = 3\n", rewritten(rewriter.forced(), source));
    }

    @Test
    void anEditThatAddsASyntaxErrorIsSkipped() throws IOException {
        assertEquals("return 1;\nx = f(2);\n", rewritten(code("f($A)", "return $A"), "f(1);\nx = f(2);\n"));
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
        assertThrows(PatternException.class, () -> Rewriter.text(TextQuery.regex("(a)"), "$1x"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "ISO-8859-1"})
    void everythingOutsideTheEditsIsKept(String encoding) throws IOException {
        Charset charset = Charset.forName(encoding);
        String mark = encoding.startsWith("UTF") ? "\uFEFF" : "";

        for (Rewriter rewriter :
                List.of(code("f($A)", "g($A)"), Rewriter.text(TextQuery.regex("^f\\((?<n>.)"), "g($n"))) {
            assertEquals(mark + "g(1); // é\r\ng(2)", rewritten(rewriter, mark + "f(1); // é\r\nf(2)", charset));
        }
    }

    @Test
    void binaryFilesAreLeftAlone() throws IOException {
        assertEquals("a\0", rewritten(Rewriter.text(TextQuery.literal("a"), "b"), "a\0"));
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

        code("f($A)", "g($A)").plan(FileWalk.of(link)).apply();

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
