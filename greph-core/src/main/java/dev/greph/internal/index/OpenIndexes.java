package dev.greph.internal.index;

import dev.greph.index.IndexCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Keeps the indexes that were last used open and watched, until their catalogs are replaced. */
public final class OpenIndexes implements IndexCache {
    /** Each watcher takes one of the user's inotify instances, of which there are 128 by default. */
    private static final int MAX_OPEN = 8;

    private final Map<Path, Kept> kept = new LinkedHashMap<>(MAX_OPEN, 1, true);
    private boolean closed;

    private record Kept(OpenIndex index, List<Object> catalogVersion) {}

    synchronized OpenIndex open(Path folder) throws IOException {
        if (closed) {
            return new OpenIndex(folder, false);
        }
        Kept known = kept.get(folder);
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
        if (known == null) {
            known = new Kept(new OpenIndex(folder, true), version);
            kept.put(folder, known);
            if (kept.size() > MAX_OPEN) {
                release(kept.keySet().iterator().next());
            }
        }
        return known.index;
    }

    private void release(Path folder) throws IOException {
        Watcher watcher = Objects.requireNonNull(kept.remove(folder)).index.watcher;
        if (watcher != null) {
            watcher.close();
        }
    }

    @Override
    public synchronized void close() throws IOException {
        closed = true;
        for (Path folder : List.copyOf(kept.keySet())) {
            release(folder);
        }
    }
}
