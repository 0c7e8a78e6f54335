package dev.greph.cli.command.greph;

import static dev.greph.internal.check.TextReport.counted;

import dev.greph.cli.command.greph.GrephArgs.Report;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.OutputFile;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.cli.print.ControlEscapes;
import dev.greph.cli.print.FileOutput;
import dev.greph.cli.print.JsonPrinter;
import dev.greph.cli.print.Layout;
import dev.greph.cli.print.LinePrinter;
import dev.greph.cli.print.OutputStats;
import dev.greph.cli.print.Palette;
import dev.greph.cli.print.Printer;
import dev.greph.cli.print.SharedOutput;
import dev.greph.cli.print.SummaryPrinter;
import dev.greph.cli.print.SummaryPrinter.Kind;
import dev.greph.files.FileProblem;
import dev.greph.files.FileTypes;
import dev.greph.files.Globs;
import dev.greph.files.Scope;
import dev.greph.index.Indexes;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.IgnoredRoots;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.Resources;
import dev.greph.internal.run.RunReport;
import dev.greph.internal.run.lines.FunctionContext;
import dev.greph.internal.text.lines.ReadOptions;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.rewrite.FileChange;
import dev.greph.text.SearchOptions;
import dev.greph.text.SearchOptions.Binary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What every kind of search shares: its files, its output, and what it has come to so far. */
final class SearchRun {
    private static final int MAX_THREADS = 256;

    final GrephArgs args;
    final Invocation invocation;
    final List<String> paths;
    final Layout layout = new Layout();
    final SharedOutput output;
    final IndexUse indexUse;
    volatile boolean matched;

    /** Whether a rewrite has found something, even if every edit was then skipped or declined. */
    volatile boolean plannedChange;

    private final long started = System.nanoTime();
    private final List<Printer> printers = new ArrayList<>();
    private final OutputFile isOutput;
    private final Set<Path> clearedDirectories = ConcurrentHashMap.newKeySet();
    private final Globs globs;
    private final Globs typeGlobs;
    private final int threads;
    private volatile boolean failed;

    SearchRun(GrephArgs args, Invocation invocation, List<String> operands) {
        this.args = args;
        this.invocation = invocation;
        if (args.json && args.report != Report.LINES) {
            throw new UsageException("--json cannot be combined with -c, -l or -L");
        }
        isOutput = new OutputFile(invocation, args.followsLinks);
        globs = Globs.of(args.globs, List.of());
        try {
            typeGlobs = args.types.isEmpty() ? Globs.of() : types(args.types).toGlobs();
        } catch (IllegalArgumentException e) {
            throw new UsageException(e.getMessage() + "; 'rg --type-list' lists the types");
        }
        StreamKind input = invocation.in().kind();
        boolean piped = (input == StreamKind.PIPE || input == StreamKind.FILE)
                && !args.patternFiles.contains("-")
                && !args.interactive
                && !args.checks
                && args.symbol == null
                && args.changedSince == null
                && !args.requiresIndex;
        paths = operands.isEmpty() && piped ? List.of("-") : operands;
        if (isOutput.isStandardInput() && paths.contains("-") && args.report == Report.LINES && !args.quiet) {
            throw new UsageException("standard input is also the output");
        }
        threads = args.threads == 0
                ? Runtime.getRuntime().availableProcessors()
                : (int) Math.min(args.threads, MAX_THREADS);
        boolean terminal = invocation.out().isTerminal();
        boolean context = args.report == Report.LINES
                && (args.linesBefore() > 0 || args.linesAfter() > 0 || args.functionContext);
        layout.showsPath = args.withFilename != null ? args.withFilename : args.archives || !isOneFile();
        layout.inverted = args.inverted;
        layout.nulAfterPath = args.nulAfterPath;
        layout.showsColumn = args.column;
        layout.showsOffset = args.byteOffsets;
        layout.maxColumns = args.maxColumns;
        layout.cutsAroundMatch = args.maxColumns > 0;
        layout.onlyMatches = args.onlyMatching;
        layout.skipsEmptyMatches = true;
        layout.gapMarker = context ? OsStrings.encode("--") : null;
        layout.showsControls = terminal;
        layout.countsMatches = args.json;
        boolean colored = args.color.equals("auto") ? invocation.allowsColor() : args.color.equals("always");
        layout.palette = colored ? Palette.DEFAULT : null;
        output = new SharedOutput(invocation, terminal || args.lineBuffered, OsStrings.encode(context ? "--\n" : ""));
        indexUse = new IndexUse("greph", invocation, output).configured(args.indexDirectory, args.tracesPlan);
    }

    private boolean isOneFile() {
        return paths.size() == 1 && (paths.get(0).equals("-") || !Files.isDirectory(invocation.resolve(paths.get(0))));
    }

    /** Throws unless each path to search has an index. */
    void requireIndexes() {
        Indexes indexes = IndexUse.indexes(invocation, args.indexDirectory);
        for (String path : paths.isEmpty() ? List.of(".") : paths) {
            try {
                if (indexes.rootOf(invocation.resolve(path)).isEmpty()) {
                    throw new UsageException("there is no index of " + path + "; 'greph-index build' makes one");
                }
            } catch (IOException e) {
                throw new UsageException(FileProblem.of(path, e).message());
            }
        }
    }

