package dev.greph.cli.command.rg;

import static dev.greph.cli.flag.Flag.reversible;
import static dev.greph.cli.flag.Flag.toggle;
import static dev.greph.cli.flag.Flag.valued;

import dev.greph.cli.command.rg.RgArgs.PatternSource;
import dev.greph.cli.command.rg.RgArgs.WholeMatch;
import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.UsageException;
import dev.greph.text.CaseMode;
import java.util.List;

/** The flags that say what a match is. */
final class PatternFlags {
    private PatternFlags() {}

    private static final String[] ENGINES = {"default", "pcre2", "auto"};

    static List<Flag<RgArgs>> all() {
        return List.of(
                valued(
                        "regexp",
                        'e',
                        "PATTERN",
                        "Look for PATTERN. Repeat it for several; all operands are then paths.",
                        (args, value) -> args.patterns.add(new PatternSource(FlagValues.text(value), false))),
                valued(
                        "file",
                        'f',
                        "FILE",
                        "Look for the patterns in FILE, one to a line; - is standard input.",
                        (args, value) -> args.patterns.add(new PatternSource(value, true))),
                reversible(
                        "fixed-strings",
                        'F',
                        "no-fixed-strings",
                        "Take patterns as plain text.",
                        (args, on) -> args.fixedStrings = on),
                toggle(
                        "case-sensitive",
                        's',
                        "Tell upper from lower case (the default).",
                        args -> args.caseMode = CaseMode.SENSITIVE),
                toggle(
                        "ignore-case",
                        'i',
                        "Treat upper and lower case alike.",
                        args -> args.caseMode = CaseMode.INSENSITIVE),
                toggle(
                        "smart-case",
                        'S',
                        "Ignore case unless a pattern has a capital letter.",
                        args -> args.caseMode = CaseMode.SMART),
                toggle(
                        "word-regexp",
                        'w',
                        "Match only where no word character touches either end.",
                        args -> args.boundary = WholeMatch.WORD),
                toggle("line-regexp", 'x', "Match only whole lines.", args -> args.boundary = WholeMatch.LINE),
                reversible(
                        "invert-match",
                        'v',
                        "no-invert-match",
                        "Select the lines that do not match.",
                        (args, on) -> args.inverted = on),
                reversible("multiline", 'U', "no-multiline", "Let a match run over line ends.", (args, on) -> {
                    args.multiline = on;
                    args.stopsOnNonMatch &= !on;
                }),
                reversible(
                        "multiline-dotall",
                        "no-multiline-dotall",
                        "With -U, let a dot match a line end too.",
                        (args, on) -> args.dotAll = on),
                reversible(
                        "no-unicode",
                        "unicode",
                        "Match bytes, with ASCII classes and ASCII case.",
                        (args, on) -> args.unicode = !on),
                reversible(
                        "no-pcre2-unicode",
                        "pcre2-unicode",
                        "An old name for --no-unicode.",
                        (args, on) -> args.unicode = !on),
                Flag.<RgArgs>valued(
                                "engine",
                                "NAME",
                                "Choose the pattern syntax; auto tries default, then pcre2.",
                                (args, value) -> {
                                    if (!List.of(ENGINES).contains(value)) {
                                        throw new UsageException(
                                                "unrecognized regex engine '" + FlagValues.text(value) + "'");
                                    }
                                    args.engine = value;
                                })
                        .choices(ENGINES),
                reversible(
                        "pcre2",
                        'P',
                        "no-pcre2",
                        "Use Perl's syntax, with look-around and back-references.",
                        (args, on) -> args.engine = on ? "pcre2" : "default"),
                reversible(
                        "auto-hybrid-regex",
                        "no-auto-hybrid-regex",
                        "An old name for --engine=auto.",
                        (args, on) -> args.engine = on ? "auto" : "default"),
                valued(
                        "regex-size-limit",
                        "SIZE",
                        "Refuse a pattern that compiles to more than SIZE (suffix K, M or G).",
                        (args, value) -> args.regexSizeLimit = FlagValues.size(value)),
                valued(
                        "dfa-size-limit",
                        "SIZE",
                        "Give each thread's automaton at most SIZE of cache.",
                        (args, value) -> args.dfaSizeLimit = FlagValues.size(value)));
    }
}
