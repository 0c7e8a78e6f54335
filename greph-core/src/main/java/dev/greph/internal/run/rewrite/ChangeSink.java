package dev.greph.internal.run.rewrite;

import dev.greph.files.FileProblem;
import dev.greph.rewrite.FileChange;
import java.io.IOException;

/** Receives a rewrite's changes and problems one at a time, in the scope's order, while later files are being planned. */
public interface ChangeSink {
    /** Takes the change for a file that has matches, and returns false to end the rewrite. Nothing has been written yet. */
    boolean visit(FileChange change) throws IOException;

    /** Takes a file that could not be read or planned, or a match that could not be decided. */
    void problem(FileProblem problem) throws IOException;
}
