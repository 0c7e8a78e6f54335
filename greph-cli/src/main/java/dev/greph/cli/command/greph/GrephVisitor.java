package dev.greph.cli.command.greph;

import dev.greph.cli.print.FileOutput;
import dev.greph.cli.print.JsonPrinter;
import dev.greph.cli.print.Printer;
import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.internal.files.io.SourceException;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.VisitedFile;
import dev.greph.text.MatchLimitException;
import dev.greph.text.SearchSummary;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Prints the results of the files that one thread of the search comes to. */
final class GrephVisitor implements ResultVisitor {
    private final SearchRun run;
    private final GrephArgs args;
    private final boolean wholeFiles;
    private final FileOutput out;
    private @Nullable Printer printer;

    GrephVisitor(SearchRun run, boolean wholeFiles) {
        this.run = run;
        this.wholeFiles = wholeFiles;
        args = run.args;
        out = new FileOutput(run.output);
    }

    @Override
    public boolean visit(VisitedFile file) throws IOException {
        if (printer == null) {
            printer = run.printer(out, file.matcher());
        }
        if (!wholeFiles || hasOutput(file)) {
            if (printer instanceof JsonPrinter json && args.searchesCode() && !args.inverted) {
                json.describe(Hit.codeOf(file.matches()));
            }
            out.begin(file.turn());
            SearchSummary summary;
            try {
                summary = file.lines(printer.begin(file.displayPath(), null, run.skipsBinary(file.isExplicit())));
            } catch (SourceException | MatchLimitException e) {
                // The lines before the failure are shown, and the search reports it after them.
                out.end();
                throw e;
            }
            printer.end(summary);
            out.end();
            if (summary.selected() > 0) {
                run.matched = true;
            }
        }
        return !(args.quiet && run.matched);
    }

    @Override
    public boolean keepsMatches() {
        return false;
    }

    /** Looks at a file that is in memory. One that was named and is binary gets a note in place of its lines. */
    private boolean hasOutput(VisitedFile file) throws IOException {
        if (!file.hasMatch() && !args.inverted && args.report == GrephArgs.Report.LINES) {
            return false;
        } else if (args.binaryAsText
                || !args.showsLines()
                || !file.source().text().isBinary()) {
            return true;
        } else if (file.hasMatch()) {
            String name = file.name();
            run.matched = true;
            file.turn().deliver(0, () -> run.say(name + ": binary file matches"));
        }
        return false;
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        turn.deliver(0, () -> run.note(problem));
        return true;
    }
}
