package dev.greph;

import dev.greph.files.FileProblem;
import dev.greph.internal.run.rewrite.ChangeSink;
import dev.greph.internal.run.rewrite.RewriteRequest;
import dev.greph.internal.run.rewrite.Rewrites;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.RewritePlan;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A search, and what to put in the place of its matches. Planning changes nothing; a plan has a diff, and can be applied.
 *
 * <p>Each file keeps its encoding, byte order mark, line ends and missing final newline, and binary files are left alone.
 * An edit of code gets the parentheses, braces or spaces that keep its shape. One that cannot be trusted is
 * skipped, and its {@link FileChange} says why. A rewrite is an immutable value.
 */
public final class Rewrite implements Serializable {
    private static final long serialVersionUID = 1;

    private final RewriteRequest request;

    Rewrite(RewriteRequest request) {
        this.request = request;
    }

    /** Returns a rewrite that splices every replacement in as it is, with no check. */
    public Rewrite forced() {
        return new Rewrite(request.asForced());
    }

    /**
     * Returns a rewrite of Java that the compiler checks. If the changed files would gain a compile error, its plan has no
     * change, and a problem for each such error.
     */
    public Rewrite verified() {
        return new Rewrite(request.asVerified());
    }

    /** Plans the changes for all files, in parallel. A file that several paths lead to is planned once. */
    public RewritePlan plan() {
        try {
            return DeadlineException.around(() -> Rewrites.plan(request));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * Plans the changes and hands each over as it is ready, so that memory does not grow with their number.
     *
     * @throws dev.greph.code.QueryException if a pattern or its template parses in none of the languages that the search is for or meets
     * @throws IOException only if the visitor throws it
     */
    public SearchReport run(ChangeVisitor visitor) throws IOException {
        List<FileProblem> problems = new ArrayList<>();
        var sink = new ChangeSink() {
            @Override
            public boolean visit(FileChange change) throws IOException {
                return visitor.visit(change);
            }

            @Override
            public void problem(FileProblem problem) throws IOException {
                problems.add(problem);
                visitor.problem(problem);
            }
        };
        return SearchReport.of(DeadlineException.around(() -> Rewrites.run(request, sink)), problems);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rewrite that && request.equals(that.request);
    }

    @Override
    public int hashCode() {
        return request.hashCode();
    }

    @Override
    public String toString() {
        return request.toString();
    }
}
