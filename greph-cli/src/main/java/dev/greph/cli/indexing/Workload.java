package dev.greph.cli.indexing;

import dev.greph.code.SourceLanguage;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * A kind of search that the resident server warms up once a client has made one.
 *
 * @param searchesCode true for a search with a code pattern or rules, and false for any search of many files
 * @param language the language of that first search for code, if it named one
 */
public record Workload(boolean searchesCode, @Nullable SourceLanguage language) {
    private static final BlockingQueue<Workload> FIRST_USES = new LinkedBlockingQueue<>();
    private static final Set<Boolean> USED = ConcurrentHashMap.newKeySet();

    void noteUse() {
        if (USED.add(searchesCode)) {
            FIRST_USES.add(this);
        }
    }

    /** Waits for a client of this process to make its first search of either kind. */
    public static Workload awaitFirstUse() throws InterruptedException {
        return FIRST_USES.take();
    }
}
