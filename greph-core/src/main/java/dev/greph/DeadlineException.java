package dev.greph;

import java.util.concurrent.CancellationException;

/** A search was ended because its deadline had passed. */
public final class DeadlineException extends CancellationException {
    private static final long serialVersionUID = 1;

    DeadlineException() {
        super("the search did not finish before its deadline");
    }
}