    /** Adds where to search and how to read to what is to be found. */
    Request complete(Query wanted) throws IOException {
        Scope scope = invocation
                .scope()
                .withHidden(args.hidden)
                .withLinksFollowed(args.followsLinks)
                .withMaxDepth(args.maxDepth)
                .withGlobs(globs)
                .withTypes(typeGlobs)
                .withArchives(args.archives)
                .withMemberFilter(args.fileRules::admit)
                .withThreads(threads);
        FunctionContext functions = args.functionContext
                ? FunctionContext.WHOLE
                : args.showsFunction ? FunctionContext.HEADER : FunctionContext.NONE;
        Request.Builder request = CodeSearch.request(wanted, args);
        request.files = WalkRequest.of(args.noIgnore ? scope.withoutIgnoreFiles() : scope, paths)
                .filtered(this::admits);
        if (args.skipsIgnored) {
            request.files = IgnoredRoots.skip(request.files);
        }
        request.changedSince = args.changedSince;
        request.resources =
                Resources.reading("(standard input)", invocation.in().stream()).withProgress(args.progress);
        request.options = readOptions(false);
        request.rootOptions = readOptions(true);
        request.limit = args.maxResults;
        request.functions = args.showsLines() ? functions : FunctionContext.NONE;
        indexUse.enable(request);
        return request.build();
    }

    private static FileTypes types(List<String> names) {
        FileTypes types = FileTypes.builtIn();
        for (String name : names) {
            types = name.startsWith("!") ? types.exclude(name.substring(1)) : types.select(name);
        }
        return types;
    }

    /** A rewrite clears what a killed one has left in each directory that it comes to, whether or not it writes there. */
    private void clearLeftovers(WalkEntry file) {
        Path directory = file.isStandardInput() || file.isDirectory()
                ? null
                : file.path().getParent();
        if (directory != null && clearedDirectories.add(directory)) {
            FileChange.clearLeftovers(directory);
        }
    }

    private boolean admits(WalkEntry entry) {
        if (args.writes) {
            clearLeftovers(entry);
        }
        if (entry.isDirectory()) {
            return entry.isExplicit() || args.directoryRules.admit(entry);
        }
        return entry.isStandardInput()
                || ((args.archives
                                ? !args.fileRules.exclude(OsStrings.decode(entry.displayPath()))
                                : args.fileRules.admit(entry))
                        && !isOutput.test(entry));
    }

    boolean skipsBinary(boolean named) {
        return !named && !args.binaryAsText;
    }

    private ReadOptions readOptions(boolean named) {
        boolean lines = args.showsLines();
        SearchOptions options = SearchOptions.defaults()
                .withInverted(args.inverted)
                .withContext(lines ? args.linesBefore() : 0, lines ? args.linesAfter() : 0)
                .withLimit(args.maxCount)
                .withLineNumbers(lines && (args.lineNumbers || args.json))
                .withBinary(args.binaryAsText ? Binary.TEXT : named ? Binary.REPORT : Binary.SKIP)
                .withThreads(threads);
        return new ReadOptions(
                args.encoding == null ? options : options.withEncoding(args.encoding),
                ReadOptions.PastLimit.CONTEXT,
                ReadOptions.Mapping.LARGE_FILES,
                named,
                args.accountsForEveryFile());
    }

    synchronized Printer printer(FileOutput out, TextMatcher matcher) {
        Printer printer;
        if (args.showsLines()) {
            printer = args.json ? new JsonPrinter(layout, out, matcher) : new LinePrinter(layout, out, matcher);
        } else {
            Kind kind = args.report == Report.COUNT
                    ? Kind.COUNT_LINES
                    : args.report == Report.OTHER_FILES ? Kind.NAME_IF_NOT_MATCHING : Kind.NAME_IF_MATCHING;
            printer = new SummaryPrinter(layout, out, matcher, kind, true, args.quiet);
        }
        printers.add(printer);
        return printer;
    }

    /** Reports a problem from within a turn. */
    void note(FileProblem problem) throws IOException {
        failed |= !problem.isAboutIgnoreRules();
        if (!args.noMessages) {
            say(problem.message()
                    + (problem.kind() == FileProblem.Kind.UNKNOWN_LANGUAGE ? "; name it with --lang" : ""));
        }
    }

    void say(String message) throws IOException {
        output.complain("greph: " + (invocation.err().isTerminal() ? ControlEscapes.shown(message) : message));
    }

    /** Runs a search, prints its results, and returns the exit status. */
    int print(Query wanted) throws IOException {
        Request search = complete(wanted);
        layout.spansLines = search.spansLines();
        try {
            conclude(Pipeline.run(search, () -> new GrephVisitor(this, search.readsWholeFiles())));
            if (args.json && !args.quiet && !printers.isEmpty()) {
                var totals = new OutputStats();
                printers.forEach(printer -> totals.add(printer.totals()));
                output.print(JsonPrinter.summary(totals, System.nanoTime() - started));
            }
        } finally {
            output.flush();
        }
        return status();
    }

    /** Says what is left to say when a search has run. */
    void conclude(RunReport report) throws IOException {
        indexUse.explain(report);
        if (report.truncated() && !args.quiet) {
            say("stopped after " + counted(args.maxResults, "result") + "; there are more");
        }
    }

    int status() {
        return matched && (args.quiet || !failed) ? 0 : failed ? 2 : 1;
    }
}
