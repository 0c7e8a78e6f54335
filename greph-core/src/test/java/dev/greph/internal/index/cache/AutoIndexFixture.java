package dev.greph.internal.index.cache;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.files.Scope;
import dev.greph.internal.bytes.Needle;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.io.Mounts;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.files.walk.Walker;
import dev.greph.internal.index.build.IndexBuilder;
import dev.greph.internal.index.format.CorruptIndexException;
import dev.greph.internal.index.format.IndexSegment;
import dev.greph.internal.index.format.IndexStore;
import dev.greph.internal.index.format.Postings;
import dev.greph.internal.index.query.IndexPlan;
import dev.greph.internal.index.watch.TreeWatcher;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A store of automatic indexes. Tests do the background thread's work themselves, so that they need not wait. */
abstract class AutoIndexFixture {
    static final int MIN_FILES = 5;
    static final int MAX_FILES = 50;
    static final long AMPLE = 100 << 20;

    @TempDir
    Path temporary;

    IndexStore store;
    IndexBuilder builder;
    OpenIndexes cache;
    Boundary boundary;
    Map<String, String> environment = Map.of();

    @BeforeEach
    void open() throws IOException {
        temporary = temporary.toRealPath();
        assumeTrue(Mounts.current().isOnLocalDisk(temporary));
        store = new IndexStore(temporary.resolve("indexes"));
        builder = new IndexBuilder(store, Map.of());
        restart(AMPLE, 0);
    }

    @AfterEach
    void close() throws IOException {
        if (cache != null) {
            cache.close();
        }
    }

    void restart(long budget, long minFreeBytes) throws IOException {
        close();
        var policy = new AutoIndexPolicy(Duration.ZERO, budget, minFreeBytes, MIN_FILES, 1 << 20, MAX_FILES);
        cache = new OpenIndexes(policy, () -> false, boundary);
    }

    Path tree(String name, int files) throws IOException {
        Path root = Files.createDirectories(temporary.resolve(name));
        for (int file = 0; file < files; file++) {
            Files.writeString(root.resolve("f" + file), "word" + file + "\n");
        }
        settle();
        return root;
    }

    static void settle() {
        long end = System.currentTimeMillis() + Stamps.SETTLING_MILLIS + 2;
        while (System.currentTimeMillis() < end) {
            LockSupport.parkNanos(1_000_000);
        }
    }

    IndexPlan plan(IndexPlan.Purpose purpose) {
        return new IndexPlan(store, cache, purpose, false, () -> Requirement.NONE, environment);
    }

    void search(int times, Path... roots) throws IOException {
        for (int time = 0; time < times; time++) {
            IndexPlan plan = plan(IndexPlan.Purpose.MATCHING_TEXT);
            Stream.of(roots).forEach(plan::root);
        }
        for (Path index : cache.retainUsedWithin(Duration.ofDays(1))) {
            // The watcher's thread would get there within a second.
            TreeWatcher watcher = Files.exists(index) ? watcherOf(index) : null;
            if (watcher != null) {
                watcher.verifyPending();
            }
        }
        cache.autoIndexer.work();
        settle();
    }

    TreeWatcher watcherOf(Path index) throws IOException {
        try {
            return cache.reopen(index).watcher();
        } catch (CorruptIndexException e) {
            return null;
        }
    }

    /** Runs a search that finds nothing, and then the background work that it causes. */
    void searchInEarnest(Path root) throws IOException {
        Walker.run(
                Scope.of().withWorkingDirectory(root).withEnvironment(environment),
                new IndexPlan(
                        store,
                        cache,
                        IndexPlan.Purpose.MATCHING_TEXT,
                        false,
                        () -> Requirement.of("absent"),
                        environment),
                () -> entry -> true);
        search(0);
    }

    /** Whether any file in the store has a name, or any index has a trigram of a word. */
    boolean holds(String word) throws IOException {
        for (String name : store.names()) {
            Path index = store.directory.resolve(name);
            for (IndexSegment segment : IndexStore.read(index).segments) {
                try (var postings = new Postings(segment, index, Postings.newFences())) {
                    Needle needle = ((Requirement.OneOf) Requirement.of(word)).needles.get(0);
                    for (int at = 0; at + 3 <= word.length(); at++) {
                        if (!postings.chunksWith(needle, at, at + 3).isEmpty()) {
                            return true;
                        }
                    }
                }
            }
        }
        try (Stream<Path> paths = Files.walk(store.directory)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                if (Files.readString(file, StandardCharsets.ISO_8859_1).contains(word)) {
                    return true;
                }
            }
        }
        return false;
    }

    List<Path> roots() {
        return builder.roots(warning -> {});
    }

    long storedBytes() throws IOException {
        try (Stream<Path> paths = Files.walk(store.directory)) {
            return paths.map(Path::toFile)
                    .filter(File::isFile)
                    .mapToLong(File::length)
                    .sum();
        }
    }

    KnownFile known(Path directory, String name) {
        return plan(IndexPlan.Purpose.CODE).root(directory).file(name, null);
    }
}
