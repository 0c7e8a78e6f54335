package dev.greph.index;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.index.build.BuildControl;
import dev.greph.internal.index.build.IndexBuilder;
import dev.greph.internal.index.cache.OpenIndexes;
import dev.greph.internal.index.format.IndexStore;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The indexes in one directory, which only its user can read. It is immutable. Any number of threads and processes may
 * build and search at once, and a build that fails leaves the index as it was.
 */
public final class Indexes {
    private final IndexStore store;
    private final Map<String, String> environment;
    private final @Nullable OpenIndexes cache;

    private Indexes(Path directory, Map<String, String> environment, @Nullable OpenIndexes cache) {
        store = new IndexStore(directory.toAbsolutePath());
        this.environment = environment;
        this.cache = cache;
    }

    /** Returns the indexes that the commands use, in the user's cache directory. */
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
        // A relative directory is ignored, since it would let a cloned repository supply its own index.
        return new Indexes(chosen.isAbsolute() ? chosen : caches.resolve("greph/index"), Map.copyOf(environment), null);
    }

    /** Returns the indexes in a directory, which the first build creates. */
    public static Indexes in(Path directory) {
        return new Indexes(directory, System.getenv(), null);
    }

    /** Returns the same indexes, searched through a cache. */
    public Indexes with(IndexCache cache) {
        return new Indexes(store.directory, environment, (OpenIndexes) cache);
    }

    /** Returns the cache that searches go through, if there is one. */
    public Optional<IndexCache> cache() {
        return Optional.ofNullable((IndexCache) cache);
    }

    /** Returns the directory that holds the indexes. */
    public Path folder() {
        return store.directory;
    }

    private IndexBuilder builder() {
        return new IndexBuilder(store, environment);
    }

    private static BuildControl reportingTo(Progress progress) {
        return new BuildControl() {
            @Override
            public void report(long done, long total) {
                progress.report(done, total);
            }
        };
    }

    /** Indexes the text that a default search of a directory would read, in place of any index that it had. */
    public IndexStats build(Path root, Progress progress) throws IOException {
        return CatalogStats.of(builder().build(root, false, reportingTo(progress)), store);
    }

    /** Indexes the text, and also stores each source file's syntax tree, so that searches for code skip the parser. */
    public IndexStats buildWithSyntax(Path root, Progress progress) throws IOException {
        return CatalogStats.of(builder().build(root, true, reportingTo(progress)), store);
    }

    /**
     * Updates the index that covers a path with the files that have changed, and repairs any damage. It fails if there
     * is no such index.
     */
    public IndexStats refresh(Path path, Progress progress) throws IOException {
        return CatalogStats.of(builder().refresh(requiredRoot(path), true, reportingTo(progress)), store);
    }

    /** Describes the index that covers a path, and compares it with the tree. It fails if there is none. */
    public IndexStats stats(Path path) throws IOException {
        return CatalogStats.of(builder().check(requiredRoot(path)), store);
    }

    /** Removes the index that covers a path, and returns its root. It fails if there is none. */
    public Path drop(Path path) throws IOException {
        Path root = requiredRoot(path);
        builder().drop(root);
        return root;
    }

    private Path requiredRoot(Path path) throws IOException {
        return rootOf(path).orElseThrow(() -> new IOException("there is no index of " + OsStrings.of(path)));
    }

    /** Returns the nearest directory at or above a path that has an index. */
    public Optional<Path> rootOf(Path path) throws IOException {
        return builder().rootOf(path);
    }

    /** Whether a root's index was built automatically, and so may be evicted. */
    public boolean isAutomatic(Path root) {
        return IndexStore.isAutomatic(store.indexOf(root));
    }

    /** Returns the directories that have an index, in order. Each index that cannot be read gives a warning instead. */
    public List<Path> roots(Consumer<String> warnings) {
        return builder().roots(warnings);
    }
}
