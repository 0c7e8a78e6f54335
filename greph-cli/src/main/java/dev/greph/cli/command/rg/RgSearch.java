package dev.greph.cli.command.rg;

import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.JsonPrinter;
import dev.greph.cli.print.OutputStats;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.Resources;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** One search, from its plan to its exit status. */
final class RgSearch {
    private final long started = System.nanoTime();
    private final RgPatterns patterns;
    private final RgPlan plan;
    private final List<RgVisitor> visitors = new ArrayList<>();

    RgSearch(RgArgs args, Invocation invocation) {
        patterns = new RgPatterns(args, invocation);
        plan = new RgPlan(args, invocation, patterns.paths, patterns.consumedStandardInput);
    }

    int run() throws IOException {
        WalkRequest files = RgScope.of(plan);
        if (plan.args.maxCount == 0 || (patterns.isEmpty() && !plan.args.inverted)) {
            return 1;
        }
        RgPatterns.Compiled compiled = patterns.compile();
        plan.layout.spansLines = compiled.text().compiled.spansLines;
        plan.layout.looksBeforeLine = compiled.perl();
        if (plan.args.debug) {
            plan.messages.debug(
                    "using the " + (compiled.perl() ? "pcre2" : "default") + " syntax on " + plan.threads + " threads");
        }
        var filters = new SourceFilters(plan);
        var request = new Request.Builder(Query.of(compiled.text()));
        request.files = files;
        request.resources = Resources.reading(RgVisitor.STANDARD_INPUT, plan.invocation.in().stream());
        request.decompresses = plan.args.searchesZip;
        request.options = plan.readOptions(false, compiled.perl());
        request.rootOptions = plan.readOptions(true, compiled.perl());
        var indexUse = new IndexUse("rg", plan.invocation, plan.output);
        if (readsFilesAsTheyAre()) {
            indexUse.enable(request);
        }
        try {
            indexUse.explain(Pipeline.run(request.build(), () -> enlist(new RgVisitor(plan, filters))));
            return finish();
        } finally {
            plan.output.flush();
        }
    }

    /** An index cannot see a preprocessor's output, and the files that it skips would be missing from the --debug log. */
    private boolean readsFilesAsTheyAre() {
        return plan.args.preprocessor.isEmpty() && !plan.args.debug && !plan.args.trace;
    }

    private synchronized RgVisitor enlist(RgVisitor visitor) {
        visitors.add(visitor);
        return visitor;
    }

    private int finish() throws IOException {
        boolean matched = false;
        boolean searched = false;
        var totals = new OutputStats();
        for (RgVisitor visitor : visitors) {
            matched |= visitor.matched;
            searched |= visitor.searched;
            totals.add(visitor.totals());
        }
        if (!searched && plan.roots.isEmpty()) {
            plan.messages.error("No files were searched, which means ripgrep probably applied a filter you didn't "
                    + "expect.\nRunning with --debug will show why files are being skipped.");
        }
        if (plan.layout.countsMatches) {
            totals.bytesPrinted += plan.sequential ? plan.output.separatorBytes() : 0;
            long elapsed = System.nanoTime() - started;
            boolean json = plan.mode == RgArgs.Mode.JSON;
            plan.output.print(json ? JsonPrinter.summary(totals, elapsed) : report(totals, elapsed));
        }
        return plan.messages.exitStatus(matched);
    }

    private static String report(OutputStats totals, long elapsed) {
        return "\n" + totals.matches + " matches\n"
                + totals.matchedLines + " matched lines\n"
                + totals.filesWithMatch + " files contained matches\n"
                + totals.files + " files searched\n"
                + totals.bytesPrinted + " bytes printed\n"
                + totals.bytesSearched + " bytes searched\n"
                + OutputStats.seconds(totals.nanos) + " seconds spent searching\n"
                + OutputStats.seconds(elapsed) + " seconds total\n";
    }
}
