package dev.greph.cli.command.greph;

import static dev.greph.cli.flag.Flag.toggle;
import static dev.greph.cli.flag.Flag.valued;

import dev.greph.cli.command.greph.GrephArgs.Report;
import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.FlagTable;
import dev.greph.cli.flag.FlagTable.Section;
import dev.greph.cli.flag.Manual;
import dev.greph.cli.flag.UsageException;
import dev.greph.code.Region;
import dev.greph.internal.files.charset.Encodings;
import dev.greph.text.CaseMode;
import dev.greph.text.Syntax;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** greph's flags. A short flag that grep also has means the same as in grep. */
final class GrephFlags {
    private GrephFlags() {}

    /** Beside {@code -p}, the letter r stands for {@code --rewrite}, as in ast-grep, and not for {@code --recursive}. */
    static FlagTable<GrephArgs> table(boolean structural) {
        return new FlagTable<>(List.of(
                new Section<>("Patterns", patterns()),
                new Section<>("Syntax and logic", syntax()),
                new Section<>("Code patterns", CodeSearch.flags()),
                new Section<>("Rules", RuleFlags.flags()),
                new Section<>("Rewriting", rewriting(structural ? 'r' : Flag.NO_LETTER)),
                new Section<>("Java symbols", SymbolFlags.flags()),
                new Section<>("Checking", CheckMode.flags()),
                new Section<>("Choosing files", files(structural ? Flag.NO_LETTER : 'r')),
                new Section<>("Output", output()),
                new Section<>("Other", other())));
    }

    static Set<String> codeFlags() {
        List<Flag<GrephArgs>> pattern = syntax().stream()
                .filter(flag -> flag.name().equals("--pattern"))
                .toList();
        return new FlagTable<>(Stream.of(
                                pattern, CodeSearch.flags(), RuleFlags.flags(), SymbolFlags.flags(), CheckMode.flags())
                        .map(flags -> new Section<>("", flags))
                        .toList())
                .spellings();
    }

    private static List<Flag<GrephArgs>> syntax() {
        return List.of(
                valued(
                        "pattern",
                        'p',
                        "CODE",
                        "Look for code, with $A for a node and $$$A for several.",
                        (args, value) -> args.codePattern = value),
                valued("lang", "LANG", "With -p, search only this language.", (args, value) -> args.language = value),
                Flag.<GrephArgs>valued(
                                "in",
                                "REGION",
                                "Keep only the matches in a region.",
                                (args, value) -> args.inside.add(region(value)))
                        .choices("code", "comment", "string"),
                valued(
                        "not-in",
                        "REGION",
                        "Drop the matches in a region.",
                        (args, value) -> args.outside.add(region(value))),
                valued(
                        "and",
                        "PATTERN",
                        "The line must also match PATTERN.",
                        (args, value) -> args.required.add(value)),
                valued(
                        "not",
                        "PATTERN",
                        "The line must not match PATTERN.",
                        (args, value) -> args.forbidden.add(value)),
                toggle("per-file", "Apply --and and --not to whole files.", args -> args.perFile = true),
                toggle(
                        "show-function",
                        "Also show the first line of the enclosing function.",
                        args -> args.showsFunction = true),
                toggle(
                        "function-context",
                        'W',
                        "Show the whole enclosing function.",
                        args -> args.functionContext = true));
    }

    private static Region region(String name) {
        return Region.valueOf(oneOf(name, "code", "comment", "string").toUpperCase(Locale.ROOT));
    }

    private static List<Flag<GrephArgs>> rewriting(char letter) {
        return List.of(
                valued(
                        "rewrite",
                        letter,
                        "TEMPLATE",
                        "Show a diff that replaces each match. After -p, -r means this.",
                        (args, value) -> args.rewrite = value),
                toggle(
                        "verbatim",
                        "Take a text rewrite's template literally, dollars and all.",
                        args -> args.verbatim = true),
                Flag.reversible("write", "dry-run", "Change the files.", (args, on) -> {
                    args.writes = on;
                    args.dryRun = !on;
                }),
                toggle(
                        "force",
                        "With -p, splice the template in as text, with no check and no repair.",
                        args -> args.forced = true),
                toggle(
                        "interactive",
                        "Review each change, and make those that you accept.",
                        args -> args.interactive = true));
    }

