package dev.greph.text;

/** A regex or a glob that cannot be used. The message shows the position of the error, if there is one. */
public class PatternException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** How many characters of a long pattern are shown on each side of the error. */
    private static final int EXCERPT = 60;

    private final String reason;
    private final String pattern;
    private final int start;
    private final int end;

    /** Blames no particular place. */
    public PatternException(String reason) {
        this(reason, "", -1, -1);
    }

    /**
     * Creates an exception for the chars of a pattern from {@code start} up to {@code end}. Both are -1 if the error
     * has no position.
     */
    public PatternException(String reason, String pattern, int start, int end) {
        super(start < 0 ? reason : reason + "\n" + pointAt(pattern, Math.min(start, pattern.length()), end));
        this.reason = reason;
        this.pattern = pattern;
        this.start = Math.min(start, pattern.length());
        this.end = end;
    }

    private static String pointAt(String pattern, int start, int end) {
        int from = Math.max(pattern.lastIndexOf('\n', start - 1) + 1, start - EXCERPT);
        int lineEnd = pattern.indexOf('\n', start);
        int to = Math.min(lineEnd < 0 ? pattern.length() : lineEnd, start + EXCERPT);
        int width = pattern.codePointCount(start, Math.max(start, Math.min(end, to)));
        return "    " + pattern.substring(from, to) + "\n    " + " ".repeat(pattern.codePointCount(from, start))
                + "^".repeat(Math.max(1, width));
    }

    /** Returns what is wrong, in one line. */
    public String reason() {
        return reason;
    }

    /** Returns the pattern that has the error, or the empty string. */
    public String pattern() {
        return pattern;
    }

    /** Returns the index of the first char of the error, or -1. */
    public int start() {
        return start;
    }

    /** Returns the index after the last char of the error, which may lie past the pattern's end, or -1. */
    public int end() {
        return end;
    }
}
