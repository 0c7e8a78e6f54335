package dev.greph;

import dev.greph.files.FileProblem;
import dev.greph.rewrite.FileChange;
import java.io.IOException;

/** Receives a rewrite's changes and problems one at a time, in the scope's order, while later files are being planned. */
@FunctionalInterface
public interface ChangeVisitor {
    /**
     * Handles the change for a file that has matches. Nothing has been written yet.
     *
     * @return false to end the rewrite
     */
    boolean visit(FileChange change) throws IOException;

    /** Is called immediately for a file that could not be read or planned. The run's report also lists the problem. */
    default void problem(FileProblem problem) throws IOException {}
}
