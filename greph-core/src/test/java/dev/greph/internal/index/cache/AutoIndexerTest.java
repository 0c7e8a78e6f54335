package dev.greph.internal.index.cache;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.files.Scope;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.index.build.BuildControl;
import dev.greph.internal.index.format.IndexStore;
import dev.greph.internal.index.query.IndexPlan;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules of automatic indexes. */
@EnabledOnOs(OS.LINUX)
@Tag("slow")
class AutoIndexerTest extends AutoIndexFixture {

    @Test
    void indexesATreeAtItsThirdSearch() throws IOException {
        Path root = tree("tree", MIN_FILES);
        search(2, root, root);
        assertFalse(Files.exists(store.directory));
        search(1, root);
        assertEquals(List.of(root), roots());
        assertTrue(IndexStore.isAutomatic(store.indexOf(root)));
    }

    @Test
    void indexesNothingBeyondABoundary() throws IOException {
        Files.createDirectories(temporary.resolve("checkout/.git"));
        Path one = tree("checkout/one", MIN_FILES);
        Path other = tree("checkout/other", MIN_FILES);
        boundary = Boundary.of(Scope.of().withBoundary(List.of(one, other)));
        restart(AMPLE, 0);
        search(3, one, other);
        assertEquals(List.of(one, other), roots());
    }

    @Test
    void leavesATreeThatIsTooSmallOrTooLarge() throws IOException {
        search(3, tree("small", MIN_FILES - 1), tree("large", MAX_FILES + 1));
        assertFalse(Files.exists(store.directory));
        Files.write(tree("heavy", 0).resolve("f"), "line\n".repeat(1 << 18).getBytes());
        search(3, temporary.resolve("heavy"));
        assertEquals(List.of(temporary.resolve("heavy")), roots());
    }

    @Test
    void indexesNoMoreOfAProjectThanIsSearched() throws IOException {
        Path project = tree("project/.git", 0).getParent();
        Path one = tree("project/src/one", MIN_FILES);
        Path two = tree("project/src/two", MIN_FILES);
        search(2, one);
        search(1, two);
        assertEquals(List.of(project.resolve("src")), roots());
        search(3, project);
        assertEquals(List.of(project), roots());
    }

    @Test
    void aDirectoryThatItsProjectHidesOrIgnoresGetsNoIndex() throws IOException {
        Files.writeString(tree("tree/.git/info", 0).resolve("exclude"), "ignored");
        Path ignored = tree("tree/ignored", MIN_FILES);
        Path hidden = tree("tree/.hidden", MIN_FILES);
        Path root = tree("tree", MIN_FILES);
        search(3, root);
        assertEquals(MIN_FILES, builder.check(root).now.fileCount());
        search(3, hidden, ignored);
        assertEquals(List.of(root), roots());
    }

    @Test
    void keepsAnIndexCurrent() throws IOException {
        Path root = tree("tree", MIN_FILES);
        search(3, root);
        Files.delete(root.resolve("f1"));
        Files.writeString(root.resolve("f2"), "other");
        tree("tree/new", 2);
        assertEquals(4, builder.check(root).count);
        searchInEarnest(root);
        assertEquals(0, builder.check(root).count);
        assertTrue(IndexStore.isAutomatic(store.indexOf(root)));
    }

    @Test
    void repairsADamagedIndexWhoeverBuiltIt() throws IOException {
        Path automatic = tree("automatic", MIN_FILES);
        Path requested = tree("requested", MIN_FILES);
        search(3, automatic);
        builder.build(requested, false, BuildControl.FOREGROUND);
        for (Path root : List.of(automatic, requested)) {
            Files.writeString(store.indexOf(root).resolve(IndexStore.CATALOG), "damage");
            IndexPlan plan = plan(IndexPlan.Purpose.CODE);
            plan.root(root);
            assertEquals(root.equals(automatic) ? 0 : 1, plan.warnings().size());
            search(0);
            assertEquals(MIN_FILES, builder.check(root).now.fileCount());
            assertEquals(root.equals(automatic), IndexStore.isAutomatic(store.indexOf(root)));
        }
    }

    @Test
    void evictsTheLeastRecentlyUsedAndNeverOneBuiltByHand() throws IOException {
        Path byHand = tree("h", MAX_FILES);
        Path first = tree("a", MAX_FILES);
        Path second = tree("b", MAX_FILES);
        Path third = tree("c", MAX_FILES);
        search(3, byHand);
        long each = storedBytes();
        builder.build(byHand, false, BuildControl.FOREGROUND);
        assertFalse(IndexStore.isAutomatic(store.indexOf(byHand)));
        long budget = each * 5 / 2;
        restart(budget, 0);

        search(3, first);
        search(3, second);
        search(1, first);
        search(3, third);

        assertEquals(List.of(first, third, byHand), roots());
        assertTrue(storedBytes() - each <= budget);
    }

    @Test
    void buildsNothingThatWouldNotFit() throws IOException {
        restart(200, 0);
        search(3, tree("tree", MAX_FILES));
        assertEquals(0, storedBytes());
    }

