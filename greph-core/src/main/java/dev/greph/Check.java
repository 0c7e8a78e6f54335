package dev.greph;

import dev.greph.code.Severity;
import dev.greph.internal.check.Baseline;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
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
    final Search search;
    final Severity failing;
    private final @Nullable Path baseline;

    Check(Search search, Severity failing, @Nullable Path baseline) {
        Results.requireMatches(search);
        if (search.query.rules == null || search.query.pattern != null) {
            throw new IllegalStateException("a check needs rules");
        } else if (search.limit != Long.MAX_VALUE || search.options.limit() != Long.MAX_VALUE) {
            throw new IllegalStateException("a check takes no limit, which could hide the finding that fails it");
        }
        this.search = search;
        this.failing = failing;
        this.baseline = baseline;
    }

    /** Sets the least severity that fails the check: {@link Severity#WARNING} at first. With {@code OFF}, none does. */
    public Check failOn(Severity least) {
        return new Check(search, least, baseline);
    }

    /** Leaves out the findings that a baseline file records. A relative path starts from the scope's working directory. */
    public Check baseline(Path file) {
        boolean isRelative = !file.isAbsolute()
                && file.getFileSystem().equals(search.scope.workingDirectory().getFileSystem());
        return new Check(
                search, failing, isRelative ? search.scope.workingDirectory().resolve(file) : file);
    }

    /**
     * Runs the rules. A root that is in no language of theirs is passed over, so a hook may name every file of a commit.
     *
     * @throws IOException if the baseline is missing or malformed; nothing has been searched then
     */
    public CheckReport run() throws IOException {
        return new CheckRun(this, recorded(), false).run();
    }

    /**
     * Records the findings in the baseline file, which is created if need be, and returns a report that counts them as
     * {@linkplain CheckReport#accepted accepted}. The entries of files that exist and were not searched stay.
     *
     * @throws IOException if the file is not a baseline or cannot be written; it is then left alone
     */
    public CheckReport updateBaseline() throws IOException {
        if (baseline == null) {
            throw new IllegalStateException("the check has no baseline file");
        }
        var run = new CheckRun(this, null, true);
        CheckReport report = run.run();
        Baseline.update(baseline, run.fingerprints);
        return report;
    }

    /**
     * Returns the rewrite that fixes what the check would report, and so leaves the baseline's findings alone.
     *
     * @throws IOException if the baseline is missing or malformed
     */
    public Rewrite fix() throws IOException {
        if (baseline == null) {
            return search.fix();
        }
        var run = new CheckRun(this, recorded(), false);
        run.run();
        Set<CheckRun.Place> reported = Set.copyOf(run.places);
        return search.filter(match -> reported.contains(CheckRun.Place.of(match)))
                .fix();
    }

    private @Nullable Baseline recorded() throws IOException {
        return baseline == null ? null : Baseline.read(baseline);
    }

    private List<Object> parts() {
        return Arrays.asList(search, failing, baseline);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Check that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "check of " + search;
    }
}
