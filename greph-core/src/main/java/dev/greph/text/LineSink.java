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
        // This is not a lambda, because the JVM's start-up cache cannot store a lambda of this interface, and creating
        // one takes some 15 ms.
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

    /** Receives the offset of the source's first NUL byte, before any line that was read together with it. */
    default boolean binary(long offset) throws IOException {
        return true;
    }

    /** Signals that everything read so far has been searched, and that the next read from a stream may block. */
    default void caughtUp() throws IOException {}
}
