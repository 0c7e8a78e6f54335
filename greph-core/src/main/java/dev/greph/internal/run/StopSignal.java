package dev.greph.internal.run;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A signal with which one thread cancels the runs of other threads. It cannot be reset. */
public final class StopSignal {
    private final Set<Runnable> listeners = ConcurrentHashMap.newKeySet();
    private volatile boolean cancelled;

    /** Ends every search that was given this signal, now and in future. It does not wait for them. */
    public void cancel() {
        cancelled = true;
        listeners.forEach(Runnable::run);
    }

    /** Whether {@link #cancel} has been called. */
    public boolean isCancelled() {
        return cancelled;
    }

    /** Calls a listener at least once if the signal is or has been given. */
    void listen(Runnable listener) {
        listeners.add(listener);
        if (cancelled) {
            listener.run();
        }
    }

    void forget(Runnable listener) {
        listeners.remove(listener);
    }
}
