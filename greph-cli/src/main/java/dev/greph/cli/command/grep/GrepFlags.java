package dev.greph.cli.command.grep;

import static dev.greph.cli.flag.Flag.toggle;
import static dev.greph.cli.flag.Flag.valued;

import dev.greph.cli.command.grep.GrepArgs.NameListing;
import dev.greph.cli.command.grep.GrepArgs.NameRule;
import dev.greph.cli.command.grep.GrepArgs.PatternSource;
import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.FlagTable;
import dev.greph.cli.flag.FlagTable.Section;
import dev.greph.cli.flag.Manual;
import dev.greph.cli.flag.UsageException;
import dev.greph.text.Syntax;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;

/** All of GNU grep's flags. */
final class GrepFlags {
    static final FlagTable<GrepArgs> TABLE = new FlagTable<>(List.of(
            new Section<>("Patterns", patterns()),
            new Section<>("Choosing files", files()),
            new Section<>("Output", output()),
            new Section<>("Context", context()),
            new Section<>("Modes and messages", modes())));

    private GrepFlags() {}

    static Manual manual() {
        return new Manual(
                "grep",
                "print the lines that match patterns, as GNU grep does",
                List.of("grep [OPTION]... PATTERNS [FILE]...", "grep [OPTION]... (-e PATTERNS | -f FILE)... [FILE]..."),
                TABLE,
                List.of("""
                        Each line of PATTERNS is a pattern. Without a FILE, grep reads standard input, or with -r the
                        working directory. GREP_COLORS sets the colours, and the locale says whether text is UTF-8.
                        """, """
                        The exit status is 0 if a line was selected, 1 if none was, and 2 after an error (unless -q
                        selected a line).
                        """));
    }

    private static List<Flag<GrepArgs>> patterns() {
        return List.of(
                toggle(
                        "basic-regexp",
                        'G',
                        "Read patterns in POSIX basic syntax (the default).",
                        args -> setSyntax(args, Syntax.BASIC)),
                toggle(
                        "extended-regexp",
                        'E',
                        "Read them in POSIX extended syntax.",
                        args -> setSyntax(args, Syntax.EXTENDED)),
                Flag.<GrepArgs>toggle(
                                "fixed-strings", 'F', "Take them as plain text.", args -> setSyntax(args, Syntax.FIXED))
                        .alias("--fixed-regexp"),
                toggle("perl-regexp", 'P', "Read one pattern in Perl's syntax.", args -> setSyntax(args, Syntax.PERL)),
                valued(
                        "regexp",
                        'e',
                        "PATTERNS",
                        "Look for PATTERNS. Repeat it for more; all operands are then files.",
                        (args, value) -> args.patterns.add(new PatternSource(value, false))),
                valued(
                        "file",
                        'f',
                        "FILE",
                        "Look for the patterns in FILE; - is standard input.",
                        (args, value) -> args.patterns.add(new PatternSource(value, true))),
                Flag.<GrepArgs>reversible(
                                "ignore-case",
                                'i',
                                "no-ignore-case",
                                "Treat upper and lower case alike.",
                                (args, on) -> args.ignoresCase = on)
                        .alias("-y"),
                toggle(
                        "word-regexp",
                        'w',
                        "Match only where no word character touches either end.",
                        args -> args.wholeWord = true),
                toggle("line-regexp", 'x', "Match only whole lines.", args -> args.wholeLine = true),
                toggle("invert-match", 'v', "Select the lines that do not match.", args -> args.inverted = true),
                toggle("null-data", 'z', "Let NUL end a line, in place of LF.", args -> args.nullData = true),
                valued("max-count", 'm', "NUM", "Stop each file after NUM selected lines.", (args, value) -> {
                    long count = number(value, "invalid max count");
                    args.hasMaxCount = true;
                    args.maxCount = count < 0 ? Long.MAX_VALUE : count;
                }));
    }

    private static List<Flag<GrepArgs>> files() {
        return List.of(
                toggle(
                        "recursive",
                        'r',
                        "Search inside directories, passing over the links in them.",
                        args -> args.directories = "recurse"),
                toggle("dereference-recursive", 'R', "Search inside directories, following links.", args -> {
                    args.directories = "recurse";
                    args.followsLinks = true;
                }),
                Flag.<GrepArgs>valued(
                                "directories",
                                'd',
                                "ACTION",
                                "Say what to do with a directory.",
                                GrepFlags::setDirectories)
                        .choices("read", "recurse", "skip"),
                Flag.<GrepArgs>valued(
                                "devices",
                                'D',
                                "ACTION",
                                "Say what to do with a device, FIFO or socket.",
                                (args, value) -> args.devices = oneOf(value, "unknown devices method", "read", "skip"))
                        .choices("read", "skip"),
                valued(
                        "include",
                        "GLOB",
                        "Search only the files whose names match.",
                        (args, value) -> args.fileRules.add(new NameRule(value, true, false))),
                valued(
                        "exclude",
                        "GLOB",
                        "Leave out the files whose names match. Of the two flags, the last to match wins.",
                        (args, value) -> args.fileRules.add(new NameRule(value, false, false))),
                valued(
                        "exclude-from",
                        "FILE",
                        "Take an --exclude from each line of FILE.",
                        (args, value) -> args.fileRules.add(new NameRule(value, false, true))),
                valued(
                        "exclude-dir",
                        "GLOB",
                        "Leave out the directories whose names match.",
                        (args, value) ->
                                args.directoryRules.add(new NameRule(value.replaceAll("(?<=.)/+$", ""), false, false))),
                Flag.<GrepArgs>valued(
                                "binary-files",
                                "TYPE",
                                "Say how to treat binary files.",
                                (args, value) -> args.binaryFiles =
                                        oneOf(value, "unknown binary-files type", "binary", "text", "without-match"))
                        .choices("binary", "text", "without-match"),
                toggle("text", 'a', "Search and print binary files like any other.", args -> args.binaryFiles = "text"),
                toggle("", 'I', "Take binary files not to match.", args -> args.binaryFiles = "without-match"),
                toggle("binary", 'U', "Keep carriage returns, as GNU grep always does outside Windows.", args -> {}));
    }

