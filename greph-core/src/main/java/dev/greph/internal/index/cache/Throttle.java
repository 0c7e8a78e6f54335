package dev.greph.internal.index.cache;

import dev.greph.internal.bytes.Interrupts;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/** Makes one background thread wait for searches. It still gets a tenth of the time, so that a busy user gets an index too. */
final class Throttle {
    private static final long STEP_NANOS = TimeUnit.MILLISECONDS.toNanos(10);
    private static final long MAX_WAIT_NANOS = TimeUnit.MILLISECONDS.toNanos(900);
    private static final long TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(100);

    private final BooleanSupplier busy;
    private long turnEnds = System.nanoTime();

    Throttle(BooleanSupplier busy) {
        this.busy = busy;
    }

    /** Returns when the thread may go on, and throws if it has been interrupted. */
    void giveWay() {
        long began = System.nanoTime();
        while (began - turnEnds >= 0
                && busy.getAsBoolean()
                && !Thread.currentThread().isInterrupted()) {
            LockSupport.parkNanos(STEP_NANOS);
            if (System.nanoTime() - began > MAX_WAIT_NANOS) {
                turnEnds = System.nanoTime() + TURN_NANOS;
            }
        }
        Interrupts.check();
    }
}
