package dev.greph.internal.index;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.files.Scope;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.io.Stamps;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The rules of automatic indexes. The tests do the background thread's work themselves, so that they need not wait. */
@EnabledOnOs(OS.LINUX)
class AutoIndexerTest {
    private static final int MIN_FILES = 5;
    private static final int MAX_FILES = 50;
    private static final long AMPLE = 100 << 20;

    @TempDir
    Path temporary;

    private Store store;
    private Upkeep upkeep;
    private OpenIndexes cache;

    @BeforeEach
    void open() throws IOException {
        temporary = temporary.toRealPath();
        assumeFalse(Kernel.hidesMappedWrites(Files.getFileStore(temporary).type()));
        store = new Store(temporary.resolve("indexes"));
        upkeep = new Upkeep(store, Map.of());
        restart(AMPLE, 0);
    }

    @AfterEach
    void close() throws IOException {
        if (cache != null) {
            cache.close();
        }
    }

    private void restart(long budget, long minFreeBytes) throws IOException {
        close();
        var policy =
                new Policy(Duration.ofSeconds(30), Duration.ZERO, budget, minFreeBytes, MIN_FILES, 1 << 20, MAX_FILES);
        cache = new OpenIndexes(policy, () -> false);
    }

    private Path tree(String name, int files) throws IOException {
        Path root = Files.createDirectories(temporary.resolve(name));
        for (int file = 0; file < files; file++) {
            Files.writeString(root.resolve("f" + file), "word" + file + "\n");
        }
        settle();
        return root;
    }