    private static List<Flag<GrepArgs>> output() {
        return List.of(
                toggle("only-matching", 'o', "Show each match alone on a line.", args -> args.onlyMatching = true),
                toggle("line-number", 'n', "Number the lines.", args -> args.lineNumbers = true),
                toggle(
                        "byte-offset",
                        'b',
                        "Show where in the file each line, or with -o each match, starts.",
                        args -> args.byteOffsets = true),
                toggle("with-filename", 'H', "Show names, even for a single file.", args -> args.withFilename = true),
                toggle("no-filename", 'h', "Show no names.", args -> args.withFilename = false),
                valued("label", "NAME", "Call standard input NAME.", (args, value) -> args.label = value),
                toggle(
                        "initial-tab",
                        'T',
                        "Pad numbers, and put a tab before the text.",
                        args -> args.initialTab = true),
                toggle("null", 'Z', "End each name with NUL, for xargs -0.", args -> args.nulAfterName = true),
                Flag.<GrepArgs>optionallyValued("color", "WHEN", "auto", "Say when to use colour.", GrepFlags::setColor)
                        .alias("--colour")
                        .choices("never", "auto", "always"),
                toggle("line-buffered", "Write results as they are found.", args -> args.lineBuffered = true));
    }

    private static List<Flag<GrepArgs>> context() {
        return List.of(
                valued(
                        "after-context",
                        'A',
                        "NUM",
                        "Also show the NUM lines that follow.",
                        (args, value) -> args.after = length(value)),
                valued(
                        "before-context",
                        'B',
                        "NUM",
                        "Also show the NUM lines that precede.",
                        (args, value) -> args.before = length(value)),
                valued(
                        "context",
                        'C',
                        "NUM",
                        "Also show NUM lines on each side. -NUM does the same.",
                        (args, value) -> args.context = length(value)),
                Flag.<GrepArgs>valued(
                                "group-separator",
                                "TEXT",
                                "Write TEXT, not --, between groups of context.",
                                (args, value) -> args.groupSeparator = value)
                        .undoneBy("no-group-separator", args -> args.groupSeparator = null));
    }

    private static List<Flag<GrepArgs>> modes() {
        return List.of(
                toggle("count", 'c', "Show how many lines of each file are selected.", args -> args.counts = true),
                toggle(
                        "files-with-matches",
                        'l',
                        "Name the files that have a selected line.",
                        args -> args.listing = NameListing.MATCHING),
                toggle(
                        "files-without-match",
                        'L',
                        "Name the files that have none.",
                        args -> args.listing = NameListing.NOT_MATCHING),
                Flag.<GrepArgs>toggle(
                                "quiet",
                                'q',
                                "Show nothing, and stop at the first selected line.",
                                args -> args.quiet = true)
                        .alias("--silent"),
                toggle(
                        "no-messages",
                        's',
                        "Say nothing about files that cannot be read.",
                        args -> args.noMessages = true),
                toggle("version", 'V', "Show the version.", args -> args.showsVersion = true),
                toggle("help", "Show this help.", args -> args.showsHelp = true));
    }

    private static void setSyntax(GrepArgs args, Syntax syntax) {
        if (args.syntax != null && args.syntax != syntax) {
            throw new UsageException("conflicting matchers specified");
        }
        args.syntax = syntax;
    }

    private static void setDirectories(GrepArgs args, String value) {
        List<String> fitting = List.of("read", "recurse", "skip").stream()
                .filter(action -> action.startsWith(value))
                .toList();
        if (fitting.size() != 1) {
            throw new GrepDialect.BadChoice((fitting.isEmpty() ? "invalid" : "ambiguous") + " argument '" + value
                    + "' for '--directories'\nValid arguments are:\n  - 'read'\n  - 'recurse'\n  - 'skip'");
        }
        args.directories = fitting.get(0);
    }

    private static void setColor(GrepArgs args, String value) {
        switch (value.toLowerCase(Locale.ROOT)) {
            case "always", "yes", "force" -> args.color = "always";
            case "never", "no", "none" -> args.color = "never";
            case "auto", "tty", "if-tty" -> args.color = "auto";
            default -> args.showsHelp = true;
        }
    }

    private static String oneOf(String value, String refusal, String... choices) {
        if (!List.of(choices).contains(value)) {
            throw new UsageException(refusal);
        }
        return value;
    }

    private static long length(String value) {
        String refusal = value + ": invalid context length argument";
        long length = number(value, refusal);
        if (length < 0) {
            throw new UsageException(refusal);
        }
        return length;
    }

    /** Reads a number as C's {@code strtol} does, saturating. */
    private static long number(String value, String refusal) {
        try {
            var number = new BigInteger(value.stripLeading());
            return number.bitLength() < Long.SIZE ? number.longValue() : number.signum() * Long.MAX_VALUE;
        } catch (NumberFormatException e) {
            throw new UsageException(refusal);
        }
    }
}
