package dev.greph.index;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.index.OpenIndexes;
import dev.greph.internal.index.Store;
import dev.greph.internal.index.Upkeep;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The indexes in one folder, which only its user can read. It is immutable. Any number of threads and processes may
 * build and search at once, and a build that fails leaves the index as it was.
 */
public final class Indexes {
    private final Store store;
    private final Map<String, String> environment;
    private final @Nullable OpenIndexes cache;

    private Indexes(Path folder, Map<String, String> environment, @Nullable OpenIndexes cache) {
        store = new Store(folder.toAbsolutePath());
        this.environment = environment;
        this.cache = cache;
    }

    /** Returns the indexes that the commands use, in the user's cache folder. */
    public static Indexes ofUser() {
        return ofUser(System.getenv());
    }

    /** Returns the indexes that a command would use with these variables. */
    public static Indexes ofUser(Map<String, String> environment) {
        Path chosen = OsStrings.toPath(environment.getOrDefault("GREPH_INDEX_DIR", ""));
        Path caches = OsStrings.toPath(environment.getOrDefault("XDG_CACHE_HOME", ""));
        if (!caches.isAbsolute()) {
            Path home = OsStrings.toPath(environment.getOrDefault("HOME", ""));
            caches = (home.isAbsolute() ? home : Path.of(System.getProperty("user.home"))).resolve(".cache");
        }
        // A relative folder would let a cloned repository bring an index of its own.
        return new Indexes(chosen.isAbsolute() ? chosen : caches.resolve("greph/index"), Map.copyOf(environment), null);
    }

    /** Returns the indexes in a folder, which the first build creates. */
    public static Indexes in(Path folder) {
        return new Indexes(folder, System.getenv(), null);
    }

    /** Returns the same indexes, searched through a cache. */
    public Indexes with(IndexCache cache) {
        return new Indexes(store.folder, environment, (OpenIndexes) cache);
    }

    /** Returns the cache that searches go through, if there is one. */
    public Optional<IndexCache> cache() {
        return Optional.ofNullable((IndexCache) cache);
    }

    /** Returns the folder that holds the indexes. */
    public Path folder() {
        return store.folder;
    }

    private Upkeep upkeep() {
        return new Upkeep(store, environment);
    }

    /** Indexes the text in and below a folder, in place of any index that it had. */
    public IndexStats build(Path root, Progress progress) throws IOException {
        return Published.stats(upkeep().build(root, false, Published.reportingTo(progress)));
    }

    /** Indexes the text, and also stores each source file's syntax tree, so that searches for code skip the parser. */
    public IndexStats buildWithSyntax(Path root, Progress progress) throws IOException {
        return Published.stats(upkeep().build(root, true, Published.reportingTo(progress)));
    }

    /** Reads what has changed into the index that covers a path, and repairs any damage. It fails if there is none. */
    public IndexStats refresh(Path path, Progress progress) throws IOException {
        return Published.stats(upkeep().refresh(requiredRoot(path), Published.reportingTo(progress)));
    }

    /** Describes the index that covers a path, and compares it with the tree. It fails if there is none. */
    public IndexStats stats(Path path) throws IOException {
        return Published.stats(upkeep().stats(requiredRoot(path)));
    }

    /** Removes the index that covers a path, and returns its root. It fails if there is none. */
    public Path drop(Path path) throws IOException {
        Path root = requiredRoot(path);
        upkeep().drop(root);
        return root;
    }

    private Path requiredRoot(Path path) throws IOException {
        return rootOf(path).orElseThrow(() -> new IOException("there is no index of " + OsStrings.of(path)));
    }

    /** Returns the nearest folder at or above a path that has an index. */
    public Optional<Path> rootOf(Path path) throws IOException {
        return upkeep().rootOf(path);
    }

    /** Whether a root's index was built unasked, and so may be evicted. */
    public boolean isAutomatic(Path root) {
        return upkeep().isAutomatic(root);
    }

    /** Returns the folders that have an index, in order. Each index that cannot be read gives a warning instead. */
    public List<Path> roots(Consumer<String> warnings) {
        return upkeep().roots(warnings);
    }
}
