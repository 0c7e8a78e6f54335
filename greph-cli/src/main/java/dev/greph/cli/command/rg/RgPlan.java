package dev.greph.cli.command.rg;

import dev.greph.cli.command.rg.RgArgs.Mode;
import dev.greph.cli.command.rg.RgArgs.Tristate;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.OutputFile;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.cli.print.ByteBuilder;
import dev.greph.cli.print.FileOutput;
import dev.greph.cli.print.JsonPrinter;
import dev.greph.cli.print.Layout;
import dev.greph.cli.print.LinePrinter;
import dev.greph.cli.print.Printer;
import dev.greph.cli.print.SharedOutput;
import dev.greph.cli.print.SummaryPrinter;
import dev.greph.cli.print.SummaryPrinter.Kind;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.text.lines.ReadOptions;
import dev.greph.internal.text.lines.ReadOptions.Mapping;
import dev.greph.internal.text.lines.ReadOptions.PastLimit;
import dev.greph.internal.text.match.LineTerminator;
import dev.greph.internal.text.match.Replacement;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.SearchOptions;
import dev.greph.text.SearchOptions.Binary;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The effective settings of a run, resolved from the flags, the operands, the terminal and the environment. */
final class RgPlan {
    /** ripgrep memory-maps up to this many named files, and checks only the start of a mapped file for NUL bytes. */
    private static final int MAX_SAMPLED_FILES = 10;

    private static final int MAX_THREADS = 256;

    final RgArgs args;
    final Invocation invocation;
    final Mode mode;
    /** The paths to search; none means the working directory. */
    final List<String> roots;

    final Layout layout = new Layout();
    final SharedOutput output;
    final RgMessages messages;
    final int threads;
    /** Whether ripgrep would use one thread. Its separators and error messages differ slightly in that case. */
    final boolean sequential;

    private final Predicate<WalkEntry> isOutput;
    private final long before;
    private final long after;
    private final boolean lineNumbers;
    private final boolean samplesForBinary;

    RgPlan(RgArgs args, Invocation invocation, List<String> paths, boolean consumedStandardInput) {
        this.args = args;
        this.invocation = invocation;
        mode = resolveMode(args);
        isOutput = new OutputFile(invocation, args.follows);
        if (consumedStandardInput && paths.contains("-")) {
            throw new UsageException("error: attempted to read patterns from stdin while also searching stdin");
        }
        StreamKind input = invocation.in().kind();
        boolean piped = (input == StreamKind.PIPE || input == StreamKind.FILE) && !consumedStandardInput;
        roots = paths.isEmpty() && piped && mode != Mode.FILES ? List.of("-") : paths;

        boolean onlyStandardInput = roots.size() == 1 && roots.get(0).equals("-");
        boolean oneFile =
                onlyStandardInput || (roots.size() == 1 && !Files.isDirectory(invocation.resolve(roots.get(0))));
        threads = args.threads == 0
                ? Runtime.getRuntime().availableProcessors()
                : (int) Math.min(args.threads, MAX_THREADS);
        sequential = oneFile || threads == 1 || !args.sortKey.equals("none");
        samplesForBinary = args.mmap.or(areFewFiles());
        before = args.before == RgArgs.UNSET ? args.context : args.before;
        after = args.after == RgArgs.UNSET ? args.context : args.after;

        boolean terminal = invocation.out().isTerminal();
        layout.showsPath = args.withFilename.or(args.vimgrep || !oneFile);
        layout.heading = !args.vimgrep && args.heading.or(terminal);
        layout.showsColumn = args.column.or(args.vimgrep);
        boolean numberedLines = layout.showsColumn || args.vimgrep || (terminal && !onlyStandardInput);
        lineNumbers = !args.quiet && args.lineNumbers.or(mode == Mode.JSON || (mode == Mode.LINES && numberedLines));
        fillLayout();
        output = new SharedOutput(invocation, args.lineBuffered.or(terminal), fileSeparator());
        messages = new RgMessages(args, output);
    }

    private static Mode resolveMode(RgArgs args) {
        if (args.mode == Mode.COUNT_MATCHES && args.inverted) {
            return Mode.COUNT;
        }
        return args.mode == Mode.COUNT && args.onlyMatching ? Mode.COUNT_MATCHES : args.mode;
    }

