package dev.greph.internal.run.check;

import dev.greph.code.Severity;
import dev.greph.files.FileProblem;
import dev.greph.internal.check.Baseline;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.files.walk.Walker;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.StopSignal;
import dev.greph.internal.run.rewrite.RewriteRequest;
import dev.greph.internal.source.Source;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A search for rules, and what makes it pass or fail.
 *
 * @param failing the least severity that fails the check; with {@code OFF}, none does
 * @param baseline the file of accepted findings, if there is one
 * @param allowsUnresolvedTypes whether a match whose types are unknown is only warned about, and does not fail the check
 */
public record CheckRequest(
        Request search, Severity failing, @Nullable Path baseline, boolean allowsUnresolvedTypes) {
    public CheckRequest {
        search.requireMatches();
        if (search.query().rules() == null || search.query().pattern() != null) {
            throw new IllegalStateException("a check needs rules");
        } else if (search.limit() != Long.MAX_VALUE || search.options().lines().limit() != Long.MAX_VALUE) {
            throw new IllegalStateException("a check takes no limit, which could hide the finding that fails it");
        }
        Request.Builder comparing = search.toBuilder();
        comparing.comparesMatches = true;
        search = comparing.build();
        Path here = search.scope().workingDirectory();
        if (baseline != null && baseline.getFileSystem().equals(here.getFileSystem())) {
            baseline = here.resolve(baseline);
        }
    }

    /** Runs the rules, or throws if the baseline is missing or malformed. */
    public CheckResult run() throws IOException {
        return new CheckRun(this, recorded(), false).run();
    }

    /** Records the findings in the baseline file, and returns a result that counts them as accepted. */
    public CheckResult updateBaseline() throws IOException {
        if (baseline == null) {
            throw new IllegalStateException("the check has no baseline file");
        }
        var run = new CheckRun(this, null, true);
        CheckResult result = run.run();
        Baseline.update(baseline, run.fingerprints, run.ruleIds);
        return result;
    }

    /** Returns the rewrite that fixes what the check would report, and so leaves the baseline's findings alone. */
    public RewriteRequest fix() throws IOException {
        if (baseline == null) {
            return RewriteRequest.withFixes(search);
        }
        var run = new CheckRun(this, recorded(), false);
        run.run();
        Query query = search.query();
        return RewriteRequest.withFixes(
                search.withQuery(query.with(query.conditions().withFilter(new Reported(Set.copyOf(run.reported))))));
    }

    /** Returns the same check for other rules, and for the unsaved text of one file. */
    public CheckRequest of(RuleSet rules, Source buffer, StopSignal stop) {
        Request.Builder inMemory = search.withQuery(Query.of(rules)).toBuilder();
        inMemory.sources = List.of(buffer);
        inMemory.resources = inMemory.resources.withStop(stop);
        return new CheckRequest(inMemory.build(), failing, baseline, allowsUnresolvedTypes);
    }

    /** Returns the matches that a check of text in memory reports, and gives a handler what it could not decide. */
    public List<Hit> matches(Consumer<FileProblem> problems) throws IOException {
        var run = new CheckRun(this, recorded(), false);
        run.run().problems().forEach(problems);
        return run.hits;
    }

    /** Whether a check of a directory would read a file in it. One that is not saved yet counts as read. */
    public boolean reaches(Path directory, Path file) throws IOException {
        var isReached = new AtomicBoolean(!Files.exists(file));
        WalkRequest files = search.files();
        Walker.run(
                new WalkRequest(files.scope().withRoots(List.of(directory)), List.of(), files.filter(), null, null)
                        .filtered(entry -> file.startsWith(entry.path())),
                null,
                () -> entry -> !isReached.getAndSet(true));
        return isReached.get();
    }

    private record Reported(Set<CheckRun.FindingKey> reported) implements Predicate<Hit>, Serializable {
        @Override
        public boolean test(Hit hit) {
            return reported.contains(CheckRun.FindingKey.of(hit));
        }
    }

    private @Nullable Baseline recorded() throws IOException {
        return baseline == null ? null : Baseline.read(baseline);
    }

    @Override
    public String toString() {
        return "check of " + search;
    }
}
