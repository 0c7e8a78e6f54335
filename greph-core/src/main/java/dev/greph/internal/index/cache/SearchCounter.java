package dev.greph.internal.index.cache;

import dev.greph.internal.index.format.IndexStore;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Counts the searches of directories that have no index, and says when one is worth building. It is for one thread. */
final class SearchCounter {
    private static final int SEARCHES_BEFORE_INDEXING = 3;

    /** A count is forgotten after so long without a search. */
    private static final long MEMORY_NANOS = Duration.ofMinutes(30).toNanos();

    private final Map<Key, Tally> tallies = new HashMap<>();

    private record Key(Path store, Path project) {}

    /** A count of searches, the number and time of the last, and the smallest directory that holds all their roots. */
    private record Tally(int searches, long lastSearch, long lastTime, Path directory) {}

    /**
     * Notes that a search has entered a directory of a project. Returns the directory to index, if this is the time: the
     * smallest that holds all that was searched.
     */
    @Nullable
    Path note(IndexStore store, Path project, Path directory, long search) {
        long now = System.nanoTime();
        tallies.values().removeIf(tally -> now - tally.lastTime > MEMORY_NANOS);
        var key = new Key(store.directory, project);
        Tally before = tallies.remove(key);
        int searches = before == null ? 1 : before.searches + (before.lastSearch == search ? 0 : 1);
        Path common = before == null ? directory : before.directory;
        while (!directory.startsWith(common)) {
            common = Objects.requireNonNull(common.getParent());
        }
        if (searches >= SEARCHES_BEFORE_INDEXING) {
            return common;
        }
        tallies.put(key, new Tally(searches, search, now, common));
        return null;
    }
}
