package dev.greph.internal.code.tree;

import java.lang.management.ManagementFactory;
import java.util.concurrent.TimeUnit;

/**
 * The processor time that one parse may take. Time spent waiting for a processor does not count, so a busy machine refuses
 * no file that an idle one accepts. Counting the parser's steps would not do, since one step of error recovery can take
 * time in proportion to the whole file.
 */
class ParseBudget {
    private static final long BASE_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** A normal parse takes about a third of a microsecond per byte. */
    private static final long NANOS_PER_BYTE = 10_000;

    /** The processor clock is slow to load, so it is first read after this long, and then at such intervals. */
    private static final long CHECK_INTERVAL = TimeUnit.SECONDS.toNanos(1);

    final long limit;
    private long lastCheck = elapsedNanos();
    private long firstReading = -1;

    ParseBudget(int bytes) {
        limit = BASE_NANOS + NANOS_PER_BYTE * bytes;
    }

    boolean isSpent() {
        long now = elapsedNanos();
        if (now - lastCheck < CHECK_INTERVAL) {
            return false;
        }
        lastCheck = now;
        long reading = processorNanos();
        firstReading = firstReading < 0 ? reading : firstReading;
        return reading - firstReading > limit;
    }

    long elapsedNanos() {
        return System.nanoTime();
    }

    long processorNanos() {
        long own = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        // A virtual thread has no clock of its own, so the whole process's time counts for it.
        return own >= 0
                ? own
                : ProcessHandle.current()
                        .info()
                        .totalCpuDuration()
                        .orElseThrow()
                        .toNanos();
    }
}
