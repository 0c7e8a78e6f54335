package dev.greph.internal.index.cache;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.files.Globs;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.files.io.Credentials;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.io.Mounts;
import dev.greph.internal.files.io.ProcFiles;
import dev.greph.internal.files.io.QuickFile;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.files.walk.Walker;
import dev.greph.internal.index.build.BuildControl;
import dev.greph.internal.index.build.IndexBuilder;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.CatalogFormat;
import dev.greph.internal.index.format.IndexStore;
import dev.greph.internal.index.query.IndexPlan;
import dev.greph.internal.index.query.IndexPlan.Purpose;
import dev.greph.internal.index.watch.WatchSnapshot;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The ways in which a file can change with no event in its directory, or with no new time. A search must read it all the same. */
@EnabledOnOs(OS.LINUX)
class FreshnessTest {
    @TempDir
    Path temporary;

    private Path root;
    private Path file;
    private IndexStore store;
    private OpenIndexes cache = new OpenIndexes(AutoIndexPolicy.DEFAULT, null, null);

    @BeforeEach
    void writeTree() throws IOException {
        root = Files.createDirectories(temporary.toRealPath().resolve("tree/.git"))
                .getParent();
        assumeTrue(Mounts.current().isOnLocalDisk(root));
        Files.writeString(root.resolve(".gitignore"), "*.o\n");
        // A walk visits its first files even if they are ruled out.
        Files.writeString(root.resolve("a"), "first\n");
        Files.writeString(root.resolve("b"), "second\n");
        file = Files.writeString(Files.createDirectory(root.resolve("sub")).resolve("f"), "old text\n");
        store = new IndexStore(temporary.resolve("indexes"));
    }

    @AfterEach
    void close() {
        cache.close();
    }

    private void build() throws IOException {
        new IndexBuilder(store, Map.of()).build(root, false, BuildControl.FOREGROUND);
    }

    private OpenIndex index() throws IOException {
        return cache.open(store.indexOf(root), Map.of());
    }

    /** Lets the watcher, if there is one, prove all that it can. */
    private void verify() throws IOException {
        if (index().watcher() != null) {
            index().watcher().verifyPending();
        }
    }

    private WatchSnapshot proved() throws IOException {
        assumeTrue(index().watcher() != null);
        verify();
        return index().watcher().snapshot(index().catalog);
    }

    /** Returns the names of the files that a search for an absent word must read, and of the entries that it sees and skips. */
    private Set<String> touched(Scope scope) throws IOException {
        var plan = new IndexPlan(store, cache, Purpose.MATCHING_TEXT, true, () -> Requirement.of("absent"), Map.of());
        Set<String> names = ConcurrentHashMap.newKeySet();
        var request = new WalkRequest(
                scope.withWorkingDirectory(root).withEnvironment(Map.of()).withThreads(1),
                List.of(),
                null,
                (entry, reason) -> names.add(entry.name()),
                null);
        Walker.run(request, plan, () -> entry -> {
            KnownFile known = ((QuickFile) entry).known();
            if (known == null || !known.isRuledOut()) {
                names.add(entry.name());
            }
            return true;
        });
        return names;
    }

    private boolean isRead() throws IOException {
        return touched(Scope.of()).contains("f");
    }

    private void buildAndVerify() throws IOException {
        build();
        verify();
        assertFalse(isRead());
    }

    private static ByteBuffer map(Path path) throws IOException {
        try (FileChannel channel = FileChannel.open(path, StandardOpenOption.READ, StandardOpenOption.WRITE)) {
            return channel.map(FileChannel.MapMode.READ_WRITE, 0, 3);
        }
    }

    private static boolean succeeds(String... command) throws Exception {
        return new ProcessBuilder(command).start().waitFor() == 0;
    }

    @Test
    void aNewMountIsSeenAtOnce() throws Exception {
        Path other = Files.writeString(temporary.resolve("other"), "new text\n");
        buildAndVerify();
        assumeTrue(Files.getOwner(file).getName().equals("root")
                && succeeds("mount", "--bind", other.toString(), file.toString()));
        try {
            assertTrue(isRead());
        } finally {
            assertTrue(succeeds("umount", file.toString()));
        }
    }

    @Test
    void aWriteThroughAHardLinkThatIsGoneAgainIsSeenAtOnce() throws IOException {
        buildAndVerify();
        Files.delete(Files.writeString(Files.createLink(temporary.resolve("link"), file), "new text\n"));
        assertTrue(isRead());
    }

