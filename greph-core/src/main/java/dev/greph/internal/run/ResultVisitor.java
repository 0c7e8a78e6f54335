package dev.greph.internal.run;

import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import java.io.IOException;
import java.util.function.Consumer;

/**
 * Receives the files that one thread of a run comes to, and asks each for its lines or matches. It runs in parallel with
 * the other visitors, so it does whatever must happen in order through the file's {@link Turn}.
 */
public interface ResultVisitor {
    /**
     * Handles a file. A failed read or an exceeded limit that it lets pass becomes a call of {@link #problem}. Anything else
     * that it throws ends the run.
     *
     * @return false to end the run; the files before this one are still finished
     */
    boolean visit(VisitedFile file) throws IOException;

    /**
     * Handles something that could not be searched or decided. This is the one way in which a run reports on a file.
     *
     * @return false to end the run
     */
    boolean problem(FileProblem problem, Turn turn) throws IOException;

    /** Whether a file's matches are used after its visit. If not, their syntax tree need not be copied. */
    default boolean keepsMatches() {
        return true;
    }

    /** What is done with each file, on any of the search's threads. */
    @FunctionalInterface
    interface FileAction {
        void accept(VisitedFile file) throws IOException;
    }

    /** Returns a visitor that never ends the search, and passes each problem on in its turn. */
    static ResultVisitor of(Consumer<FileProblem> problems, FileAction action) {
        return new ResultVisitor() {
            @Override
            public boolean visit(VisitedFile file) throws IOException {
                action.accept(file);
                return true;
            }

            @Override
            public boolean problem(FileProblem problem, Turn turn) throws IOException {
                turn.deliver(0, () -> problems.accept(problem));
                return true;
            }
        };
    }
}
