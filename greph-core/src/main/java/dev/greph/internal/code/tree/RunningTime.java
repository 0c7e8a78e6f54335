package dev.greph.internal.code.tree;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * The time that a task has run, for a task that asks many times a second. A long silence means that the process was
 * suspended or the machine slept, and counts as only a moment.
 */
final class RunningTime {
    private static final long LONGEST_STEP = TimeUnit.SECONDS.toNanos(1);

    private final LongSupplier clock;
    private long lastAsked;
    private long total;

    RunningTime(LongSupplier clock) {
        this.clock = clock;
        lastAsked = clock.getAsLong();
    }

    long nanos() {
        long now = clock.getAsLong();
        total += Math.min(now - lastAsked, LONGEST_STEP);
        lastAsked = now;
        return total;
    }
}
