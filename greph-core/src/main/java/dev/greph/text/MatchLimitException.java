package dev.greph.text;

/** A pattern that needs backtracking has used up its work limit, so whether it matches is unknown. */
public final class MatchLimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates the exception. */
    public MatchLimitException() {
        super("the pattern backtracks too much: match limit exceeded");
    }
}
