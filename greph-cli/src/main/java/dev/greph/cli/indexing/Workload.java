package dev.greph.cli.indexing;

import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;

/** A kind of search that runs code of its own, which the resident server warms up once a client has used it. */
public enum Workload {
    /** A search of many files, by a walk or with an index. */
    TREE,
    /** A search for a code pattern or with rules. */
    CODE;

    private static final BlockingQueue<Workload> NEWLY_USED = new LinkedBlockingQueue<>();
    private static final Set<Workload> USED = ConcurrentHashMap.newKeySet();

    void noteUse() {
        if (USED.add(this)) {
            NEWLY_USED.add(this);
        }
    }

    /** Waits for a client of this process to use a workload for the first time. */
    public static Workload awaitFirstUse() throws InterruptedException {
        return NEWLY_USED.take();
    }
}