    static Manual manual() {
        return new Manual(
                "greph",
                "search code, by text or by syntax",
                List.of(
                        "greph [FLAGS] PATTERN [PATH...]",
                        "greph [FLAGS] -p CODE [-r TEMPLATE [--write]] [PATH...]",
                        "greph [FLAGS] --rules FILE_OR_DIR [--dry-run | --write] [PATH...]",
                        "greph [FLAGS] --check [--rules PATH] [--baseline FILE] [PATH...]",
                        "greph --mcp [--write] [DIR...]",
                        "greph --server start|stop|status|disable|enable"),
                table(false),
                List.of("""
                        Without a path, greph searches standard input if that is a pipe or a file, and otherwise the
                        working directory. Inside directories it passes over hidden, ignored and binary files. The exit
                        status is 0 if something matched, 1 if nothing did, and 2 after an error. With --check it is 0
                        if the check passes, 1 if a finding fails it, and 2 after an error.
                        """));
    }

    private static List<Flag<GrephArgs>> patterns() {
        return List.of(
                valued(
                        "regexp",
                        'e',
                        "PATTERN",
                        "Look for PATTERN. Repeat it for several.",
                        (args, value) -> args.patterns.add(value)),
                valued(
                        "file",
                        'f',
                        "FILE",
                        "Look for the patterns in FILE, one to a line.",
                        (args, value) -> args.patternFiles.add(value)),
                toggle(
                        "extended-regexp",
                        'E',
                        "Use ripgrep's regex syntax (the default).",
                        args -> args.syntax = Syntax.RUST),
                toggle("fixed-strings", 'F', "Take patterns as plain text.", args -> args.syntax = Syntax.FIXED),
                toggle("basic-regexp", 'G', "Use POSIX basic syntax.", args -> args.syntax = Syntax.BASIC),
                toggle("perl-regexp", 'P', "Use Perl's syntax.", args -> args.syntax = Syntax.PERL),
                toggle(
                        "ignore-case",
                        'i',
                        "Treat upper and lower case alike.",
                        args -> args.caseMode = CaseMode.INSENSITIVE),
                toggle(
                        "smart-case",
                        'S',
                        "Ignore case unless a pattern has a capital.",
                        args -> args.caseMode = CaseMode.SMART),
                toggle("word-regexp", 'w', "Match only whole words.", args -> args.wholeWord = true),
                toggle("line-regexp", 'x', "Match only whole lines.", args -> args.wholeLine = true),
                toggle("invert-match", 'v', "Select the lines that do not match.", args -> args.inverted = true),
                toggle("multiline", "Let a match run over line ends.", args -> args.multiline = true),
                valued(
                        "max-count",
                        'm',
                        "NUM",
                        "Stop each file after NUM selected lines.",
                        (args, value) -> args.maxCount = count(value)),
                valued(
                        "max-results",
                        "NUM",
                        "Stop after NUM results in all, and say if there were more.",
                        (args, value) -> args.maxResults = count(value)));
    }

    private static List<Flag<GrephArgs>> files(char recursiveLetter) {
        return List.of(
                Flag.optionallyValued(
                        "changed",
                        "REF",
                        "HEAD",
                        "Take only the lines that differ from the merge base with REF; by default, from HEAD.",
                        (args, value) -> args.changedSince = value),
                toggle("archives", "Also search inside zip, jar, war and tar files.", args -> args.archives = true),
                toggle(
                        "recursive",
                        recursiveLetter,
                        "Search directories without following links (the default).",
                        args -> args.followsLinks = false),
                toggle(
                        "dereference-recursive",
                        'R',
                        "Follow the links in directories.",
                        args -> args.followsLinks = true),
                valued(
                        "include",
                        "GLOB",
                        "Search only files whose names match.",
                        (args, value) -> args.fileRules.add(value, true)),
                valued(
                        "exclude",
                        "GLOB",
                        "Leave out files whose names match.",
                        (args, value) -> args.fileRules.add(value, false)),
                valued(
                        "exclude-dir",
                        "GLOB",
                        "Leave out directories whose names match.",
                        (args, value) -> args.directoryRules.add(value.replaceAll("(?<=.)/+$", ""), false)),
                valued(
                        "glob",
                        'g',
                        "GLOB",
                        "Choose paths as in .gitignore; !GLOB leaves out.",
                        (args, value) -> args.globs.add(value)),
                valued(
                        "type",
                        't',
                        "TYPE",
                        "Search only files of TYPE, such as java.",
                        (args, value) -> args.types.add(value)),
                valued("type-not", "TYPE", "Leave out files of TYPE.", (args, value) -> args.types.add("!" + value)),
                toggle("hidden", "Also search names that start with a dot.", args -> args.hidden = true),
                toggle("no-ignore", "Obey no ignore file.", args -> args.noIgnore = true),
                toggle(
                        "skip-ignored",
                        "Apply ignore files and globs to the paths that are named, too.",
                        args -> args.skipsIgnored = true),
                valued(
                        "max-depth",
                        "NUM",
                        "Go at most NUM levels below each path.",
                        (args, value) -> args.maxDepth = count(value)),
                toggle("text", 'a', "Search binary files like any other.", args -> args.binaryAsText = true),
                valued(
                        "encoding",
                        "LABEL",
                        "Decode files from this encoding, such as latin1.",
                        (args, value) -> args.encoding =
                                Encodings.forLabel(value).orElseThrow(() -> new UsageException("no such encoding"))));
    }