    private boolean areFewFiles() {
        boolean few = !roots.isEmpty() && roots.size() <= MAX_SAMPLED_FILES;
        for (int i = 0; few && i < roots.size(); i++) {
            few = Files.isRegularFile(invocation.resolve(roots.get(i)));
        }
        return few;
    }

    private void fillLayout() {
        layout.terminator = args.crlf ? LineTerminator.CRLF : args.nullData ? LineTerminator.NUL : LineTerminator.LF;
        layout.inverted = args.inverted;
        layout.nulAfterPath = args.nulAfterPath;
        layout.pathSeparator = args.pathSeparator;
        layout.showsOffset = args.byteOffset;
        layout.matchFieldSeparator = args.fieldMatchSeparator;
        layout.contextFieldSeparator = args.fieldContextSeparator;
        layout.gapMarker = before > 0 || after > 0 ? args.contextSeparator : null;
        layout.onlyMatches = args.onlyMatching;
        layout.linePerMatch = args.vimgrep;
        layout.trims = args.trims;
        layout.maxColumns = args.maxColumns;
        layout.previewsLongLines = args.previewsColumns;
        layout.countsMatches = args.stats || mode == Mode.JSON;
        if (args.replacement != null) {
            layout.replacement = Replacement.parse(OsStrings.encode(args.replacement));
        }
        if (args.color.or(!args.vimgrep && invocation.allowsColor())) {
            layout.palette = args.colors.palette();
            layout.links = args.hyperlinkFormat.isEmpty() ? null : Hyperlinks.resolve(args, invocation);
        }
    }

    private byte[] fileSeparator() {
        byte[] line = layout.heading ? new byte[0] : layout.gapMarker;
        if (mode != Mode.LINES || line == null) {
            return new byte[0];
        }
        return new ByteBuilder()
                .add(line)
                .add(sequential ? layout.lineEnd() : new byte[] {'\n'})
                .toArray();
    }

    /** Whether a file found in a directory is the one that standard output goes to. */
    boolean isOwnOutput(WalkEntry entry) {
        return !entry.isExplicit() && isOutput.test(entry);
    }

    /** Returns what a file's hyperlinks lead to. Most searches have none, and need not make a path for each file. */
    @Nullable
    Path linkTarget(WalkEntry entry) {
        return layout.links == null || entry.isStandardInput() ? null : entry.path();
    }

    boolean skipsBinary(boolean named) {
        return !named && args.binary == RgArgs.Binary.AUTO && !args.nullData;
    }

    /** Returns the options for files named on the command line, or for those found in directories. */
    ReadOptions readOptions(boolean named, boolean perl) {
        boolean text = args.binary == RgArgs.Binary.TEXT;
        boolean lineByLine = perl || args.nullData || args.passthru || (args.stopsOnNonMatch && !args.inverted);
        SearchOptions options = SearchOptions.defaults()
                .withInverted(args.inverted)
                .withContext(before, after)
                .withPassthrough(args.passthru)
                .withLimit(args.maxCount)
                .withStopAtNonMatch(args.stopsOnNonMatch)
                .withLineNumbers(lineNumbers)
                .withBinary(text ? Binary.TEXT : skipsBinary(named) ? Binary.SKIP : Binary.REPORT)
                .withByteOrderMarks(args.byteOrderMarks)
                .withThreads(threads);
        return new ReadOptions(
                args.encoding == null ? options : options.withEncoding(args.encoding),
                lineByLine ? PastLimit.UNMATCHED : PastLimit.SELECTED,
                args.mmap == Tristate.AUTO
                        ? Mapping.LARGE_FILES
                        : args.mmap == Tristate.YES ? Mapping.ALWAYS : Mapping.NEVER,
                samplesForBinary,
                layout.countsMatches || args.includesZero || mode == Mode.FILES_WITHOUT_MATCH);
    }

    Printer printer(FileOutput out, TextMatcher matcher) {
        if (!args.quiet && (mode == Mode.LINES || mode == Mode.JSON)) {
            return mode == Mode.JSON ? new JsonPrinter(layout, out, matcher) : new LinePrinter(layout, out, matcher);
        }
        Kind kind = switch (mode) {
            case COUNT -> Kind.COUNT_LINES;
            case COUNT_MATCHES -> Kind.COUNT_MATCHES;
            case FILES_WITHOUT_MATCH -> Kind.NAME_IF_NOT_MATCHING;
            default -> Kind.NAME_IF_MATCHING;
        };
        return new SummaryPrinter(layout, out, matcher, kind, args.includesZero, args.quiet);
    }
}
