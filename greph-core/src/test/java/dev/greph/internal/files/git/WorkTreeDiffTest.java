package dev.greph.internal.files.git;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.GitDirectory;
import dev.greph.files.GitException;
import dev.greph.files.Scope;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import org.eclipse.jgit.lib.ObjectId;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WorkTreeDiffTest {
    private static final String LONG_NAME = "in/" + "n".repeat(200);

    private Path temp;
    private GitDirectory repo;

    @BeforeEach
    void commitFiles(@TempDir Path directory) throws IOException {
        temp = directory.toRealPath();
        repo = GitDirectory.init(temp.resolve("repo"));
        for (String name : List.of("in/a", "in/b", "in/c", LONG_NAME, "in/z", "out/deep/d")) {
            repo.write(name, name + "\n");
            // The index vouches only for a file that is older than it is.
            Files.setLastModifiedTime(file(name), FileTime.fromMillis(1_000_000));
        }
        repo.commit();
    }

    private Path file(String name) {
        return repo.path().resolve(name);
    }

    private WorkTreeDiff open() {
        return WorkTreeDiff.open(
                Checkout.at(repo.path()), "HEAD", Scope.of().withEnvironment(Map.of("HOME", temp.toString())));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sparse-checkout set --cone in",
                "sparse-checkout set --no-cone in",
                "sparse-checkout set --cone --sparse-index in",
                "sparse-checkout set --cone --sparse-index in;update-index --index-version 4",
                "config splitIndex.maxPercentChange 100;update-index --split-index;sparse-checkout set --cone in",
                "config splitIndex.maxPercentChange 100;update-index --index-version 4 --split-index;sparse-checkout set --cone in"
            })
    void readsEveryFormOfTheIndex(String commands) throws IOException {
        Arrays.stream(commands.split(";")).forEach(repo::git);
        repo.git("rm -q in/b");
        repo.write("in/copy", "out/deep/d\n").write("in/moved", "in/b\n").git("add -N in/moved");

        GitIndex index = GitIndex.of(Checkout.at(repo.path()));
        for (String name : List.of("in/a", "in/c", LONG_NAME, "in/z")) {
            ObjectId id = ObjectId.fromString(repo.git("rev-parse HEAD:" + name).strip());
            assertTrue(index.provesContent(name, file(name), id), name);
        }
        try (WorkTreeDiff diff = open()) {
            assertNull(diff.oldLocationOf(file("in/copy")));
            assertEquals(file("in/b"), diff.oldLocationOf(file("in/moved")));
            assertFalse(diff.hasChanged(path -> path.startsWith("out/")));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--assume-unchanged", "--skip-worktree"})
    void seesAChangeThatGitWasToldToOverlook(String flag) throws IOException {
        repo.git("update-index " + flag + " in/a");
        repo.write("in/a", "other\n");

        try (WorkTreeDiff diff = open()) {
            assertFalse(diff.isUnchanged(file("in/a")));
        }
    }

    @Test
    void convertsOldContentAsACheckoutWould() throws IOException {
        repo.write(".gitattributes", "*.id ident\n*.lfs filter=lfs\n")
                .write("in/.gitattributes", "/*.txt working-tree-encoding=ISO-8859-1\nplain.lfs -filter\n")
                .write("a.id", "$Id$\n")
                .write("a.lfs", "pointer\n")
                .write("in/plain.lfs", "plain\n");
        Files.writeString(file("in/a.txt"), "café\n", StandardCharsets.ISO_8859_1);
        repo.commit();
        Files.delete(file("a.id"));
        repo.git("checkout a.id");

        try (WorkTreeDiff diff = open()) {
            for (String name : List.of("a.id", "in/a.txt", "in/plain.lfs")) {
                assertArrayEquals(Files.readAllBytes(file(name)), diff.oldContentOf(file(name)), name);
            }
            var refusal = assertThrows(IOException.class, () -> diff.oldContentOf(file("a.lfs")));
            assertTrue(refusal.getMessage().contains("the filter 'lfs'"), refusal.getMessage());
        }
    }

    @Test
    void findsTheWorkTreeAsGitDoes() throws IOException {
        String gitDir = file(".git").toString();

        assertEquals(repo.path(), topFrom(file("in"), Map.of("GIT_DIR", "")));
        assertEquals(file("in"), topFrom(file("in"), Map.of("GIT_DIR", "../.git")));
        assertEquals(file("out"), topFrom(file("in"), Map.of("GIT_WORK_TREE", "../out")));
        assertEquals(repo.path(), topFrom(temp, Map.of("GIT_DIR", gitDir, "GIT_WORK_TREE", "repo")));
        assertThrows(GitException.class, () -> topFrom(repo.path(), Map.of("GIT_DIR", "in")));

        repo.git("config core.worktree ../out");
        assertEquals(file("out"), topFrom(temp, Map.of("GIT_DIR", gitDir)));
        repo.git("config core.bare true");
        assertThrows(GitException.class, () -> topFrom(temp, Map.of("GIT_DIR", gitDir)));
    }

    private static Path topFrom(Path workingDirectory, Map<String, String> environment) {
        return Checkout.current(workingDirectory, environment).orElseThrow().top();
    }

    @Test
    void refusesWhatItCannotRead() throws IOException {
        byte[] index = Files.readAllBytes(file(".git/index"));
        Files.write(file(".git/index"), Arrays.copyOf(index, 100));
        assertTrue(assertThrows(GitException.class, this::open).getMessage().endsWith("index is damaged"));

        repo = new GitDirectory(Files.createDirectory(temp.resolve("sha256")));
        repo.git("init -q --object-format=sha256");
        assertTrue(assertThrows(GitException.class, this::open).getMessage().contains("SHA-256"));
    }

    @Test
    void stopsWhenItsThreadIsInterrupted() {
        try (WorkTreeDiff diff = open()) {
            Thread.currentThread().interrupt();
            assertThrows(CancellationException.class, this::open);
            assertThrows(CancellationException.class, () -> diff.oldLocationOf(file("new")));
        } finally {
            assertTrue(Thread.interrupted());
        }
    }
}