    private static List<Flag<GrephArgs>> output() {
        return List.of(
                toggle(
                        "count",
                        'c',
                        "Show how many lines of each file are selected.",
                        args -> args.report = Report.COUNT),
                toggle(
                        "files-with-matches",
                        'l',
                        "Name the files that match.",
                        args -> args.report = Report.MATCHING_FILES),
                toggle(
                        "files-without-match",
                        'L',
                        "Name the files that do not.",
                        args -> args.report = Report.OTHER_FILES),
                toggle(
                        "json",
                        "Write ripgrep's JSON Lines, with the captures of -p and the edits of a rewrite.",
                        args -> args.json = true),
                valued(
                        "max-columns",
                        'M',
                        "NUM",
                        "Cut a longer line to the NUM bytes around its first match.",
                        (args, value) -> args.maxColumns = count(value)),
                toggle("quiet", 'q', "Show nothing, and stop at the first match.", args -> args.quiet = true),
                toggle("only-matching", 'o', "Show each match alone on a line.", args -> args.onlyMatching = true),
                valued(
                        "after-context",
                        'A',
                        "NUM",
                        "Also show the NUM lines that follow.",
                        (args, value) -> args.after = count(value)),
                valued(
                        "before-context",
                        'B',
                        "NUM",
                        "Also show the NUM lines that precede.",
                        (args, value) -> args.before = count(value)),
                valued(
                        "context",
                        'C',
                        "NUM",
                        "Also show NUM lines on each side.",
                        (args, value) -> args.context = count(value)),
                Flag.reversible(
                        "line-number",
                        'n',
                        "no-line-number",
                        "Number the lines (the default).",
                        (args, on) -> args.lineNumbers = on),
                toggle("column", "Show the byte column of the first match.", args -> args.column = true),
                toggle("byte-offset", 'b', "Show where in the file each line starts.", args -> args.byteOffsets = true),
                toggle("with-filename", 'H', "Show paths, even for a single file.", args -> args.withFilename = true),
                toggle("no-filename", 'h', "Show no paths.", args -> args.withFilename = false),
                toggle("null", 'Z', "End each path with NUL.", args -> args.nulAfterPath = true),
                Flag.<GrephArgs>optionallyValued(
                                "color",
                                "WHEN",
                                "auto",
                                "Say when to use colour.",
                                (args, value) -> args.color = oneOf(value, "never", "auto", "always"))
                        .choices("never", "auto", "always"),
                toggle("line-buffered", "Write results as they are found.", args -> args.lineBuffered = true));
    }

    private static List<Flag<GrephArgs>> other() {
        return List.of(
                valued("threads", 'j', "NUM", "Search on NUM threads.", (args, value) -> args.threads = count(value)),
                toggle(
                        "no-messages",
                        's',
                        "Say nothing about files that cannot be read.",
                        args -> args.noMessages = true),
                valued(
                        "index-dir",
                        "DIR",
                        "Use the indexes in DIR, and not those in the cache directory.",
                        (args, value) -> args.indexDirectory = value),
                toggle(
                        "trace-plan",
                        "Say which index was used, and how many files were skipped and searched.",
                        args -> args.tracesPlan = true),
                toggle(
                        "mcp",
                        "Serve the directories to a coding agent, by the Model Context Protocol.",
                        args -> args.servesMcp = true),
                toggle("version", 'V', "Show the version.", args -> args.showsVersion = true),
                toggle("help", "Show this help.", args -> args.showsHelp = true));
    }

    static String oneOf(String value, String... choices) {
        if (!List.of(choices).contains(value)) {
            throw new UsageException("it must be one of " + String.join(", ", choices));
        }
        return value;
    }

    private static long count(String value) {
        try {
            long count = Long.parseLong(value);
            if (count >= 0) {
                return count;
            }
        } catch (NumberFormatException e) {
            throw new UsageException("it is not a number");
        }
        throw new UsageException("it must not be negative");
    }
}
