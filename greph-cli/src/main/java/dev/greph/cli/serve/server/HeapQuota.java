package dev.greph.cli.serve.server;

/**
 * Gives each running command as much heap as its own JVM would have. The server's maximum heap is large enough for all of
 * its slots at once, so it is this class, and not the JVM, that keeps one runaway search from taking the whole machine.
 */
public final class HeapQuota {
    public static final String OUT_OF_MEMORY = "out of memory; GREPH_JAVA_OPTIONS=-Xmx8g, say, allows more";

    /** In a larger heap the JVM cannot compress its pointers, which makes every search slower. */
    private static final long MAX_COMPACT_HEAP = 30L << 30;

    private final long perCommand;
    private long collectAbove;

    HeapQuota(long perCommand) {
        this.perCommand = perCommand;
        collectAbove = perCommand;
    }

    /** Returns the maximum heap for a server whose commands may each use {@code perCommand} bytes. */
    public static long serverHeap(long perCommand) {
        return Math.max(perCommand, Math.min(MAX_COMPACT_HEAP, perCommand * Server.SLOTS));
    }

    /** Whether the heap holds more live data than this many commands may have, plus one share for the server's caches. */
    boolean isExceededBy(int commands) {
        long limit = perCommand * (commands + 1);
        if (used() <= Math.min(collectAbove, limit + limit / 4)) {
            return false;
        }
        // With so much room to grow, the JVM would rather expand the old generation than collect it.
        System.gc();
        collectAbove = Math.max(perCommand, 2 * used());
        return used() > limit;
    }

    private static long used() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
