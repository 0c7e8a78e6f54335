package dev.greph;

import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import java.io.IOException;

/**
 * Receives the files that one thread of a search comes to, and asks each for its lines or matches. It runs in parallel
 * with the other visitors, so it does whatever must happen in order through the file's {@link Turn}.
 */
@FunctionalInterface
public interface SearchVisitor {
    /**
     * Handles a file. A failed read or an exceeded limit that it lets pass becomes a {@linkplain #problem problem}. Anything
     * else that it throws ends the search.
     *
     * @return false to end the search; the files before this one are still finished
     */
    boolean visit(SearchedFile file) throws IOException;

    /**
     * Is called immediately for something that could not be searched or decided. The run's report also lists the
     * problem.
     *
     * @param turn the problem's place among the results
     * @return false to end the search
     */
    default boolean problem(FileProblem problem, Turn turn) throws IOException {
        return true;
    }
}
