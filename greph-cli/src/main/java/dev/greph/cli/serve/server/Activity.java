package dev.greph.cli.serve.server;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** When the server has had work. Any thread may ask. */
final class Activity {
    /** A call that lasts longer is most likely waiting, as the {@code grep} of {@code tail -f log | grep} does. */
    private static final long URGENT_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** Searches come in bursts, from a script or an editor, so the next one is likely to follow within this time. */
    private static final long BURST_NANOS = TimeUnit.MILLISECONDS.toNanos(60);

    private final AtomicInteger running = new AtomicInteger();
    private volatile long lastBegan = System.nanoTime() - URGENT_NANOS;
    private volatile long lastEnded = System.nanoTime() - BURST_NANOS;

    void begin() {
        lastBegan = System.nanoTime();
        running.incrementAndGet();
    }

    void end() {
        lastEnded = System.nanoTime();
        running.decrementAndGet();
    }

    /** Whether background work should wait. */
    boolean isBusy() {
        long now = System.nanoTime();
        return (running.get() > 0 && now - lastBegan < URGENT_NANOS) || now - lastEnded < BURST_NANOS;
    }

    /** Returns for how many nanoseconds no command has begun or ended. */
    long quietNanos() {
        long now = System.nanoTime();
        return Math.min(now - lastBegan, now - lastEnded);
    }
}
