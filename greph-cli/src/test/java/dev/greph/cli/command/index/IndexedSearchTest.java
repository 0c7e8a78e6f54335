package dev.greph.cli.command.index;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.cli.Commands;
import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.index.IndexCache;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An index changes how fast the answer comes, never the answer. */
@Tag("slow")
class IndexedSearchTest {
    private static final List<String> WORDS = List.of(
            "alpha",
            "Alpha",
            "ALPHA_BETA",
            "beta(x);",
            "gamma(1, 2);",
            "naïve",
            "ΛΟΓΟΣ",
            "λογος",
            "Kelvin",
            "delta\r",
            "a.b");
    private static final List<String> PATTERNS = List.of(
            "alpha",
            "ALPHA_BETA",
            "beta|gamma",
            "gam+a",
            "naïve",
            "λογος",
            "kelvin",
            "alpha.*beta",
            "(alpha)?beta",
            "del[a-z]a",
            "^beta",
            "absent",
            "a.b",
            "beta|x",
            "[A-Z]+_BETA",
            "alp(ha|ine) gam",
            "ha$",
            "}}",
            "ï",
            "[0-9],.[0-9]",
            "[(][0-9x][,)]",
            "[ΛΟ]{2}",
            "[aA][.]",
            "[Kk]e");
    private static final List<String> TEXT_COMMANDS = List.of(
            "rg -n",
            "rg -nb -i",
            "rg -c",
            "rg -c --include-zero",
            "rg --files-without-match",
            "rg -v -c",
            "rg -w -m2 -n",
            "rg -n -C1",
            "rg -uuu -n",
            "rg -L -l",
            "rg -n -g *.log",
            "rg -P -n",
            "rg --crlf -n",
            "rg -a -c",
            "rg --null-data -c",
            "rg -z -l",
            "rg -E utf-16le -l",
            "rg --stop-on-nonmatch -n",
            "grep -rnE",
            "grep -RciE",
            "grep -rLE",
            "grep -rzcE",
            "grep -rbowE",
            "greph",
            "greph -c",
            "greph -L",
            "greph --json",
            "rg --json",
            "rg --stats -c",
            "greph --hidden --no-ignore",
            "greph --in code",
            "greph --not gamma",
            "greph --rewrite x");
    private static final List<String> OTHER_COMMANDS = List.of(
            "rg --sort=path -U -n alpha\\n\\w+",
            "rg --sort=path -U -c (?s)gamma.*alpha",
            "sg -l java -p beta($A) --json=stream",
            "sg -p gamma($$$A)",
            "rg --sort=path --files",
            "rg --sort=path --files -uu",
            "greph -p beta($A) --lang java",
            "greph -c -p gamma($A,$B)",
            "greph -p beta($A) -r f($A)",
            "sg scan --inline-rules {id:\tx,language:\tjava,rule:\t{kind:\targument_list}} --report-style=short");
    private static final List<String> DIRECTORIES = List.of("", "a/", "a/b/", "c/", "c/d/e/", ".hidden/", "build/");
    private static final List<String> NAMES = List.of("f.txt", "g.txt", "A.java", "B.java", "x.log", "y.gz");

    @TempDir
    Path temporary;

    private Path root;
    private Random random;

    @BeforeEach
    void makeRoot() throws IOException {
        root = Files.createDirectories(temporary.resolve("tree/.git")).getParent();
    }

    @Test
    void suggestsTheNearestFlagOfAnIndexCommand() {
        assertTrue(run("greph-index build --syntx", true).contains("did you mean --syntax?"));
    }

    private String run(String commandLine, boolean indexed) {
        var out = new ByteArrayOutputStream();
        List<String> words = List.of(commandLine.split(" "));
        Map<String, String> environment =
                Map.of("HOME", temporary.toString(), "LC_ALL", "C.UTF-8", "GREPH_NO_INDEX", indexed ? "" : "1");
        var in = new StandardInput(InputStream.nullInputStream(), StreamKind.NULL_DEVICE);
        int status = Commands.run(
                words.get(0),
                new Invocation(
                        words.subList(1, words.size()),
                        root,
                        environment,
                        in,
                        StandardOutput.pipe(out),
                        StandardOutput.pipe(out)));
        String timings = "\"elapsed(_total)?\":\\{[^}]*}|[\\d.]+ seconds|\"bytes_printed\":\\d+";
        return out.toString(StandardCharsets.UTF_8).replaceAll(timings, "") + "[" + status + "]";
    }

    private String pick(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    private byte[] content() {
        var text = new StringBuilder("class A { void f() {\n");
        for (int lines = random.nextInt(6) == 0 ? 3000 : random.nextInt(6), left = lines; left > 0; left--) {
            boolean telling = random.nextInt(lines) < 2;
            text.append(telling ? pick(WORDS) + pick(List.of(" ", "\n")) + pick(WORDS) : "// " + "filler ".repeat(4))
                    .append('\n');
        }
        text.append(pick(List.of("}}\n", "}}", "alpha")));
        return switch (random.nextInt(14)) {
            case 0 -> text.toString().getBytes(StandardCharsets.UTF_16);
            case 1 -> text.toString().getBytes(StandardCharsets.ISO_8859_1);
            case 2 -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_8);
            case 3 -> (text + "\0").getBytes(StandardCharsets.UTF_8);
            case 4 -> new byte[0];
            default -> text.toString().getBytes(StandardCharsets.UTF_8);
        };
    }

