package dev.greph.text;

import java.io.IOException;

/**
 * Receives the lines of one source, in order, on the thread that searches it. A method that returns
 * {@code false} ends the search of that source, and an exception passes through to the caller.
 */
@FunctionalInterface
public interface LineSink {
    /** The sink for callers who want only {@link SearchSummary#selected()}. A search for it skips finding each line. */
    LineSink COUNT_ONLY = new LineSink() {
        // A start-up cache cannot hold a lambda of this interface, and making one costs a new JVM some 15 ms.
        @Override
        public boolean selected(Lines lines) {
            return true;
        }
    };

    /** Receives a line that matches or, in an inverted search, one that does not. */
    boolean selected(Lines lines) throws IOException;

    /** Receives a line that is shown only as context. */
    default boolean context(Lines line) throws IOException {
        return true;
    }

    /** Receives the line that names the function around a selected line. By default it is context like any other. */
    default boolean function(Lines line) throws IOException {
        return context(line);
    }

    /** Learns the offset of the source's first NUL byte, before any line that was read together with it. */
    default boolean binary(long offset) throws IOException {
        return true;
    }

    /** Learns that everything read so far has been searched, and that the next read from a stream may block. */
    default void caughtUp() throws IOException {}
}
