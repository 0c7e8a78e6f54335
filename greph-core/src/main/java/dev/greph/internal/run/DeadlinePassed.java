package dev.greph.internal.run;

import java.util.concurrent.CancellationException;

/** A run was ended because its deadline had passed. */
public final class DeadlinePassed extends CancellationException {
    private static final long serialVersionUID = 1;

    DeadlinePassed() {
        super("the search did not finish before its deadline");
    }
}
