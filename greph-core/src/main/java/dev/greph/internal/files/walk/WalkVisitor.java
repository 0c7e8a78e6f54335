package dev.greph.internal.files.walk;

import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import java.io.IOException;

/** Receives the files that one thread of a walk finds. An exception from a visitor ends the walk, which rethrows it. */
@FunctionalInterface
public interface WalkVisitor {
    /**
     * Handles a file.
     *
     * @return false to end the walk; in an ordered walk, the files before this one are still finished
     */
    boolean visit(WalkEntry entry) throws IOException;

    /**
     * Handles something that the walk could not read. By default it is passed over.
     *
     * @param turn the problem's place in the walk's output
     * @return false to end the walk
     */
    default boolean problem(FileProblem problem, Turn turn) throws IOException {
        return true;
    }

    /** Releases what the visitor holds. Its thread calls this last, however the walk ends. */
    default void close() {}
}
