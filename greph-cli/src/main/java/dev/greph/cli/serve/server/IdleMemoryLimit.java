package dev.greph.cli.serve.server;

import java.util.concurrent.TimeUnit;

/**
 * Tells when an idle server holds more memory than it may. Loaded classes and compiled code, such as the Java compiler's,
 * cannot be given back, so such a server has to end.
 */
final class IdleMemoryLimit {
    /** After this long without work, the collector and the C library have given back all that they can. */
    static final long SETTLING_NANOS = TimeUnit.SECONDS.toNanos(15);

    /** A process that uses more than this share of a processor is doing background work. */
    private static final double IDLE_SHARE = 0.05;

    private final long maxBytes;
    private long sampledAt;
    private long cpuAtSample;
    private boolean wasAbove;

    IdleMemoryLimit(long maxBytes, long now) {
        this.maxBytes = maxBytes;
        sampledAt = now;
    }

    boolean wantsSample(long now) {
        return now - sampledAt >= SETTLING_NANOS;
    }

    /** Takes a sample, and returns whether the process was idle and above the limit at this one and the one before. */
    boolean isExceeded(long now, long quietNanos, long cpuNanos, long bytes) {
        long elapsed = now - sampledAt;
        boolean before = wasAbove;
        wasAbove = quietNanos > elapsed && cpuNanos - cpuAtSample < elapsed * IDLE_SHARE && bytes > maxBytes;
        sampledAt = now;
        cpuAtSample = cpuNanos;
        return before && wasAbove;
    }
}
