package dev.greph.cli.serve.server;

import java.util.concurrent.TimeUnit;

/** Gives memory back to the system once the server has nothing to do. A JVM does that only at a full collection. */
public final class HeapTrimmer {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** Less than this is not worth a collection. */
    private static final long WORTHWHILE_BYTES = 4 << 20;

    /** Background work can release memory without allocating any, so a large heap is collected again after this time. */
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** A heap that is no larger than this is left alone. */
    private static final long SMALL_HEAP = 32 << 20;

    private long heapAfterLast;
    private long lastCollection = System.nanoTime();
    private long retryNanos = RETRY_NANOS;

    /** Runs a full collection if that is likely to free memory. Takes the time since a command last began or ended. */
    public void returnIfIdle(long quietNanos) {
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
