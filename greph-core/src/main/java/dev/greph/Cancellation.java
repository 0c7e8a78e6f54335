package dev.greph;

import dev.greph.internal.run.StopSignal;

/** A signal with which one thread cancels the searches that other threads run. It cannot be reset. */
public final class Cancellation {
    final StopSignal signal = new StopSignal();

    /** Creates a signal that has not been given. */
    public Cancellation() {}

    /** Ends every search that was given this signal, now and in future. It does not wait for them. */
    public void cancel() {
        signal.cancel();
    }

    /** Whether {@link #cancel} has been called. */
    public boolean isCancelled() {
        return signal.isCancelled();
    }
}
