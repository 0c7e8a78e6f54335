package dev.greph.text;

import java.io.IOException;

/**
 * Receives the lines of one source, in order, on the thread that called the {@link TextSearcher}. A method that returns
 * {@code false} ends the search of that source, and an exception passes through to the caller.
 */
@FunctionalInterface
public interface LineSink {
    /** Receives a line that matches or, in an inverted search, one that does not. */
    boolean selected(Lines lines) throws IOException;

    /** Receives a line that is shown only as context. */
    default boolean context(Lines line) throws IOException {
        return true;
    }

    /** Learns the offset of the source's first NUL byte, before any line that was read together with it. */
    default boolean binary(long offset) throws IOException {
        return true;
    }

    /** Learns that everything read so far has been searched, and that the next read from a stream may block. */
    default void caughtUp() throws IOException {}
}
