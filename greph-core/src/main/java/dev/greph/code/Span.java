package dev.greph.code;

/** The bytes of a source from {@code start} up to {@code end}. Lines and columns count from 0, columns in code points. */
public record Span(SourceText source, int start, int end) {
    private static final int MAX_SHOWN = 120;

    /** Returns the text. */
    public String text() {
        return source.text(start, end);
    }

    /** Returns the line of the first byte. */
    public int startLine() {
        return source.lineOf(start);
    }

    /** Returns the column of the first byte. */
    public int startColumn() {
        return source.columnOf(start);
    }

    /** Returns the line of the position after the last byte. */
    public int endLine() {
        return source.lineOf(end);
    }

    /** Returns the column of the position after the last byte. */
    public int endColumn() {
        return source.columnOf(end);
    }

    /** Returns the place as editors count it, from 1, and the start of the text: {@code A.java:2:29: jobs.size()}. */
    @Override
    public final String toString() {
        int cut = Math.min(end, Math.min(source.lineEnd(startLine()), start + MAX_SHOWN));
        return source + ":" + (startLine() + 1) + ":" + (startColumn() + 1) + ": " + source.text(start, cut)
                + (cut < end ? "..." : "");
    }
}
