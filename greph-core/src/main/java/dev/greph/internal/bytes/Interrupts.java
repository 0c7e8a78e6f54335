package dev.greph.internal.bytes;

import java.util.concurrent.CancellationException;

/** Turns a thread's interrupt, which is how a run is cancelled, into the exception that ends its work. */
public final class Interrupts {
    private Interrupts() {}

    /** Throws if this thread has been interrupted, and leaves the interrupt set. */
    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    /** Sets the interrupt again after an {@link InterruptedException} has cleared it, and returns what to throw. */
    public static CancellationException restore() {
        Thread.currentThread().interrupt();
        return new CancellationException();
    }

    /** Waits on a monitor that this thread holds. The caller tests its condition in a loop. */
    @SuppressWarnings("WaitNotInLoop")
    public static void waitOn(Object monitor) {
        try {
            monitor.wait();
        } catch (InterruptedException e) {
            throw restore();
        }
    }
}