    private void write(Path file) throws IOException {
        try (OutputStream raw = Files.newOutputStream(file);
                OutputStream out = file.toString().endsWith(".gz") ? new GZIPOutputStream(raw) : raw) {
            out.write(content());
        }
    }

    private void edit() throws IOException {
        Path directory = Files.createDirectories(root.resolve(pick(DIRECTORIES)));
        Path file = directory.resolve(pick(NAMES));
        switch (Files.exists(file) ? random.nextInt(10) : 9) {
            case 0 -> Files.delete(file);
            case 1 -> Files.move(file, directory.resolve(pick(NAMES)), StandardCopyOption.REPLACE_EXISTING);
            case 2 -> Files.writeString(file, pick(WORDS), StandardOpenOption.APPEND);
            case 3 -> editKeepingSizeAndTime(file);
            case 4 ->
                Files.writeString(
                        directory.resolve(".gitignore"), pick(List.of("*.log", "build/", "!*.log", "b", "[", "")));
            case 5 -> Files.createSymbolicLink(directory.resolve("link" + random.nextInt()), file.getFileName());
            case 6 ->
                Files.move(Files.createDirectories(root.resolve("c/d")), root.resolve("moved" + random.nextInt()));
            case 7 ->
                Files.writeString(
                        Files.createLink(root.resolve("hard" + random.nextInt()), file),
                        pick(WORDS),
                        StandardOpenOption.APPEND);
            default -> write(file);
        }
    }

    private static void editKeepingSizeAndTime(Path file) throws IOException {
        FileTime time = Files.getLastModifiedTime(file);
        if (!file.toString().endsWith(".gz")) {
            Files.writeString(
                    file,
                    Files.readString(file, StandardCharsets.ISO_8859_1).replace("class", "alpha"),
                    StandardCharsets.ISO_8859_1);
            Files.setLastModifiedTime(file, time);
        }
    }

    private String query() {
        String command = pick(TEXT_COMMANDS).replaceFirst("^rg", "rg --sort=path");
        return (random.nextInt(6) == 0 ? pick(OTHER_COMMANDS) : command + " -e " + pick(PATTERNS))
                + pick(List.of("", "", "", " a", " c a/b"));
    }

    @ParameterizedTest
    @CsvSource({"1, false", "2, false", "3, true", "4, true"})
    void agreesWithAPlainSearchAfterAnyEdits(long seed, boolean resident) throws IOException {
        random = new Random(seed);
        for (int i = 0; i < 60; i++) {
            edit();
        }
        assertTrue(run("greph-index build --syntax", true).endsWith("[0]"));
        try (IndexCache cache = IndexCache.open()) {
            IndexUse.keepIn(resident ? cache : null);
            for (int step = 0; step < 500; step++) {
                if (random.nextInt(8) == 0) {
                    edit();
                } else if (random.nextInt(40) == 0) {
                    assertTrue(run("greph-index refresh", true).endsWith("[0]"));
                }
                String query = query();
                assertEquals(run(query, false), run(query, true), "step " + step + ": " + query);
            }
            run("greph-index refresh", true);
            assertTrue(run("greph --trace-plan absent", true).matches("(?s).*plan: using the index.*skipped: [1-9].*"));
        } finally {
            IndexUse.keepIn(null);
        }
    }

    @Test
    void usesSeveralIndexesInOneSearch() throws IOException {
        for (String directory : List.of("one", "two")) {
            for (int file = 0; file < 10; file++) {
                Files.writeString(
                        Files.createDirectories(root.resolve(directory)).resolve("f" + file), "word" + file + "\n");
            }
            run("greph-index build " + directory, true);
        }
        String traced = run("greph --trace-plan word7", true);
        assertTrue(
                traced.startsWith("one/f7:1:word7\ntwo/f7:1:word7\n")
                        && traced.endsWith("skipped: 18, searched: 2\n[0]"),
                traced);
        assertEquals(2, run("greph-index list", true).lines().count() - 1);
    }

    @Test
    void aPatternWithoutALanguageSkipsFilesInEach() throws IOException {
        for (int file = 0; file < 10; file++) {
            Files.writeString(root.resolve("f" + file + ".py"), "call" + file + "(1)\n");
            Files.writeString(root.resolve("f" + file + ".js"), "call" + file + "(1);\n");
        }
        run("greph-index build", true);
        String traced = run("greph --trace-plan -l -p call7($A)", true);
        assertTrue(traced.startsWith("f7.js\nf7.py\n") && traced.endsWith("skipped: 18, searched: 2\n[0]"), traced);
    }

    @Test
    void aPatternWithoutALanguageFindsAnExtensionInCapitals() throws IOException {
        Files.writeString(root.resolve("A.JS"), "wanted(1);\n");
        Files.writeString(root.resolve("b.js"), "other(1);\n");
        run("greph-index build", true);
        assertEquals("A.JS\n[0]", run("greph -l -p wanted($A)", true));
    }

    @Test
    void searchFailsWithoutAnIndex() throws IOException {
        Files.writeString(root.resolve("f"), "word\n");
        assertEquals(
                "greph: there is no index of .; 'greph-index build' makes one\n[2]",
                run("greph-index search word", true));
        run("greph-index build --index-dir=../elsewhere", true);
        assertEquals("f:1:word\n[0]", run("greph-index --index-dir ../elsewhere search word", true));
        assertTrue(run("greph-index stats", true).matches("greph-index: there is no index of .*\n\\[2]"));
    }
}
