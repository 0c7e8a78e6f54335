package dev.greph.index;

import dev.greph.internal.index.OpenIndexes;
import java.io.Closeable;

/**
 * Keeps indexes in memory between searches and, on Linux, watches their trees, so that a search need not look at each
 * file to know that it is unchanged. A write that has finished before a search begins is always seen. It is
 * thread-safe, runs a thread for each tree until it is closed, and is not for callers to implement.
 */
public interface IndexCache extends Closeable {
    /** Returns a new cache, for {@link Indexes#with}. */
    static IndexCache open() {
        return new OpenIndexes();
    }
}
