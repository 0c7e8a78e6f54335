package dev.greph.internal.regex.parse;

/** A fault in a pattern, between two of its char indexes. */
public final class SyntaxFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final int start;
    public final int end;

    SyntaxFault(String reason, int start, int end) {
        super(reason, null, false, false);
        this.start = start;
        this.end = end;
    }
}
