package dev.greph.cli.command.grep;

import dev.greph.cli.command.grep.GrepArgs.NameListing;
import dev.greph.cli.flag.NameRules;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.OutputFile;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.cli.print.ByteBuilder;
import dev.greph.cli.print.SharedOutput;
import dev.greph.files.FileProblem;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.text.SearchOptions;
import dev.greph.text.SearchOptions.Binary;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The effective settings of a run, and the state that its worker threads share. */
final class GrepPlan {
    final GrepArgs args;
    final Invocation invocation;
    final SharedOutput output;
    final GrepColors colors;
    final Predicate<WalkEntry> isOutput;
    final boolean utf8;
    final NameListing listing;
    final boolean counts;
    final boolean printsLines;

    /** The line between groups of context; empty for none. */
    final byte[] groupSeparator;

    volatile boolean selected;
    volatile boolean failed;

    private final List<String> operands;
    private final NameRules fileRules = new NameRules();
    private final NameRules directoryRules = new NameRules();
    private boolean sawGroup;

    GrepPlan(GrepArgs args, Invocation invocation, List<String> files) {
        this.args = args;
        this.invocation = invocation;
        operands = files.isEmpty() && !args.isRecursive() ? List.of("-") : files;
        Map<String, String> environment = invocation.environment();
        isOutput = new OutputFile(invocation, args.followsLinks);
        utf8 = Locales.isUtf8(environment);
        boolean unread = args.quiet || invocation.out().kind() == StreamKind.NULL_DEVICE;
        listing = unread ? NameListing.NONE : args.listing;
        counts = args.counts && !unread && listing == NameListing.NONE;
        printsLines = !args.counts && !args.quiet && (!unread || args.hasMaxCount) && listing == NameListing.NONE;
        boolean terminal = invocation.out().isTerminal();
        boolean colored = args.color.equals("auto")
                ? terminal && !environment.getOrDefault("TERM", "dumb").equals("dumb")
                : args.color.equals("always");
        colors = new GrepColors(colored, environment, args.inverted);
        output = new SharedOutput(invocation, args.lineBuffered || terminal, new byte[0]);
        var separator = new ByteBuilder();
        if (args.hasContext() && args.groupSeparator != null) {
            byte[] text = OsStrings.encode(args.groupSeparator);
            colors.separator.paint(separator, text, 0, text.length);
            separator.add('\n');
        }
        groupSeparator = separator.toArray();
        fill(fileRules, args.fileRules);
        fill(directoryRules, args.directoryRules);
    }

    private void fill(NameRules rules, List<GrepArgs.NameRule> given) {
        for (GrepArgs.NameRule rule : given) {
            if (!rule.isFile()) {
                rules.add(rule.text(), rule.includes());
                continue;
            }
            for (String line : GrepPatterns.linesOf(rule.text(), invocation)) {
                if (!line.isBlank()) {
                    rules.add(line.stripTrailing(), false);
                }
            }
        }
    }

    WalkRequest files() {
        List<String> roots = new ArrayList<>();
        for (String operand : operands) {
            roots.add(operand.endsWith("//") && args.isRecursive() ? operand.replaceAll("(?<=./)/+$", "") : operand);
        }
        Scope scope = invocation
                .scope()
                .withoutIgnoreFiles()
                .withHidden(true)
                .withRecursion(args.isRecursive())
                .withLinksFollowed(args.followsLinks)
                .withSpecialFiles(args.devices.equals("read") || (args.followsLinks && args.devices.isEmpty()))
                .withOrder(Scope.Order.LISTED);
        return WalkRequest.of(scope, roots).filtered(this::admits);
    }

    private boolean admits(WalkEntry entry) {
        if (entry.isStandardInput()) {
            return true;
        } else if (entry.isExplicit() && entry.isDirectory() && !Files.isReadable(entry.path())) {
            // GNU grep opens an operand before it asks whether to skip it, and so reports this one.
            return true;
        } else if (entry.isDirectory()) {
            return !args.directories.equals("skip")
                    && ((entry.isExplicit() && operands.isEmpty()) || directoryRules.admit(entry));
        }
        return fileRules.admit(entry) && (entry.isRegularFile() || !args.devices.equals("skip"));
    }

    /**
     * Whether {@code --include}, {@code --exclude} or {@code --exclude-dir} leaves out an entry that the walk could not
     * examine. GNU grep treats a link loop as a directory, and an entry of unknown type as a file.
     */
    boolean excludes(FileProblem problem) {
        boolean loop = problem.kind() == FileProblem.Kind.LOOP;
        String name = problem.path().substring(problem.path().lastIndexOf('/') + 1);
        return (loop || problem.kind() == FileProblem.Kind.LOOKUP)
                && !operands.contains(problem.path())
                && !(loop ? directoryRules : fileRules).admit(name);
    }

    SearchOptions searchOptions() {
        return SearchOptions.defaults()
                .withInverted(args.inverted)
                .withContext(printsLines ? args.linesBefore() : 0, printsLines ? args.linesAfter() : 0)
                .withLimit(args.maxCount)
                .withLineNumbers(args.lineNumbers && printsLines)
                .withByteOrderMarks(false)
                .withBinary(
                        switch (args.binaryFiles) {
                            case "text" -> Binary.TEXT;
                            case "binary" -> Binary.REPORT;
                            default -> Binary.SKIP;
                        });
    }

    /**
     * Whether a file without a match can also produce output: a count, its name, or the "input file is also the output"
     * error.
     */
    boolean remarksOnAnyFile() {
        return counts || listing == NameListing.NOT_MATCHING || invocation.out().kind() == StreamKind.FILE;
    }

    boolean showsName(WalkEntry entry) {
        return args.withFilename != null ? args.withFilename : operands.size() > 1 || !entry.isExplicit();
    }

    /**
     * Starts a file that has selected lines, in output order. A file whose lines were suppressed still causes a separator
     * before the next one's.
     */
    void beginGroups(boolean seen) throws IOException {
        if (sawGroup && seen) {
            output.write(groupSeparator, groupSeparator.length, false);
        }
        sawGroup = true;
    }

    void fileError(String message) throws IOException {
        failed = true;
        if (!args.noMessages) {
            output.complain("grep: " + message);
        }
    }
}
