package dev.greph.internal.index.cache;

import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.IndexStore;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Keeps the most recently used indexes open and watched. */
public class OpenIndexes implements Closeable {
    /** The most indexes to keep open. Each watcher takes one of the user's inotify instances, 128 by default. */
    private static final int MAX_OPEN = 8;

    /** Null unless this cache builds indexes by itself. */
    public final @Nullable AutoIndexer autoIndexer;

    private final Map<Path, Kept> kept = new HashMap<>();
    private boolean closed;

    /** The version is the catalog file's inode, size and change time, which show when it has been replaced. */
    private record Kept(OpenIndex index, IndexMonitor monitor, Map<String, Object> version, long lastUsed) {}

    /** Makes a cache that never writes, or one that builds indexes on a thread that waits while {@code busy} says so. */
    protected OpenIndexes(@Nullable BooleanSupplier busy, @Nullable Boundary boundary) {
        this(AutoIndexPolicy.DEFAULT, busy, boundary);
        if (autoIndexer != null) {
            autoIndexer.start();
        }
    }

    /** Makes a cache whose background work is left to the caller. */
    @SuppressWarnings("this-escape") // Nothing uses the cache before the thread is started.
    OpenIndexes(AutoIndexPolicy policy, @Nullable BooleanSupplier busy, @Nullable Boundary boundary) {
        autoIndexer = busy == null ? null : new AutoIndexer(this, policy, busy, boundary);
    }

    /** Returns an index as it is on disk now, for a search with some variables. */
    public final synchronized OpenIndex open(Path directory, Map<String, String> environment) throws IOException {
        return load(directory, environment, System.nanoTime());
    }

    /** Returns an open index as it is on disk now, or null if it is not open. This does not count as a use. */
    final synchronized @Nullable OpenIndex reopen(Path directory) throws IOException {
        Kept known = kept.get(directory);
        return known == null ? null : load(directory, known.monitor.environment, known.lastUsed);
    }

    private OpenIndex load(Path directory, Map<String, String> environment, long lastUsed) throws IOException {
        if (closed) {
            return new OpenIndex(directory, IndexStore.read(directory));
        }
        Kept known = kept.get(directory);
        Kept loaded;
        try {
            Map<String, Object> version =
                    Files.readAttributes(directory.resolve(IndexStore.CATALOG), "unix:ino,size,ctime");
            loaded = known != null && known.version.equals(version)
                    ? new Kept(known.index, known.monitor, version, lastUsed)
                    : read(directory, environment, version, lastUsed);
        } catch (IOException e) {
            release(directory);
            throw e;
        }
        loaded.monitor.environment = environment;
        kept.put(directory, loaded);
        if (kept.size() > MAX_OPEN) {
            release(Collections.min(kept.values(), Comparator.comparingLong(each -> each.lastUsed - lastUsed))
                    .index
                    .directory);
        }
        return loaded.index;
    }

    private Kept read(Path directory, Map<String, String> environment, Map<String, Object> version, long lastUsed)
            throws IOException {
        Catalog catalog = IndexStore.read(directory);
        Kept known = kept.get(directory);
        if (known != null && !known.index.catalog.root.equals(catalog.root)) {
            release(directory);
            known = null;
        }
        var store = new IndexStore(Objects.requireNonNull(directory.getParent()));
        IndexMonitor monitor =
                known == null ? new IndexMonitor(catalog.root, store, environment, this::wake) : known.monitor;
        var index = new OpenIndex(directory, catalog, monitor);
        monitor.follow(index);
        return new Kept(index, monitor, version, lastUsed);
    }

    private void wake() {
        if (autoIndexer != null) {
            autoIndexer.wake();
        }
    }

    /** Closes the indexes that no search has used for some time, and returns the directories of the others. */
    final synchronized List<Path> retainUsedWithin(Duration time) {
        for (Kept each : List.copyOf(kept.values())) {
            if (System.nanoTime() - each.lastUsed > time.toNanos()) {
                release(each.index.directory);
            }
        }
        return List.copyOf(kept.keySet());
    }

    final synchronized void release(Path directory) {
        Kept released = kept.remove(directory);
        if (released != null) {
            released.monitor.close();
        }
    }

    @Override
    public final void close() {
        if (autoIndexer != null) {
            autoIndexer.stop();
        }
        synchronized (this) {
            closed = true;
            List.copyOf(kept.keySet()).forEach(this::release);
        }
    }
}
