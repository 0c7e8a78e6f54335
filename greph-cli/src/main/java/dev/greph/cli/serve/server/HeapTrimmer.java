package dev.greph.cli.serve.server;

import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** Gives memory back to the system once the server has nothing to do. A JVM does that only at a full collection. */
public final class HeapTrimmer {
    private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** Less than this is not worth a collection. */
    private static final long WORTHWHILE_BYTES = 4 << 20;

    /** Background work may let go of memory without allocating any, which only a collection shows. */
    private static final long RETRY_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** A heap that is no larger than this is left alone. */
    private static final long SMALL_HEAP = 32 << 20;

    /** By the end of so long without work, the collector and the C library have given back all that they can. */
    private final long settlingNanos;

    private long lastLook = System.nanoTime();
    private long cpuAtLastLook;
    private boolean wasAbove;
    private long heapAfterLast;
    private long lastCollection = System.nanoTime();
    private long retryNanos = RETRY_NANOS;

    public HeapTrimmer(Duration settling) {
        settlingNanos = settling.toNanos();
    }

    /**
     * Whether the process has held more than some bytes for a while, although it has had no work, not even in the
     * background. Loaded classes and compiled code, such as the Java compiler's, cannot be given back.
     */
    boolean staysAbove(long bytes, long quietNanos) throws IOException {
        long elapsed = System.nanoTime() - lastLook;
        if (elapsed < settlingNanos) {
            return false;
        }
        ProcessHandle self = ProcessHandle.current();
        long cpu = self.info().totalCpuDuration().orElse(Duration.ZERO).toNanos();
        boolean idle = quietNanos > elapsed && cpu - cpuAtLastLook < elapsed / 20;
        lastLook += elapsed;
        cpuAtLastLook = cpu;
        boolean before = wasAbove;
        wasAbove = idle && ProcessInfo.of(self.pid()).privateBytes() > bytes;
        return before && wasAbove;
    }

    /** Takes how long it is since a command began or ended. */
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
