package dev.greph.code;

/** The bytes of a source from {@code start} up to {@code end}. Lines and columns count from 0, columns in code points. */
public record Span(SourceText source, int start, int end) {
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

    /** Returns the line of the place after the last byte. */
    public int endLine() {
        return source.lineOf(end);
    }

    /** Returns the column of the place after the last byte. */
    public int endColumn() {
        return source.columnOf(end);
    }
}
