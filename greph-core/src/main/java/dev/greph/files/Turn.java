package dev.greph.files;

import java.io.IOException;

/**
 * One file's place in a walk's output. Files are visited in parallel, but what they do through their turns happens one
 * file at a time, in the walk's order, and each action sees the effects of those before it.
 */
public interface Turn {
    /**
     * Runs an action in the walk's order: now, or later and perhaps on another of the walk's threads. It blocks if too
     * much is waiting already.
     *
     * @param bytes how much memory the action holds on to
     */
    void deliver(int bytes, Action action) throws IOException;

    /** Blocks until this file may write directly. Nothing else is delivered from then until its visit ends. */
    void await() throws IOException;

    /** Output that waits for its turn. */
    @FunctionalInterface
    interface Action {
        /** Writes the output. */
        void run() throws IOException;
    }
}
