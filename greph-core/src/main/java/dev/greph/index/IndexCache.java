package dev.greph.index;

import dev.greph.files.Scope;
import java.io.Closeable;
import java.util.Objects;
import java.util.function.BooleanSupplier;

/**
 * Keeps indexes in memory between searches. On Linux with Java 22 or newer and native access enabled, it also watches their trees,
 * so that a search need not look at each file to know that it is unchanged. A search sees every write that finished before it
 * began. The cache is thread-safe, may run threads until it is closed, and is not for callers to implement.
 */
public interface IndexCache extends Closeable {
    /** Returns a new cache, for {@link Indexes#with}. */
    static IndexCache open() {
        return new OpenIndexCache(null, Scope.of());
    }

    /**
     * Returns a new cache that also writes, as the resident server's does. It indexes the trees that are searched
     * repeatedly, refreshes and repairs the indexes in use, and remembers the syntax trees that searches parse. What it
     * adds to a directory of indexes takes at most 1 GB.
     *
     * @param busy tells its background thread when to wait for searches
     */
    static IndexCache openAutomatic(BooleanSupplier busy) {
        return openAutomatic(busy, Scope.of());
    }

    /** Returns such a cache that builds and refreshes indexes only within a scope's {@linkplain Scope#withBoundary boundary}. */
    static IndexCache openAutomatic(BooleanSupplier busy, Scope within) {
        return new OpenIndexCache(Objects.requireNonNull(busy), within);
    }
}
