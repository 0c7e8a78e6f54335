package dev.greph.cli.server;

import java.util.concurrent.TimeUnit;

/** Gives memory back to the system once the server has nothing to do. A JVM does that only at a full collection. */
final class MemoryReturn {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** Less than this is not worth a collection. */
    private static final long WORTHWHILE_BYTES = 4 << 20;

    /** Background work may let go of memory without allocating any, which only a collection shows. */
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** A heap that is no larger than this is left alone. */
    private static final long SMALL_HEAP = 40 << 20;

    private long heapAfterLast;
    private long lastCollection = System.nanoTime();
    private long retryNanos = RETRY_NANOS;

    /** Takes how long it is since a command began or ended. */
    void returnIfIdle(long quietNanos) {
        long heap = Runtime.getRuntime().totalMemory();
        long sinceLast = System.nanoTime() - lastCollection;
        boolean grown = heap > heapAfterLast + WORTHWHILE_BYTES;
        boolean usedSince = quietNanos < sinceLast;
        boolean due = grown || (heap > SMALL_HEAP && (usedSince || sinceLast > retryNanos));
        if (due && quietNanos > QUIET_NANOS && sinceLast > QUIET_NANOS) {
            System.gc();
            retryNanos = grown || usedSince ? RETRY_NANOS : 2 * retryNanos;
            heapAfterLast = Runtime.getRuntime().totalMemory();
            lastCollection = System.nanoTime();
        }
    }
}
