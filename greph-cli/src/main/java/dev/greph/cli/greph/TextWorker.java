package dev.greph.cli.greph;

import dev.greph.cli.print.FileOutput;
import dev.greph.cli.print.Printer;
import dev.greph.files.FileProblem;
import dev.greph.files.OsStrings;
import dev.greph.files.Turn;
import dev.greph.files.WalkEntry;
import dev.greph.files.WalkVisitor;
import dev.greph.text.LineSink;
import dev.greph.text.MatchLimitException;
import dev.greph.text.SearchSummary;
import dev.greph.text.SourceException;
import dev.greph.text.TextQuery;
import dev.greph.text.TextSearcher;
import java.io.IOException;

/** Runs a plain text search over the files that one thread of the walk is given. */
final class TextWorker implements WalkVisitor {
    static final byte[] STANDARD_INPUT = OsStrings.encode("(standard input)");

    private final Run run;
    private final TextSearcher forNamed;
    private final TextSearcher forFound;
    private final FileOutput out;
    private final Printer printer;

    TextWorker(Run run, TextQuery query) {
        this.run = run;
        forNamed = new TextSearcher(query, run.searchOptions(true));
        forFound = new TextSearcher(query, run.searchOptions(false));
        out = new FileOutput(run.output);
        printer = run.printer(out, forFound.matcher());
    }

    @Override
    public boolean visit(WalkEntry entry) throws IOException {
        byte[] name = entry.isStandardInput() ? STANDARD_INPUT : entry.displayPath();
        TextSearcher searcher = entry.isExplicit() ? forNamed : forFound;
        out.begin(entry.turn());
        LineSink sink = printer.begin(name, null, run.skipsBinary(entry.isExplicit()));
        IOException failure = null;
        try {
            SearchSummary summary = entry.isStandardInput()
                    ? searcher.search(run.invocation.in().stream(), sink)
                    : searcher.search(entry, sink);
            printer.end(summary);
            if (summary.selected() > 0) {
                run.matched = true;
            }
        } catch (SourceException e) {
            failure = e.failure();
        } catch (MatchLimitException e) {
            failure = new IOException(e.getMessage());
        }
        out.end();
        return failure == null
                ? !(run.args.quiet && run.matched)
                : problem(FileProblem.of(name, failure), entry.turn());
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        return run.report(problem, turn);
    }
}
