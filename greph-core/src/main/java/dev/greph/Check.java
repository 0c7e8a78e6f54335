package dev.greph;

import dev.greph.code.Severity;
import dev.greph.internal.run.check.CheckRequest;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A search for rules, and what makes it pass or fail. It is an immutable value.
 *
 * <pre>{@code
 * CheckReport report = Search.rules(Rules.read(rules)).under(src).check().baseline(accepted).run();
 * System.out.print(report.text(false));
 * boolean green = report.passed();
 * }</pre>
 */
public final class Check {
    private final CheckRequest request;

    Check(CheckRequest request) {
        this.request = request;
    }

    /**
     * Sets the lowest severity that fails the check. The default is {@link Severity#WARNING}. With {@code OFF}, no
     * finding fails it.
     */
    public Check failOn(Severity least) {
        return new Check(
                new CheckRequest(request.search(), least, request.baseline(), request.allowsUnresolvedTypes()));
    }

    /** Leaves out the findings that a baseline file records. A relative path starts from the scope's working directory. */
    public Check baseline(Path file) {
        return new Check(new CheckRequest(request.search(), request.failing(), file, request.allowsUnresolvedTypes()));
    }

    /**
     * Sets whether the check may pass although it could not resolve the types of some matches. By default each such match is
     * one of the report's {@linkplain CheckReport#problems problems}. If they are allowed, a warning counts them instead.
     */
    public Check allowUnresolvedTypes(boolean allowed) {
        return new Check(new CheckRequest(request.search(), request.failing(), request.baseline(), allowed));
    }

    /**
     * Runs the rules. A root in a language that no rule is for is skipped, so a git hook can pass every file of a
     * commit.
     *
     * @throws IOException if the baseline is missing or malformed; nothing has been searched then
     */
    public CheckReport run() throws IOException {
        return new CheckReport(DeadlineException.around(request::run));
    }

    /**
     * Records the findings in the baseline file, which is created if need be, and returns a report that counts them as
     * {@linkplain CheckReport#accepted accepted}. The entries of rules that did not run, and of files that exist and were not searched, stay.
     *
     * @throws IOException if the file is not a baseline or cannot be written; it is then left alone
     */
    public CheckReport updateBaseline() throws IOException {
        return new CheckReport(DeadlineException.around(request::updateBaseline));
    }

    /**
     * Returns the rewrite that fixes what the check would report, and so leaves the baseline's findings alone.
     *
     * @throws IOException if the baseline is missing or malformed
     */
    public Rewrite fix() throws IOException {
        return new Rewrite(DeadlineException.around(request::fix));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Check that && request.equals(that.request);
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
