package dev.greph.cli.command.rg;

import dev.greph.cli.print.FileOutput;
import dev.greph.cli.print.OutputStats;
import dev.greph.cli.print.Printer;
import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.internal.files.io.SourceException;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.VisitedFile;
import dev.greph.text.LineSink;
import dev.greph.text.MatchLimitException;
import dev.greph.text.SearchSummary;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Prints the results of the files that one worker thread searches. */
final class RgVisitor implements ResultVisitor {
    static final String STANDARD_INPUT = "<stdin>";

    private final RgPlan plan;
    private final SourceFilters filters;
    private final FileOutput out;
    private @Nullable Printer printer;

    boolean matched;
    boolean searched;

    RgVisitor(RgPlan plan, SourceFilters filters) {
        this.plan = plan;
        this.filters = filters;
        out = new FileOutput(plan.output);
    }

    @Override
    public boolean visit(VisitedFile file) throws IOException {
        WalkEntry entry = file.entry();
        if (plan.isOwnOutput(entry)) {
            return true;
        }
        searched = true;
        if (printer == null) {
            printer = plan.printer(out, file.matcher());
        }
        if (plan.args.trace) {
            plan.messages.trace("searching " + file.name());
        }
        out.begin(file.turn());
        LineSink sink = printer.begin(file.displayPath(), plan.linkTarget(entry), plan.skipsBinary(file.isExplicit()));
        try {
            matched |= printer.end(search(file, sink));
            out.end();
        } catch (SourceException e) {
            fail(file, filters.describe(entry, e.failure()));
        } catch (MatchLimitException e) {
            fail(file, "PCRE2: error matching: match limit exceeded");
        }
        return !(matched && plan.args.quiet && !plan.layout.countsMatches);
    }

    private SearchSummary search(VisitedFile file, LineSink sink) throws IOException {
        try (InputStream preprocessed = filters.preprocess(file.entry())) {
            return preprocessed == null ? file.lines(sink) : file.lines(preprocessed, sink);
        }
    }

    private void fail(VisitedFile file, String reason) throws IOException {
        // With several threads, ripgrep discards the output that it had buffered for a file that fails.
        if (plan.sequential) {
            out.end();
        }
        String message = file.name() + ": " + reason;
        file.turn().deliver(0, () -> plan.messages.error(message));
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        turn.deliver(0, () -> plan.messages.report(problem, plan));
        return true;
    }

    OutputStats totals() {
        return printer == null ? new OutputStats() : printer.totals();
    }
}
