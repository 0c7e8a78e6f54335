package dev.greph.rewrite;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.Search;
import dev.greph.code.Region;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.text.PatternException;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A rewrite with default settings changes nothing but its matches. */
class HarmlessRewriteTest {
    @TempDir
    Path root;

    private Path write(String name, String content) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), content);
    }

    @Test
    void versionControlIsRewrittenOnlyWhereAPathNamesIt() throws IOException {
        Path head = write(".git/HEAD", "old");
        Path link = write("module/.git", "gitdir: old");
        Path bare = write("mirror/HEAD", "old");
        write("mirror/objects/a", "");
        write("mirror/refs/a", "");
        Path workflow = write(".github/ci.yml", "old");
        Files.createSymbolicLink(root.resolve("shortcut"), head.getParent());

        Scope everything = Scope.of(root).withHidden(true).withLinksFollowed(true);
        RewritePlan plan = Search.text("old").under(everything).rewrite("new").plan();

        assertEquals(
                List.of(workflow), plan.changes().stream().map(FileChange::path).toList());
        for (Path named : List.of(head.getParent(), link, bare)) {
            assertEquals(
                    1,
                    Search.text("old")
                            .under(named)
                            .rewrite("new")
                            .plan()
                            .changes()
                            .size());
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '§', textBlock = """
            A.java ¦ COMMENT ¦ TODO.*       ¦ DONE  ¦ /* TODO x */ class A {}    ¦ /* DONE*/ class A {}
            A.java ¦ COMMENT ¦ TODO (.*)    ¦ $1!   ¦ /* TODO x*/ /* TODO y*/    ¦ /* x!*/ /* y!*/
            A.java ¦ COMMENT ¦ /\\*.*\\*/   ¦ §§    ¦ /* a */class A {}/* b */   ¦ class A {}
            A.java ¦ COMMENT ¦ TODO.*A      ¦ DONE  ¦ /* TODO */ class A {}      ¦ /* TODO */ class A {}
            A.java ¦ COMMENT ¦ x            ¦ */    ¦ /* x y */ class A {}       ¦ /* x y */ class A {}
            A.java ¦ COMMENT ¦ x \\*/       ¦ y     ¦ /* x */ class A {}         ¦ /* x */ class A {}
            a.py   ¦ STRING  ¦ old.*        ¦ new   ¦ u = "old/x"; launch()      ¦ u = "new"; launch()
            a.py   ¦ STRING  ¦ "(.*)"       ¦ '$1'  ¦ f("a", "b")                ¦ f('a', 'b')
            a.py   ¦ STRING  ¦ is           ¦ it's  ¦ f('is', "is")              ¦ f('is', "it's")
            a.py   ¦ CODE    ¦ f.*          ¦ g()   ¦ f(1)# f                    ¦ g()# f
            a.js   ¦ STRING  ¦ a.*          ¦ z     ¦ x = `ab${a}ac`;            ¦ x = `z${a}z`;
            a.html ¦ COMMENT ¦ TODO.*       ¦ DONE  ¦ <script>/*TODO*/</script>  ¦ <script>/*DONE*/</script>
            a.lua  ¦ COMMENT ¦ TODO.*       ¦ DONE  ¦ --[[ TODO ]] f("TODO")     ¦ --[[ DONE]] f("TODO")
            """)
    void aMatchStaysWithinItsRegion(
            String name, Region region, String regex, String template, String before, String after) throws IOException {
        Path file = write(name, before);

        Search.text(regex).in(region).under(root).rewrite(template).plan().apply();

        assertEquals(after, Files.readString(file));
    }

    @Test
    void aSearchNamesTheFilesWhoseCommentsAreUnknown() throws IOException {
        write("a.xyz", "# TODO");
        write("b.xyz", "no match");

        List<String> warnings = Search.text("TODO")
                .in(Region.COMMENT)
                .under(root)
                .run(() -> file -> file.matches().isEmpty())
                .warnings();

        assertEquals(1, warnings.size());
        assertTrue(warnings.get(0).endsWith("a.xyz"), warnings.get(0));
    }

    @Test
    void aGroupInTheStyleOfSedIsRefused() {
        String message = assertThrows(
                        PatternException.class, () -> Search.text("(a)").rewrite("\\1"))
                .getMessage();

        assertTrue(message.contains("$1") && message.contains("--verbatim"), message);
    }

    @Test
    void theSecondByteOfACharacterIsNotRewritten() throws IOException {
        Charset shiftJis = Charset.forName("Shift_JIS");
        Path file = Files.write(root.resolve("a.txt"), "表示 C:\\dir".getBytes(shiftJis));

        RewritePlan plan = Search.literal("\\").under(root).rewrite("/").plan();
        plan.apply();

        assertArrayEquals("表示 C:/dir".getBytes(shiftJis), Files.readAllBytes(file));
        assertEquals(
                Skip.Reason.SPLITS_CHARACTER,
                plan.changes().get(0).skips().get(0).reason());
    }

    @Test
    void aFileWithOtherHardLinksIsLeftAloneAndReported() throws IOException {
        Path file = write("in/a.txt", "old");
        Files.createLink(root.resolve("b.txt"), file);

        List<FileProblem> problems =
                Search.text("old").under(file).rewrite("new").plan().apply();

        assertEquals("old", Files.readString(file));
        assertTrue(problems.get(0).reason().contains("hard links"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"rw-r-----", "rw-r--r--", "rw-------"})
    void aFileDoesNotGainItsDirectorysDefaultAcl(String permissions) throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/setfacl")));
        Path file = Files.setPosixFilePermissions(
                write("a.txt", "an old text"), PosixFilePermissions.fromString(permissions));
        assumeTrue(run("setfacl", "-d", "-m", "u:12345:rw", root.toString()).isEmpty());
        String before = run("getfacl", "-p", file.toString());

        assertEquals(
                List.of(), Search.text("old ").under(root).rewrite("").plan().apply());

        assertEquals("an text", Files.readString(file));
        assertEquals(before, run("getfacl", "-p", file.toString()));
        assertArrayEquals(new String[] {"a.txt"}, root.toFile().list());
    }

    private static String run(String... command) throws IOException {
        Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
        return new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }
}
