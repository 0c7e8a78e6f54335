package dev.greph.internal.index;

import dev.greph.internal.files.io.Boundary;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Keeps the indexes that were last used open and watched, until their catalogs are replaced. */
public class OpenIndexes implements Closeable {
    /** Each watcher takes one of the user's inotify instances, of which there are 128 by default. */
    private static final int MAX_OPEN = 8;

    /** Null unless this cache builds indexes by itself. */
    final @Nullable AutoIndexer autoIndexer;

    private final Policy policy;
    private final Map<Path, Kept> kept = new HashMap<>();
    private boolean closed;

    private record Kept(OpenIndex index, List<Object> catalogVersion, long lastUsed) {}

    /** Makes a cache that never writes, or one that builds indexes on a thread that waits while {@code busy} says so. */
    protected OpenIndexes(@Nullable BooleanSupplier busy, @Nullable Boundary boundary) {
        this(Policy.USUAL, busy);
        if (autoIndexer != null) {
            autoIndexer.keepWithin(boundary);
            autoIndexer.start();
        }
    }

    /** Makes a cache whose background work is left to the caller. */
    @SuppressWarnings("this-escape") // Nothing uses the cache before the thread is started.
    OpenIndexes(Policy policy, @Nullable BooleanSupplier busy) {
        this.policy = policy;
        autoIndexer = busy == null ? null : new AutoIndexer(this, policy, busy);
    }

    /** Returns an index as it is on disk now, and counts that as a use. */
    OpenIndex open(Path folder) throws IOException {
        return open(folder, true);
    }

    /** Does so without putting off the time at which the index is closed. */
    OpenIndex reopen(Path folder) throws IOException {
        return open(folder, false);
    }

    private synchronized OpenIndex open(Path folder, boolean used) throws IOException {
        if (closed) {
            return new OpenIndex(folder, null);
        }
        Kept known = kept.get(folder);
        long lastUsed = used || known == null ? System.nanoTime() : known.lastUsed;
        List<Object> version = List.of();
        try {
            version = List.copyOf(Files.readAttributes(folder.resolve(Store.CATALOG), "unix:ino,size,ctime")
                    .values());
        } finally {
            if (known != null && !known.catalogVersion.equals(version)) {
                release(folder);
                known = null;
            }
        }
        OpenIndex index = known == null ? new OpenIndex(folder, policy.trust()) : known.index;
        kept.put(folder, new Kept(index, version, lastUsed));
        if (kept.size() > MAX_OPEN) {
            long now = System.nanoTime();
            release(kept.values().stream()
                    .max(Comparator.comparingLong(each -> now - each.lastUsed))
                    .orElseThrow()
                    .index
                    .folder);
        }
        return index;
    }

    /** Closes the indexes that no search has used for some time, and returns the others. */
    synchronized List<OpenIndex> retainUsedWithin(Duration time) throws IOException {
        List<OpenIndex> retained = new ArrayList<>();
        for (Kept each : List.copyOf(kept.values())) {
            if (System.nanoTime() - each.lastUsed > time.toNanos()) {
                release(each.index.folder);
            } else {
                retained.add(each.index);
            }
        }
        return retained;
    }

    private void release(Path folder) throws IOException {
        Objects.requireNonNull(kept.remove(folder)).index.close();
    }

    @Override
    public final void close() throws IOException {
        if (autoIndexer != null) {
            autoIndexer.stop();
        }
        synchronized (this) {
            closed = true;
            for (Path folder : List.copyOf(kept.keySet())) {
                release(folder);
            }
        }
    }
}
