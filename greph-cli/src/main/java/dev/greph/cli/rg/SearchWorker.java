package dev.greph.cli.rg;

import dev.greph.cli.print.FileOutput;
import dev.greph.cli.print.Printer;
import dev.greph.cli.print.Stats;
import dev.greph.files.FileProblem;
import dev.greph.files.OsStrings;
import dev.greph.files.Turn;
import dev.greph.files.WalkEntry;
import dev.greph.files.WalkVisitor;
import dev.greph.text.LineSink;
import dev.greph.text.MatchLimitException;
import dev.greph.text.SearchSummary;
import dev.greph.text.SourceException;
import dev.greph.text.TextSearcher;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Searches and prints the files that one thread of the walk is given. */
final class SearchWorker implements WalkVisitor {
    private static final byte[] STANDARD_INPUT = OsStrings.encode("<stdin>");

    private final RgPlan plan;
    private final Patterns.Compiled pattern;
    private final SourceFilters filters;
    private final FileOutput out;

    // Named files and found ones differ in what a NUL means. Most runs meet only one kind.
    private @Nullable TextSearcher forNamed;
    private @Nullable TextSearcher forFound;
    private @Nullable Printer printer;

    boolean matched;
    boolean searched;

    SearchWorker(RgPlan plan, Patterns.Compiled pattern, SourceFilters filters) {
        this.plan = plan;
        this.pattern = pattern;
        this.filters = filters;
        out = new FileOutput(plan.output);
    }

    @Override
    public boolean visit(WalkEntry entry) throws IOException {
        if (plan.isOwnOutput(entry)) {
            return true;
        }
        searched = true;
        boolean named = entry.isExplicit();
        TextSearcher searcher = searcher(named);
        Printer printer = printer(searcher);
        byte[] name = entry.isStandardInput() ? STANDARD_INPUT : entry.displayPath();
        if (plan.args.trace) {
            plan.messages.trace("searching " + OsStrings.decode(name));
        }
        out.begin(entry.turn());
        LineSink sink = printer.begin(name, plan.linkTarget(entry), plan.skipsBinary(named));
        try {
            matched |= printer.end(search(searcher, entry, sink));
            out.end();
        } catch (SourceException e) {
            fail(entry, name, filters.describe(entry, e.failure()));
        } catch (MatchLimitException e) {
            fail(entry, name, String.valueOf(e.getMessage()));
        }
        return !(matched && plan.args.quiet && !plan.layout.countsMatches);
    }

    private SearchSummary search(TextSearcher searcher, WalkEntry entry, LineSink sink) throws IOException {
        if (entry.isStandardInput()) {
            return searcher.search(plan.invocation.in().stream(), sink);
        }
        try (InputStream filtered = filters.open(entry)) {
            return filtered == null ? searcher.search(entry, sink) : searcher.search(filtered, sink);
        }
    }

    private void fail(WalkEntry entry, byte[] name, String reason) throws IOException {
        // With several threads, ripgrep drops what it had gathered for the file.
        if (plan.sequential) {
            out.end();
        }
        entry.turn().deliver(0, () -> plan.messages.error(OsStrings.decode(name) + ": " + reason));
    }

    private TextSearcher searcher(boolean named) {
        TextSearcher searcher = named ? forNamed : forFound;
        if (searcher == null) {
            searcher = new TextSearcher(pattern.query(), plan.searchOptions(named, pattern.perl()));
            if (named) {
                forNamed = searcher;
            } else {
                forFound = searcher;
            }
        }
        return searcher;
    }

    private Printer printer(TextSearcher searcher) {
        if (printer == null) {
            printer = plan.printer(out, searcher.matcher());
        }
        return printer;
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        turn.deliver(0, () -> plan.messages.report(problem, plan));
        return true;
    }

    Stats totals() {
        return printer == null ? new Stats() : printer.totals();
    }
}