    @Test
    void writesNothingToANearlyFullDisk() throws IOException {
        restart(AMPLE, Files.getFileStore(temporary).getTotalSpace());
        Path root = tree("tree", MIN_FILES);
        search(3, root);
        known(root, "f1").keepTree(new byte[10]);
        assertFalse(Files.exists(store.directory));
    }

    @Test
    void takesOnlyLocalFileSystems() throws IOException {

        search(3, Path.of("/proc/sys/fs"));
        assertFalse(Files.exists(store.directory));
    }

    @Test
    void takesNoTreeWhoseWritesMayLeaveNoTrace() throws IOException {
        Path memory = Path.of("/dev/shm");
        assumeTrue(Files.isWritable(memory) && Files.getFileStore(memory).type().equals("tmpfs"));
        Path root = Files.createTempDirectory(memory, "greph");
        try {
            search(3, tree(root.toString(), MIN_FILES));
            assertFalse(Files.exists(store.directory));
        } finally {
            Stream.of(root.toFile().listFiles()).forEach(File::delete);
            Files.delete(root);
        }
    }

    @Test
    void dropsTheIndexOfATreeThatIsGone() throws IOException {
        Path root = tree("tree", MIN_FILES);
        search(3, root);
        known(root, "f0").keepTree(new byte[10]);
        Files.move(root, temporary.resolve("moved"));
        restart(AMPLE, 0);
        search(1, tree("elsewhere", 1));
        assertEquals(0, storedBytes());
    }

    @Test
    void storesNeitherTheTextNorTheNamesOfIgnoredAndHiddenFiles() throws IOException {
        Path root = tree("tree/.git", 0).getParent();
        Files.writeString(root.resolve(".gitignore"), "# QQQ\nJJJ*\n");
        Files.writeString(root.resolve("JJJ.txt"), "KKK");
        Files.writeString(root.resolve(".XXX"), "ZZZ");
        search(3, tree("tree", MIN_FILES));
        for (String name : List.of("JJJ.txt", ".XXX")) {
            assertFalse(known(root, name).wantsTree());
            assertFalse(
                    plan(IndexPlan.Purpose.CODE).rootFile(root.resolve(name)).wantsTree());
        }
        assertTrue(known(root, "f0").wantsTree());
        assertTrue(holds("word1"));
        for (String secret : List.of("QQQ", "JJJ", "KKK", "XXX", "ZZZ")) {
            assertFalse(holds(secret), secret);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"deleted", "changed", ".gitignore", ".git/info/exclude", "../global/git/ignore"})
    void whatAFileHeldLeavesAtTheNextRefresh(String how) throws IOException {
        environment = Map.of("XDG_CONFIG_HOME", temporary.resolve("global").toString());
        Path root = tree("tree/.git", 0).getParent();
        Path file = Files.writeString(root.resolve("notes"), "QQQZZZ\n");
        search(3, tree("tree", MIN_FILES));
        known(root, "notes").keepTree("JJJ".getBytes(StandardCharsets.US_ASCII));
        known(root, "f0").keepTree(new byte[1000]);
        assertTrue(holds("QQQZZZ") && holds("JJJ"));

        switch (how) {
            case "deleted" -> Files.delete(file);
            case "changed" -> Files.writeString(file, "other\n");
            default -> {
                Files.createDirectories(root.resolve(how).normalize().getParent());
                Files.writeString(root.resolve(how), "notes\n");
            }
        }
        settle();
        searchInEarnest(root);

        assertFalse(holds("QQQZZZ") || holds("JJJ"));
        assertTrue(holds("word1"));
        assertNotNull(known(root, "f0").storedTree());
    }

    @Test
    void storesNothingAboutTheHomeDirectoryUnderAnyName() throws IOException {
        Path home = tree("users/me", MIN_FILES);
        environment = Map.of(
                "HOME",
                Files.createSymbolicLink(temporary.resolve("link"), home).toString());
        search(3, home);
        search(3, home.getParent());
        assertNull(plan(IndexPlan.Purpose.CODE).root(home));
        assertFalse(Files.exists(store.directory));
    }

    @Test
    void removesAllThatWasStoredUnasked() throws IOException {
        Path byHand = tree("by-hand", MIN_FILES);
        builder.build(byHand, false, BuildControl.FOREGROUND);
        long requested = storedBytes();
        Path root = tree("tree", MIN_FILES);
        search(3, root);
        known(root, "f0").keepTree(new byte[10]);
        store.removeAutomatic();
        assertEquals(List.of(byHand), roots());
        assertEquals(requested, storedBytes());
    }

    @Test
    void backgroundWorkWaitsForSearchesAndEndsWhenInterrupted() {
        var asked = new AtomicInteger();
        var throttle = new Throttle(() -> asked.incrementAndGet() < 3);
        throttle.giveWay();
        assertEquals(3, asked.get());
        Thread.currentThread().interrupt();
        assertThrows(CancellationException.class, throttle::giveWay);
        assertTrue(Thread.interrupted());
    }
}
