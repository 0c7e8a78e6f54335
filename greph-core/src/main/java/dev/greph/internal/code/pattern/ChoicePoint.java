package dev.greph.internal.code.pattern;

/**
 * Prunes useless backtracking between a matcher that can succeed in several ways and its continuation. If the
 * continuation fails without reading anything that the matcher has bound, it would fail for the other ways too. The
 * choice point then pretends to succeed, which ends the matcher's search, and {@link #outcome} corrects the result.
 */
public abstract class ChoicePoint implements Continuation {
    private final Bindings bindings;
    private final int mark;
    private boolean isFutile;

    protected ChoicePoint(Bindings bindings) {
        this.bindings = bindings;
        mark = bindings.mark();
    }

    /** Matches what follows. */
    protected abstract boolean proceed();

    @Override
    public final boolean succeeds() {
        long time = bindings.time();
        if (proceed()) {
            return true;
        }
        isFutile = !bindings.wasReadSince(time, mark);
        if (!isFutile) {
            bindings.countRetry();
        }
        return isFutile;
    }

    /** Whether what follows has failed without reading anything that the matcher had bound. */
    public final boolean isFutile() {
        return isFutile;
    }

    /** Takes the matcher's answer, and returns whether both it and what follows have matched. */
    public final boolean outcome(boolean matched) {
        if (matched && !isFutile) {
            return true;
        }
        bindings.undo(mark);
        return false;
    }
}
