package dev.greph.internal.text.regex.parse;

/** A syntax error in a pattern, with the range of chars that it covers. */
public final class SyntaxFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    public final int start;
    public final int end;

    /** Whether the pattern uses look-around or a back-reference, which only Perl's syntax has. */
    public final boolean needsBacktracking;

    SyntaxFault(String reason, int start, int end) {
        this(reason, start, end, false);
    }

    SyntaxFault(String reason, int start, int end, boolean needsBacktracking) {
        super(reason, null, false, false);
        this.start = start;
        this.end = end;
        this.needsBacktracking = needsBacktracking;
    }
}
