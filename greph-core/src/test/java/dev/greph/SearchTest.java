package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.Region;
import dev.greph.files.FileProblem;
import dev.greph.files.Globs;
import dev.greph.files.Scope;
import dev.greph.internal.files.charset.Encodings;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.RewritePlan;
import dev.greph.rewrite.Skip;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextMatch;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchTest {
    private static final String LOCKS = """
            class A {
                // lock the mutex first
                void f() {
                    mutex.lock();
                    mutex.unlock();
                    log("lock the mutex");
                    door.lock();
                }
            }
            """;

    @TempDir
    Path root;

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(root.resolve(name).getParent());
        return Files.writeString(root.resolve(name), text);
    }

    private static List<Integer> lines(Search search) {
        return search.list().stream().map(Match::lineNumber).toList();
    }

    private static List<String> texts(Search search) {
        return search.list().stream().map(Match::text).toList();
    }

    @Test
    void combinesPatternsAndRegions() throws IOException {
        write("A.java", LOCKS);
        Search lock = Search.text("lock").under(root);

        assertEquals(List.of(2, 4, 5, 6, 7), lines(lock));
        assertEquals(List.of(2, 4, 6), lines(lock.and("mutex").not("unlock")));
        assertEquals(List.of(4), lines(lock.and("mutex").not("unlock").in(Region.CODE)));
        assertEquals(List.of(2, 6), lines(lock.notIn(Region.CODE)));
        assertEquals(List.of(), lines(lock.not("door").perFile()));
        assertEquals(List.of(7), lines(Search.code("$X.lock()").not("mutex").under(root)));
    }

    @Test
    void filtersWithAFunctionOfTheMatch() {
        Search search = Search.code("$X.lock()").language(Language.JAVA).over(LOCKS);

        assertEquals(
                List.of(7),
                lines(search.filter(match -> match.capture("X").text().equals("door"))));
    }

    @Test
    void passesOnWhatAFilterThrows() throws IOException {
        write("A.java", LOCKS);
        Search search = Search.text("lock").under(root).filter(match -> {
            throw new ArithmeticException("mine");
        });

        assertEquals(
                "mine", assertThrows(ArithmeticException.class, search::list).getMessage());
        assertEquals(
                "mine", assertThrows(ArithmeticException.class, search::count).getMessage());
    }

    private static String rewritten(Rewrite rewrite) {
        return new String(rewrite.plan().changes().get(0).result(), StandardCharsets.UTF_8);
    }

    @Test
    void aReplacerHasTheGuaranteesOfATemplate() {
        Search search = Search.code("not($C)").over(Document.of("a.js", "x = not(a && not(b)).y + not(ab);\n"));

        assertEquals("x = (!(a && !b)).y + !ab;\n", rewritten(search.rewrite("!$C")));
        assertEquals(
                rewritten(search.rewrite("!$C")),
                rewritten(search.rewrite(match -> "!" + match.capture("C").text())));
        assertEquals(
                Skip.Reason.SYNTAX_ERROR,
                search.rewrite(match -> "(")
                        .plan()
                        .changes()
                        .get(0)
                        .skips()
                        .get(0)
                        .reason());
    }

    @Test
    void rewritesTextWithAFunctionAndKeepsTheEncoding() throws IOException {
        Path file = Files.writeString(root.resolve("a.txt"), "1 and 20\r\n", StandardCharsets.UTF_16);
        Rewrite doubling = Search.text("\\d+")
                .over(Document.read(file))
                .rewrite(match -> 2 * Integer.parseInt(match.text()) + "$1");

        assertEquals(List.of(), doubling.plan().apply());
        assertEquals("2$1 and 40$1\r\n", Files.readString(file, StandardCharsets.UTF_16));
    }

    @Test
    void readsGroupsOnDemand() {
        List<Match> matches =
                Search.text("(?<key>\\w+)=(\\d+)?").over("a=1\r\nb=\r\n").list();

        assertEquals("b", matches.get(1).group("key").orElseThrow().text());
        assertEquals("1", matches.get(0).group(2).orElseThrow().text());
        assertEquals(Optional.empty(), matches.get(1).group(2));
        assertEquals("b=", matches.get(1).line());
        assertThrows(NoSuchElementException.class, () -> matches.get(0).group(3));
    }

    @Test
    void searchesTextBytesAndOtherFileSystems() throws IOException {
        assertEquals(List.of("é1"), texts(Search.text("é\\d").over("aé1")));
        assertEquals(List.of("é1"), texts(Search.text("é\\d").over("aé1".getBytes(StandardCharsets.UTF_16))));
        try (FileSystem zip = FileSystems.newFileSystem(root.resolve("a.zip"), Map.of("create", "true"))) {
            Path file =
                    Files.writeString(Files.createDirectory(zip.getPath("/p")).resolve("A.java"), LOCKS);

            assertEquals(
                    file,
                    Search.code("door.lock()")
                            .under(zip.getPath("/"))
                            .first()
                            .orElseThrow()
                            .path());
            try (var lines = Search.text("door").under(zip.getPath("/")).lines()) {
                assertEquals(List.of(file), lines.map(TextMatch::path).toList());
            }
        }
    }

    @Test
    void looksIntoArchivesAndCompressedFiles() throws IOException {
        try (var jar = new ZipOutputStream(Files.newOutputStream(root.resolve("lib.jar")))) {
            for (String name : List.of("p/A.java", "p/notes.txt")) {
                jar.putNextEntry(new ZipEntry(name));
                jar.write(LOCKS.getBytes(StandardCharsets.UTF_8));
            }
        }
        try (var gzip = new GZIPOutputStream(Files.newOutputStream(root.resolve("log.gz")))) {
            gzip.write("a door\n".getBytes(StandardCharsets.UTF_8));
        }
        Scope javaFiles =
                Scope.of().withWorkingDirectory(root).withArchives(true).withGlobs(Globs.of("*.java"));

        assertEquals(
                "[lib.jar!/p/A.java:7:9: door]",
                Search.text("door").under(javaFiles).list().toString());
        assertEquals(List.of("a door"), texts(Search.text("a door").under(root).decompress(true)));
    }

    @Test
    void keepsTheFirstResultsUnderALimit() throws IOException {
        for (int i = 10; i < 90; i++) {
            write(i / 10 + "/" + i + ".txt", "n" + i + " n" + i + "\nn" + i + "\n");
        }
        Search search = Search.text("n\\d+").under(Scope.of(root).withThreads(4));

        assertEquals(search.list().subList(0, 100), search.limit(100).list());
        assertEquals(80, search.options(SearchOptions.defaults().withLimit(1)).count());
        try (var lines = search.limit(3).lines();
                var paths = search.limit(3).paths()) {
            assertEquals(
                    List.of("n10 n10", "n10", "n11 n11"),
                    lines.map(TextMatch::text).toList());
            assertEquals(3, paths.count());
        }
        assertTrue(
                search.limit(239).run(() -> file -> file.matches().size() <= 3).truncated());
        assertFalse(
                search.limit(240).run(() -> file -> file.matches().size() <= 3).truncated());
    }

    @Test
    void stopsAtItsDeadline() throws IOException {
        write("a.txt", "x\n");
        Search stuck = Search.text("x").under(root).filter(match -> sleepUntilInterrupted());

        assertThrows(
                DeadlineException.class,
                () -> stuck.timeout(Duration.ofMillis(20)).list());
        assertThrows(
                DeadlineException.class, () -> stuck.deadline(Instant.EPOCH).count());
        assertFalse(Thread.currentThread().isInterrupted());
        assertEquals(
                1,
                Search.text("x").under(root).timeout(Duration.ofDays(999_999)).count());
    }

    @Test
    void stopsWhenCancelled() throws IOException {
        write("a.txt", "x\n");
        var cancellation = new Cancellation();
        Search search = Search.text("x").under(root).cancelledBy(cancellation).filter(match -> {
            cancellation.cancel();
            return sleepUntilInterrupted();
        });

        assertEquals(
                CancellationException.class,
                assertThrows(CancellationException.class, search::list).getClass());
        assertThrows(CancellationException.class, search::first);
    }

    private static boolean sleepUntilInterrupted() {
        try {
            Thread.sleep(60_000);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return true;
    }

    @Test
    void reportsProblemsByKindAndGoesOn() throws IOException {
        Path[] roots = {root.resolve("gone.java"), write("notes", "x"), write("A.java", LOCKS)};
        Search search = Search.code("door.lock()").under(roots);
        List<FileProblem.Kind> kinds = new ArrayList<>();

        try (var matches = search.stream(problem -> kinds.add(problem.kind()))) {
            assertEquals(1, matches.count());
        }
        assertEquals(List.of(FileProblem.Kind.LOOKUP, FileProblem.Kind.UNKNOWN_LANGUAGE), kinds);
        assertThrows(UncheckedIOException.class, search::list);
    }

    @Test
    void saysWhatIsAmissWithARequest() {
        assertThrows(IllegalStateException.class, () -> Search.files().count());
        assertThrows(
                QueryException.class, () -> Search.code("f($A)").over("f(1)").list());
        Match call = Search.code("f($$$A)")
                .over(Document.of("a.js", "f(1, 2)"))
                .first()
                .orElseThrow();
        assertEquals(
                "$$$A stands for a list of nodes; see listCaptures()",
                assertThrows(NoSuchElementException.class, () -> call.capture("A"))
                        .getMessage());
    }

    @Test
    void rewritesTextThatStartsWithAByteOrderMark() {
        FileChange change = Search.text("b")
                .over("\uFEFFab cd")
                .rewrite("x")
                .plan()
                .changes()
                .get(0);
        assertEquals("\uFEFFax cd", new String(change.result(), StandardCharsets.UTF_8));
    }

    @Test
    void rewritesInAZipFileSystem(@TempDir Path directory) throws IOException {
        Path archive = directory.resolve("a.zip");
        try (FileSystem zip = FileSystems.newFileSystem(archive, Map.of("create", true))) {
            Files.writeString(zip.getPath("a.txt"), "old\n");
            assertEquals(
                    List.of(),
                    Search.text("old")
                            .under(zip.getPath("/"))
                            .rewrite("new")
                            .plan()
                            .apply());
        }
        try (FileSystem zip = FileSystems.newFileSystem(archive)) {
            assertEquals(
                    "[/a.txt:1:1: new]",
                    Search.text(".+")
                            .under(Scope.of(zip.getPath("/")).withHidden(true))
                            .list()
                            .toString());
        }
    }

    @Test
    void resultsAreValues() throws IOException {
        write("A.java", LOCKS);
        Search search = Search.code("$X.lock()").under(Scope.of().withWorkingDirectory(root));
        List<Match> first = search.list();

        assertEquals(first, search.list());
        assertEquals(Set.copyOf(first), Set.copyOf(search.list()));
        assertNotEquals(first.get(0), first.get(1));
        assertEquals(first.get(0).capture("X"), search.list().get(0).capture("X"));
        assertEquals("A.java:4:9: mutex.lock()", first.get(0).toString());
        assertEquals(
                "identifier at A.java:4:9: mutex", first.get(0).capture("X").toString());
    }

    @Test
    void survivesSerialisation() throws Exception {
        write("src/A.java", LOCKS);
        write("rules/r.yml", "id: r\nlanguage: java\nmessage: on $X\nrule: {pattern: $X.lock(), matches: call}\n");
        write("utils/u.yml", "id: call\nlanguage: java\nrule: {kind: method_invocation}\n");
        Rules rules = Project.load(write("sgconfig.yml", "ruleDirs: [rules]\nutilDirs: [utils]\n"))
                .rules();
        Files.delete(root.resolve("rules/r.yml"));
        Scope sources = Scope.of(root.resolve("src")).withGlobs(Globs.of("*.java"));
        SearchOptions latin1 = SearchOptions.defaults()
                .withEncoding(Encodings.forLabel("latin1").orElseThrow());

        for (Search search : List.of(
                Search.text("lock")
                        .and("mutex")
                        .in(Region.CODE)
                        .under(sources)
                        .options(latin1)
                        .limit(1),
                Search.code("$X.lock()").under(sources).timeout(Duration.ofMinutes(1)),
                Search.code("$X.lock()").language(Language.JAVA).over(LOCKS),
                Search.rules(rules).under(sources))) {
            assertEquals(search, copyOf(search));
            assertFalse(search.list().isEmpty());
            assertEquals(search.list(), copyOf(search).list());
        }
        assertEquals(
                List.of(7), lines(copyOf(Search.text("lock").over(LOCKS).filter(match -> match.lineNumber() > 6))));
    }

    private static Search copyOf(Search search) throws Exception {
        var bytes = new ByteArrayOutputStream();
        try (var out = new ObjectOutputStream(bytes)) {
            out.writeObject(search);
        }
        return (Search) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    /** A filter that keeps everything sends a search down the other path, through whole documents. */
    @Test
    @Tag("slow")
    void streamedLinesAgreeWithLinesOfWholeDocuments() {
        var random = new Random(14);
        String[] patterns = {"a", "a*", "^b", "b$", "é|ab", "\\bab?\\b", "^$", "[^a]+"};
        String[] pieces = {"a", "b", " ", "é", "\n", "\n"};
        for (int round = 0; round < 2000; round++) {
            String text = random.ints(random.nextInt(12), 0, pieces.length)
                    .mapToObj(i -> pieces[i])
                    .collect(Collectors.joining());
            Search search = Search.text(patterns[random.nextInt(patterns.length)])
                    .options(SearchOptions.defaults().withInverted(random.nextInt(4) == 0))
                    .over(text);

            assertEquals(
                    search.lines().toList(),
                    search.filter(match -> true).lines().toList(),
                    search + " in " + text);
        }
    }

    @Test
    void aRunReportsTheProblemsThatItsVisitorPassesOver() throws IOException {
        Search search = Search.literal("x").under(root.resolve("gone"));

        assertEquals(
                List.of(FileProblem.Kind.LOOKUP),
                search.run(() -> file -> true).problems().stream()
                        .map(FileProblem::kind)
                        .toList());
        assertEquals(1, search.rewrite("y").run(change -> true).problems().size());
        assertEquals(1, search.rewrite("y").plan().apply().size());
    }

    @Test
    void aStreamThatEndsEarlyStillThrowsTheProblemsThatItPassed() throws IOException {
        Path file = Files.writeString(root.resolve("early.txt"), "x\nx\n");
        Search search = Search.literal("x").under(root.resolve("gone"), file);
        List<FileProblem> problems = new ArrayList<>();

        assertThrows(UncheckedIOException.class, search::first);
        assertThrows(UncheckedIOException.class, search.limit(1)::count);
        assertTrue(search.onProblem(problems::add).first().isPresent());
        assertEquals(1, problems.size());
    }

    @Test
    void aPlanNamesTheLanguagesThatItLeftOut() {
        RewritePlan plan = Search.code("f($A)")
                .over(Document.of("a.js", "f(1);"), Document.of("b.py", "f(2)\n"))
                .rewrite("new F($A)")
                .plan();

        assertEquals(1, plan.changes().size());
        assertTrue(
                plan.warnings().get(0).startsWith("the matches in Python were left alone"), plan.warnings()::toString);
    }

    @Test
    void aSearchAnswersAlikeWhateverItHasSearchedBefore() {
        Search search = Search.code("new Thread($$$) { $$$ }");
        Search inPython = search.over(Document.of("a.py", "x = 1\n"));
        assertThrows(QueryException.class, inPython::list);

        assertEquals(
                1,
                search.over(Document.of("A.java", "class A { Object t = new Thread() { int i; }; }"))
                        .count());

        assertThrows(QueryException.class, inPython::list);
    }

    @Test
    void returnsBeforeLineFeedsChangeNoResult() {
        assertEquals(
                List.of("a b"),
                Search.text("b$")
                        .over("a b\r\nb c\r\n")
                        .lines()
                        .map(TextMatch::text)
                        .toList());
    }
}
