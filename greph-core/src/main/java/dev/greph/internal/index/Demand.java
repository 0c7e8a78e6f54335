package dev.greph.internal.index;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Counts the searches of folders that have no index, and says when one is worth building. It is for one thread. */
final class Demand {
    private static final int SEARCHES_BEFORE_INDEXING = 3;

    /** A count is forgotten after so long without a search. */
    private static final long MEMORY_NANOS = Duration.ofMinutes(30).toNanos();

    private final Map<Key, Tally> tallies = new HashMap<>();

    private record Key(Path store, Path project) {}

    /** So many searches, the last of which had some number and time, all lay in or below a folder. */
    private record Tally(int searches, long lastSearch, long lastTime, Path folder) {}

    /**
     * Notes that a search has entered a folder of a project. Returns the folder to index, if this is the time: the
     * smallest that holds all that was searched.
     */
    @Nullable
    Path note(Store store, Path project, Path folder, long search) {
        long now = System.nanoTime();
        tallies.values().removeIf(tally -> now - tally.lastTime > MEMORY_NANOS);
        var key = new Key(store.folder, project);
        Tally before = tallies.remove(key);
        int searches = before == null ? 1 : before.searches + (before.lastSearch == search ? 0 : 1);
        Path common = before == null ? folder : before.folder;
        while (!folder.startsWith(common)) {
            common = Objects.requireNonNull(common.getParent());
        }
        if (searches >= SEARCHES_BEFORE_INDEXING) {
            return common;
        }
        tallies.put(key, new Tally(searches, search, now, common));
        return null;
    }
}