    private static void settle() {
        long end = System.currentTimeMillis() + Stamps.SETTLING_MILLIS + 2;
        while (System.currentTimeMillis() < end) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    private Plan plan(Plan.Purpose purpose) {
        return new Plan(store, cache, purpose, false, () -> Requirement.NONE);
    }

    private void search(int times, Path... roots) throws IOException {
        for (int time = 0; time < times; time++) {
            Plan plan = plan(Plan.Purpose.MATCHING_TEXT);
            Stream.of(roots).forEach(plan::root);
        }
        cache.autoIndexer.work();
        settle();
    }

    private List<Path> roots() {
        return upkeep.roots(warning -> {});
    }

    private long storedBytes() throws IOException {
        try (Stream<Path> paths = Files.walk(store.folder)) {
            return paths.map(Path::toFile)
                    .filter(File::isFile)
                    .mapToLong(File::length)
                    .sum();
        }
    }

    @Test
    void indexesATreeAtItsThirdSearch() throws IOException {
        Path root = tree("tree", MIN_FILES);
        search(2, root, root);
        assertFalse(Files.exists(store.folder));
        search(1, root);
        assertEquals(List.of(root), roots());
        assertTrue(upkeep.isAutomatic(root));
    }

    @Test
    void indexesNothingBeyondABoundary() throws IOException {
        Files.createDirectories(temporary.resolve("checkout/.git"));
        Path one = tree("checkout/one", MIN_FILES);
        Path other = tree("checkout/other", MIN_FILES);
        cache.autoIndexer.keepWithin(Boundary.of(Scope.of().withBoundary(List.of(one, other))));
        search(3, one, other);
        assertEquals(List.of(one, other), roots());
    }

    @Test
    void leavesATreeThatIsTooSmallOrTooLarge() throws IOException {
        search(3, tree("small", MIN_FILES - 1), tree("large", MAX_FILES + 1));
        assertFalse(Files.exists(store.folder));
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
    void aFolderThatTheIndexLeavesOutGetsItsOwn() throws IOException {
        Path hidden = tree("tree/.hidden", MIN_FILES);
        Path root = tree("tree", MIN_FILES);
        search(3, root);
        assertEquals(MIN_FILES, upkeep.stats(root).files());
        search(3, hidden);
        assertEquals(List.of(root, hidden), roots());
    }

    @Test
    void keepsAnIndexCurrent() throws IOException {
        Path root = tree("tree", MIN_FILES);
        search(3, root);
        Files.delete(root.resolve("f1"));
        Files.writeString(root.resolve("f2"), "other");
        tree("tree/new", 2);
        assertEquals(4, upkeep.stats(root).changedFiles());
        search(0);
        assertEquals(0, upkeep.stats(root).changedFiles());
        assertTrue(upkeep.isAutomatic(root));
    }

    @Test
    void repairsADamagedIndexWhoeverBuiltIt() throws IOException {
        Path automatic = tree("automatic", MIN_FILES);
        Path requested = tree("requested", MIN_FILES);
        search(3, automatic);
        upkeep.build(requested, false, BuildControl.FOREGROUND);
        for (Path root : List.of(automatic, requested)) {
            Files.writeString(store.indexOf(root).resolve(Store.CATALOG), "damage");
            Plan plan = plan(Plan.Purpose.CODE);
            plan.root(root);
            assertEquals(root.equals(automatic) ? 0 : 1, plan.warnings().size());
            search(0);
            assertEquals(MIN_FILES, upkeep.stats(root).files());
            assertEquals(root.equals(automatic), upkeep.isAutomatic(root));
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
        upkeep.build(byHand, false, BuildControl.FOREGROUND);
        assertFalse(upkeep.isAutomatic(byHand));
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
        assertFalse(Files.exists(store.folder));
    }

    @Test
    void takesOnlyLocalFileSystems() throws IOException {
        assertEquals(
                List.of("ext4"),
                Stream.of("nfs4", "cifs", "fuse.sshfs", "9p", "ext4")
                        .filter(Kernel::isLocal)
                        .toList());
        search(3, Path.of("/proc/sys/fs"));
        assertFalse(Files.exists(store.folder));
    }

    @Test
    void takesNoTreeWhoseWritesMayLeaveNoTrace() throws IOException {
        Path memory = Path.of("/dev/shm");
        assumeTrue(Files.isWritable(memory) && Files.getFileStore(memory).type().equals("tmpfs"));
        Path root = Files.createTempDirectory(memory, "greph");
        try {
            search(3, tree(root.toString(), MIN_FILES));
            assertFalse(Files.exists(store.folder));
        } finally {
            Stream.of(root.toFile().listFiles()).forEach(File::delete);
            Files.delete(root);
        }
    }

    @Test
    void dropsTheIndexOfATreeThatIsGone() throws IOException {
        Path root = tree("tree", MIN_FILES);
        search(3, root);
        Files.move(root, temporary.resolve("moved"));
        restart(AMPLE, 0);
        cache.autoIndexer.budgetOf(store).tidy();
        assertEquals(List.of(), roots());
    }

    @Test
    void backgroundWorkWaitsForSearchesAndEndsWhenInterrupted() {
        var asked = new AtomicInteger();
        var courtesy = new Courtesy(() -> asked.incrementAndGet() < 3);
        courtesy.giveWay();
        assertEquals(3, asked.get());
        Thread.currentThread().interrupt();
        assertThrows(CancellationException.class, courtesy::giveWay);
        assertTrue(Thread.interrupted());
    }

    private KnownFile known(Path folder, String name) {
        return plan(Plan.Purpose.CODE).root(folder).file(name, null);
    }

    @Test
    void remembersATreeUntilItsFileChanges() throws IOException {
        Path project = tree("project/.git", 0).getParent();
        Path folder = tree("project/src", 2);
        byte[] tree = {1, 2, 3};
        assertNull(known(folder, "f0").storedTree());
        known(folder, "f0").keepTree(tree);

        restart(AMPLE, 0);
        assertArrayEquals(
                tree,
                plan(Plan.Purpose.CODE)
                        .root(project)
                        .folder("src")
                        .file("f0", null)
                        .storedTree());
        assertNull(known(folder, "f1").storedTree());
        KnownFile inNewJvm =
                new Plan(store, null, Plan.Purpose.CODE, false, () -> Requirement.NONE).rootFile(folder.resolve("f0"));
        assertArrayEquals(tree, inNewJvm.storedTree());
        assertFalse(inNewJvm.wantsTree());

        Files.writeString(folder.resolve("f0"), "word9\n");
        assertNull(known(folder, "f0").storedTree());
    }

    @Test
    void aDamagedLogGivesNoWrongTreeAndRecovers() throws IOException {
        Path root = tree("tree", 3);
        var random = new Random(1);
        for (int round = 0; round < 60; round++) {
            for (int pass = 0; pass < 3; pass++) {
                for (byte file = 0; file < 3; file++) {
                    KnownFile known = known(root, "f" + file);
                    byte[] stored = known.storedTree();
                    if (stored == null) {
                        known.keepTree(new byte[] {file, 7, 7});
                    } else {
                        assertArrayEquals(new byte[] {file, 7, 7}, stored);
                    }
                }
            }
            assertNotNull(known(root, "f0").storedTree(), "round " + round);
            byte[] log = Files.readAllBytes(store.treeLog(root));
            log[random.nextInt(log.length)] ^= 4;
            Files.write(store.treeLog(root), log);
            Files.write(store.treeLog(root), new byte[round % 3 * 5], StandardOpenOption.APPEND);
            restart(AMPLE, 0);
        }
    }

    @Test
    void treesKeepWithinTheBudgetAndOutdatedOnesGo() throws IOException {
        Path old = tree("old", 1);
        Path root = tree("tree", 1);
        var megabyte = new byte[1 << 20];
        restart(20 << 20, 0);
        for (int time = 0; time < 30; time++) {
            known(old, "f0").keepTree(megabyte);
        }
        assertTrue(storedBytes() <= 20 << 20);
        assertFalse(known(old, "f0").wantsTree());
        restart(AMPLE, 0);
        known(root, "f0").keepTree(megabyte);
        known(old, "f0");
        search(0);
        assertTrue(storedBytes() < 3 << 20);
        assertArrayEquals(megabyte, known(old, "f0").storedTree());
    }
}
