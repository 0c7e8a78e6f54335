package dev.greph;

import dev.greph.internal.run.DeadlinePassed;
import java.util.concurrent.CancellationException;

/** A search was ended because its deadline had passed. */
public final class DeadlineException extends CancellationException {
    private static final long serialVersionUID = 1;

    private DeadlineException(DeadlinePassed passed) {
        super(passed.getMessage());
    }

    /** A call of the engine. */
    @FunctionalInterface
    interface Run<T, E extends Exception> {
        T call() throws E;
    }

    /** Calls the engine, and converts its internal exception to this public type, on which the engine cannot depend. */
    static <T, E extends Exception> T around(Run<T, E> run) throws E {
        try {
            return run.call();
        } catch (DeadlinePassed e) {
            throw new DeadlineException(e);
        }
    }
}
