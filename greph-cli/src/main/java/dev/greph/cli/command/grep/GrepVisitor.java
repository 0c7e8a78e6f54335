package dev.greph.cli.command.grep;

import dev.greph.cli.command.grep.GrepArgs.NameListing;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.cli.print.FileOutput;
import dev.greph.files.FileProblem;
import dev.greph.files.Turn;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.SourceException;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.run.ResultVisitor;
import dev.greph.internal.run.VisitedFile;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import dev.greph.text.MatchLimitException;
import dev.greph.text.SearchSummary;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import org.jspecify.annotations.Nullable;

/** Prints the results of the files that one worker thread searches. */
final class GrepVisitor implements ResultVisitor {
    /** Stops at the first selected line. It is a class and not a lambda, for the reason given at {@link LineSink#COUNT_ONLY}. */
    private static final LineSink FIRST_ONLY = new LineSink() {
        @Override
        public boolean selected(Lines lines) {
            return false;
        }
    };

    private final GrepPlan plan;
    private final GrepArgs args;
    private final FileOutput out;
    private @Nullable GrepPrinter printer;

    GrepVisitor(GrepPlan plan) {
        this.plan = plan;
        args = plan.args;
        out = new FileOutput(plan.output);
    }

    @Override
    public boolean visit(VisitedFile file) throws IOException {
        if (printer == null) {
            printer = new GrepPrinter(plan, out, file.matcher());
        }
        WalkEntry entry = file.entry();
        byte[] name = file.displayPath();
        Turn turn = entry.turn();
        if (plan.printsLines && args.maxCount > 1 && plan.isOutput.test(entry)) {
            return problem(FileProblem.of(name, new IOException("input file is also the output")), turn);
        }
        if (!entry.isRegularFile()) {
            // Reading a FIFO or a terminal consumes its data, so wait until all earlier files have been printed.
            turn.await();
        }
        FileChannel seekable = entry.isStandardInput() ? seekableInput() : null;
        long size = seekable != null
                ? seekable.size()
                : args.initialTab && entry.isRegularFile() ? entry.size() : Long.MAX_VALUE;
        out.begin(turn);
        printer.begin(name, plan.showsName(entry), size, turn);
        long count = 0;
        boolean binary = false;
        try {
            SearchSummary summary = search(file, printer, seekable);
            binary = summary.isBinary();
            count = summary.isBinary() && args.binaryFiles.equals("without-match") ? 0 : summary.selected();
        } catch (SourceException e) {
            out.end();
            problem(FileProblem.of(name, e.failure()), turn);
            if (!entry.isDirectory()) {
                return true;
            }
        } catch (MatchLimitException e) {
            out.end();
            plan.failed = true;
            turn.deliver(
                    0,
                    () -> plan.output.complain(
                            "grep: " + OsStrings.decode(name) + ": exceeded PCRE's backtracking limit"));
            return false;
        }
        // With -l or -L, GNU grep prints "binary file matches" only if -m is given too.
        boolean remarks = binary && count > 0 && plan.listing != NameListing.NONE && args.hasMaxCount;
        return conclude(printer, name, count, remarks, turn);
    }

    private @Nullable FileChannel seekableInput() {
        boolean isFile = plan.invocation.in().kind() == StreamKind.FILE;
        return isFile && plan.invocation.in().stream() instanceof FileInputStream file ? file.getChannel() : null;
    }

    private SearchSummary search(VisitedFile file, GrepPrinter printer, @Nullable FileChannel seekable)
            throws IOException {
        LineSink sink = plan.printsLines ? printer : plan.counts ? LineSink.COUNT_ONLY : FIRST_ONLY;
        if (!file.entry().isStandardInput()) {
            return file.lines(sink);
        }
        InputStream input = plan.invocation.in().stream();
        long start = seekable == null ? 0 : seekable.position();
        SearchSummary summary = file.lines(sink);
        if (seekable != null && !args.quiet) {
            // The next reader of the file goes on after the last line that -m allowed.
            seekable.position(summary.selected() == args.maxCount ? start + summary.bytesSearched() : seekable.size());
        } else if (!args.quiet && plan.listing == NameListing.NONE && summary.selected() < args.maxCount) {
            // Drain the pipe, so that its writer does not get SIGPIPE just because the answer is already known.
            input.transferTo(OutputStream.nullOutputStream());
        }
        return summary;
    }

    private boolean conclude(GrepPrinter printer, byte[] name, long count, boolean listedBinary, Turn turn)
            throws IOException {
        if (count > 0) {
            plan.selected = true;
        }
        if (plan.counts) {
            printer.printCount(count);
        } else if (plan.listing == (count > 0 ? NameListing.MATCHING : NameListing.NOT_MATCHING)) {
            printer.printNameAlone();
        }
        out.end();
        if ((printer.withheld || listedBinary) && args.binaryFiles.equals("binary")) {
            turn.deliver(0, () -> plan.output.complain("grep: " + OsStrings.decode(name) + ": binary file matches"));
        }
        return !(args.quiet && count > 0);
    }

    @Override
    public boolean problem(FileProblem problem, Turn turn) throws IOException {
        if (plan.excludes(problem)) {
            return true;
        } else if (problem.kind() != FileProblem.Kind.LOOP) {
            turn.deliver(0, () -> plan.fileError(problem.message()));
        } else if (!args.noMessages) {
            turn.deliver(
                    0, () -> plan.output.complain("grep: " + problem.path() + ": warning: recursive directory loop"));
        }
        return true;
    }
}