    @Test
    void aWriteThroughALiveMappingIsSeenAtOnceWhoeverElseOpensTheFile() throws IOException {
        buildAndVerify();
        ByteBuffer mapping = map(file);
        Files.readString(file);
        verify();
        mapping.put(0, (byte) 'n');
        assertTrue(isRead());
        assertEquals('n', mapping.get(0));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aWriteToAPageThatWasDirtyDuringTheBuildIsSeen(boolean throughOtherLink) throws IOException {
        ByteBuffer mapping = map(throughOtherLink ? Files.createLink(temporary.resolve("link"), file) : file);
        mapping.put(0, (byte) 'n');
        buildAndVerify();
        mapping.put(1, (byte) 'e');
        assertTrue(isRead());
        assertEquals('e', mapping.get(1));
    }

    @Test
    void aFileInMemoryIsAlwaysRead() throws IOException {
        Path memory = Path.of("/dev/shm");
        assumeTrue(Files.isWritable(memory) && Mounts.current().isInMemory(memory.toRealPath()));
        root = Files.createTempDirectory(memory.toRealPath(), "greph");
        file = Files.writeString(root.resolve("f"), "old text\n");
        try {
            build();
            assertTrue(isRead());
        } finally {
            Files.delete(file);
            Files.delete(root);
        }
    }

    @Test
    void readersAndRefreshesTakeNoProofAway() throws IOException {
        buildAndVerify();
        Files.readString(file);
        assertEquals(2, proved().wholeDirectories().cardinality());
        Files.writeString(root.resolve("a"), "changed\n");
        new IndexBuilder(store, Map.of()).refresh(root, false, BuildControl.FOREGROUND);
        assertEquals(2, proved().wholeDirectories().cardinality());
        Files.writeString(file, "new text\n");
        assertTrue(isRead());
    }

    @Test
    void lostEventsTakeEveryProofAway() throws IOException {
        buildAndVerify();
        assumeTrue(index().watcher() != null);
        int capacity = Integer.parseInt(
                ProcFiles.read("sys/fs/inotify/max_queued_events").strip());
        assumeTrue(capacity < 100_000);
        // The monitor keeps the watcher's thread from draining the queue.
        synchronized (index().watcher()) {
            for (int open = 0; open < capacity / 2; open++) {
                FileChannel.open(root.resolve("a")).close();
            }
            Files.writeString(file, "new text\n");
        }
        assertTrue(isRead());
    }

    @Test
    void ignoredFilesAreSeenOnlyByASearchThatMayWantThem() throws IOException {
        Files.writeString(root.resolve("sub/x.o"), "object\n");
        buildAndVerify();
        assertFalse(touched(Scope.of()).contains("x.o"));
        assertFalse(touched(Scope.of().withHidden(true)).contains("x.o"));
        assertTrue(touched(Scope.of().withoutIgnoreFiles()).contains("x.o"));
        assertTrue(touched(Scope.of().withGlobs(Globs.of("*.o"))).contains("x.o"));
        Files.writeString(root.resolve(".gitignore"), "*.a\n");
        assertTrue(touched(Scope.of()).contains("x.o"));
    }

    @Test
    void theOutputOfABuildNeedsNoRefresh() throws IOException {
        buildAndVerify();
        Files.writeString(root.resolve("sub/x.o"), "object\n");
        assertEquals(2, proved().wholeDirectories().cardinality());
        assertFalse(touched(Scope.of()).contains("x.o"));
        assertTrue(touched(Scope.of().withoutIgnoreFiles()).contains("x.o"));
        assertTrue(index().monitor.refreshTime(Duration.ZERO, Duration.ZERO).isEmpty());
    }

    @Test
    void aFileThatOnlyTheBuilderCouldReadIsRead() throws Exception {
        buildAndVerify();
        cache.close();
        // No test can give itself other rights, so it takes away the file's,
        // and forges the catalog of a builder that had them.
        assumeTrue(file.toFile().setReadable(false, false) && !Files.isReadable(file));
        while (Stamps.of(file) == Stamps.NONE) {
            Thread.sleep(Stamps.SETTLING_MILLIS);
        }
        Catalog catalog = IndexStore.read(store.indexOf(root));
        catalog.stamps[catalog.file(1, "f")] = Stamps.of(file);
        catalog.credentials = ~Credentials.HASH;
        IndexStore.commit(CatalogFormat.write(catalog), store.indexOf(root));
        assertTrue(isRead());
    }
}
