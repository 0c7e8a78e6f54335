package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.files.GitException;
import dev.greph.files.Scope;
import dev.greph.text.SearchOptions;
import dev.greph.text.TextMatch;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChangedLinesTest {
    private static final String OLD = numbered("old", 10);

    @TempDir
    Path temp;

    private GitDirectory repo;

    private static String numbered(String word, int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> "x " + word + " line " + i + "\n")
                .collect(Collectors.joining());
    }

    private static Search in(Path directory, Search search, String ref) {
        return search.under(Scope.of().withWorkingDirectory(directory)).changedSince(ref);
    }

    private static List<String> changed(Path directory, String ref) {
        return in(directory, Search.text("^x"), ref).list().stream()
                .map(match -> match.path() + ":" + match.lineNumber())
                .toList();
    }

    private static void assertRefused(String words, Path directory, String ref) {
        var refusal = assertThrows(GitException.class, () -> changed(directory, ref));
        assertTrue(refusal.getMessage().contains(words), refusal.getMessage());
    }

    @BeforeEach
    void commitAFile() throws IOException {
        repo = GitDirectory.init(temp.resolve("repo"));
        repo.write("src/a.txt", OLD).write(".gitignore", "ignored\n").commit();
    }

    @ParameterizedTest
    @ValueSource(strings = {"status", "update-index --index-version 4", "update-index --split-index", "gc -q"})
    void takesStagedUnstagedAndUntrackedWork(String upkeep) throws IOException {
        assertEquals(List.of(), changed(repo.path(), "HEAD"));

        repo.write("src/a.txt", "x staged\n" + OLD).git("add -A");
        repo.write("src/a.txt", "x staged\n" + OLD + "x unstaged\n")
                .write("new.txt", "x\n")
                .write("ignored", "x\n");
        repo.git(upkeep);

        assertEquals(List.of("new.txt:1", "src/a.txt:1", "src/a.txt:12"), changed(repo.path(), "HEAD"));
        assertEquals(List.of("a.txt:1", "a.txt:12"), changed(repo.path().resolve("src"), "HEAD"));
    }

    @Test
    void comparesWithTheMergeBaseAndNotWithTheRef() throws IOException {
        repo.git("branch topic");
        repo.write("src/a.txt", OLD.replace("x old line 3\n", "")).commit();
        repo.git("tag -a v1 -m release");
        repo.git("checkout -q topic");
        repo.write("src/a.txt", OLD + "x mine\n").commit();

        for (String ref : List.of("main", "v1", "HEAD~1")) {
            assertEquals(List.of("src/a.txt:11"), changed(repo.path(), ref), ref);
        }
        assertEquals(List.of(), changed(repo.path(), "HEAD"));
    }

    @Test
    void followsRenamesWhetherOrNotGitWasTold() throws IOException {
        repo.write("b.txt", numbered("other", 10)).commit();
        repo.git("mv b.txt src/c.txt");
        repo.write("src/c.txt", numbered("other", 10) + "x\n");
        Files.move(repo.path().resolve("src/a.txt"), repo.path().resolve("a.txt"));
        repo.write("copy.txt", OLD);

        List<String> lines = changed(repo.path(), "HEAD");

        assertEquals(11, lines.size());
        assertEquals(
                10, lines.stream().filter(line -> line.startsWith("copy.txt")).count());
        assertEquals(List.of("c.txt:11"), changed(repo.path().resolve("src"), "HEAD"));
    }

    @Test
    void worksInALinkedWorkTreeAndThroughALink() throws IOException {
        repo.git("worktree add -q -b topic ../linked");
        var linked = new GitDirectory(temp.resolve("linked"));
        linked.write("src/a.txt", OLD + "x committed\n").commit();
        linked.write("src/a.txt", OLD + "x committed\nx open\n");
        Path link = Files.createSymbolicLink(temp.resolve("link"), linked.path().resolve("src"));

        assertEquals(List.of("src/a.txt:12"), changed(linked.path(), "HEAD"));
        assertEquals(List.of("a.txt:11", "a.txt:12"), changed(link, "main"));
        assertEquals(List.of(), changed(repo.path(), "HEAD"));
    }

    @Test
    void searchesAnInnerRepositoryOnlyAsARoot() throws IOException {
        GitDirectory inner = GitDirectory.init(repo.path().resolve("inner")).write("first.txt", "x\n");

        assertEquals(List.of(), changed(repo.path(), "HEAD"));
        assertEquals(List.of("first.txt:1"), changed(inner.path(), "HEAD"));
    }

    @Test
    void comparesASubmoduleWithTheCommitThatTheBaseRecords() throws IOException {
        GitDirectory.init(temp.resolve("lib")).write("l.txt", OLD).commit();
        repo.git("-c protocol.file.allow=always submodule -q add ../lib lib");
        repo.commit();
        var lib = new GitDirectory(repo.path().resolve("lib"));
        assertEquals(List.of(), changed(repo.path(), "HEAD"));

        lib.write("l.txt", OLD + "x committed\n").commit();
        repo.commit();
        lib.write("l.txt", OLD + "x committed\nx open\n");
        assertEquals(List.of("lib/l.txt:12"), changed(repo.path(), "HEAD"));
        assertEquals(List.of("lib/l.txt:11", "lib/l.txt:12"), changed(repo.path(), "HEAD~1"));

        repo.git("submodule -q deinit -f lib");
        Search check = Search.rules(Rules.parse("{language: c, rule: {kind: comment}}", "r.yml"));
        assertTrue(in(repo.path(), check, "HEAD").check().run().passed());
        assertEquals(
                "lib: error: not checked: the submodule was not searched: it has changed, and is not checked out;"
                        + " run 'git submodule update --init'\n",
                in(repo.path(), check, "HEAD~1").check().run().text(false));
    }

    @Test
    void takesTheRepositoryThatGitsVariablesName() throws IOException {
        Path deployed = Files.createDirectory(temp.resolve("deployed"));
        repo.git("--work-tree ../deployed checkout -q -f");
        new GitDirectory(deployed).write("src/a.txt", OLD + "x\n").write("ignored", "x\n");
        Scope scope = Scope.of().withWorkingDirectory(deployed).withEnvironment(Map.of("GIT_DIR", "../repo/.git"));
        Search search = Search.text("^x").changedSince("HEAD");

        assertEquals(
                List.of("src/a.txt:11"),
                search.under(scope).list().stream()
                        .map(match -> match.path() + ":" + match.lineNumber())
                        .toList());
        var refusal = assertThrows(GitException.class, search.under(scope.withRoots(List.of(repo.path())))::list);
        assertTrue(refusal.getMessage().contains("is outside the work tree"), refusal.getMessage());
    }

    @Test
    void lineEndsAndEncodingsAreNoChange() throws IOException {
        String text = "\uFEFF" + (OLD + "x new").replace("\n", "\r\n");
        Files.write(repo.path().resolve("src/a.txt"), text.getBytes(StandardCharsets.UTF_16LE));
        assertEquals(List.of("src/a.txt:11"), changed(repo.path(), "HEAD"));

        repo.commit();
        repo.write("src/a.txt", OLD + "x new\nx newer\n");
        assertEquals(List.of("src/a.txt:12"), changed(repo.path(), "HEAD"));
    }

    @Test
    void seesAChangeThatKeepsSizeAndModificationTime() throws IOException {
        Path file = repo.path().resolve("src/a.txt");
        Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));
        repo.git("add -A");
        assertEquals(List.of(), changed(repo.path(), "HEAD"));

        repo.write("src/a.txt", OLD.replace("line 4", "line X"));
        Files.setLastModifiedTime(file, FileTime.fromMillis(1_000_000));

        assertEquals(List.of("src/a.txt:5"), changed(repo.path(), "HEAD"));
    }

    @Test
    void limitsInvertedSearchesListingsAndRewrites() throws IOException {
        repo.write("same.txt", "y\n").commit();
        repo.write("src/a.txt", OLD + "x new\ny old\n");
        Search inverted = Search.text("new").options(SearchOptions.defaults().withInverted(true));

        try (Stream<TextMatch> lines = in(repo.path(), inverted, "HEAD").lines();
                Stream<Path> paths = in(repo.path(), Search.files(), "HEAD").paths()) {
            assertEquals(List.of("y old"), lines.map(TextMatch::text).toList());
            assertEquals(List.of(Path.of("src/a.txt")), paths.toList());
        }
        in(repo.path(), Search.text("old"), "HEAD").rewrite("young").plan().apply();
        assertEquals(OLD + "x new\ny young\n", Files.readString(repo.path().resolve("src/a.txt")));
    }

    @Test
    void aLongMatchCountsIfALineOfItChangesOrGoes() throws IOException {
        String calls = "f(1,\n2,\n3);\nf(4,\n5,\n6);\nf(7,\n8);\ng();\nf(9);\n";
        repo.write("a.js", calls).commit();
        repo.write("a.js", calls.replace("2,", "22,").replace("5,\n", "").replace("g();\n", ""));

        List<Match> matches = in(repo.path(), Search.code("f($$$A)"), "HEAD").list();

        assertEquals(List.of(1, 4), matches.stream().map(Match::lineNumber).toList());
    }

    @Test
    void agreesWithGitDiffOnRandomEdits() throws IOException {
        var random = new Random(17);
        for (int file = 0; file < 30; file++) {
            repo.write("f" + file, numbered("f" + file, 40));
        }
        repo.commit();
        for (int file = 0; file < 30; file++) {
            List<String> lines =
                    new ArrayList<>(numbered("f" + file, 40).lines().toList());
            for (int edit = random.nextInt(6); edit > 0; edit--) {
                lines.remove(random.nextInt(lines.size()));
                lines.add(random.nextInt(lines.size()), "x added " + file + " " + edit);
            }
            Files.delete(repo.path().resolve("f" + file));
            repo.write((random.nextBoolean() ? "f" : "moved/g") + file, String.join("\n", lines) + "\n");
        }
        repo.git("add -A");

        assertEquals(
                repo.git("diff -M HEAD")
                        .lines()
                        .filter(line -> line.startsWith("+x"))
                        .map(line -> line.substring(1))
                        .sorted()
                        .toList(),
                in(repo.path(), Search.text("^x"), "HEAD").list().stream()
                        .map(Match::line)
                        .sorted()
                        .toList());
    }

    @Test
    void namesWhatStandsInTheWay() throws IOException {
        assertRefused("is not in a git repository", temp, "HEAD");
        for (String ref : List.of("nope", "a b", "", "HEAD~9", "0".repeat(40))) {
            assertRefused("'" + ref + "'", repo.path(), ref);
        }
        assertRefused("is not a commit", repo.path(), "HEAD:src");

        repo.git("checkout -q --orphan alone");
        repo.write("b.txt", "x\n").commit();
        assertRefused("no commit in common", repo.path(), "main");
    }

    @Test
    void explainsAPartialClone() throws IOException {
        repo.write("src/a.txt", OLD + "x\n").commit();
        repo.git("config uploadpack.allowFilter true");
        repo.git("clone -q --filter=blob:none " + repo.path().toUri() + " ../partial");

        assertEquals(List.of(), changed(temp.resolve("partial"), "HEAD"));
        assertRefused("partial clone", temp.resolve("partial"), "HEAD~1");
    }

    @Test
    void explainsAShallowClone() throws IOException {
        repo.git("checkout -q -b topic");
        repo.write("b.txt", "x\n").commit();
        repo.git("clone -q --depth 1 --no-single-branch " + repo.path().toUri() + " ../shallow");
        Path shallow = temp.resolve("shallow");

        assertEquals(List.of(), changed(shallow, "HEAD"));
        assertRefused("lacks the merge base", shallow, "origin/main");
        assertRefused("shallow", shallow, "HEAD~1");
        assertRefused("but there is 'origin/main'", shallow, "main");
    }
}
