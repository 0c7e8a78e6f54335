package dev.greph.code;

/** Parsing or matching one source was stopped, because it ran far too long or went too deep. */
public final class ParseLimitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Creates the exception. */
    public ParseLimitException(String message) {
        super(message);
    }
}
