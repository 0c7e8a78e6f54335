package dev.greph.text;

/**
 * A line lent to a {@link LineSink}, or several adjacent lines if matches may span
 * lines. The searcher reuses both this object and its bytes, so copy whatever must outlive the call.
 */
public interface Lines {
    /** Returns the buffer that holds the line, which must not be changed. Decoded sources are in UTF-8. */
    byte[] bytes();

    /** Returns the index of the line's first byte. */
    int start();

    /** Returns the index after the line's last byte, terminator included. */
    int end();

    /** Returns the index of the line's terminator, or {@link #end()} if it has none. */
    int contentEnd();

    /** Returns the index after the last valid byte, for patterns that look past the line. */
    int bufferEnd();

    /** Returns the offset of the line in its source, counted after decoding and after any byte order mark. */
    long offset();

    /** Returns the line's number, from 1, or 0 if the options do not ask for numbers. */
    long number();

    /** Returns whether lines were left out between the one last given to the sink and this one. */
    boolean followsGap();
}
