package dev.greph.cli.command.rg;

import static dev.greph.cli.flag.Flag.reversible;
import static dev.greph.cli.flag.Flag.toggle;
import static dev.greph.cli.flag.Flag.valued;

import dev.greph.cli.command.rg.RgArgs.Tristate;
import dev.greph.cli.flag.Flag;
import java.util.ArrayList;
import java.util.List;

/** The flags that say how lines are shown. */
final class OutputFlags {
    private OutputFlags() {}

    private static final String[] COLOR_CHOICES = {"never", "auto", "always", "ansi"};

    static List<Flag<RgArgs>> all() {
        var flags = new ArrayList<>(content());
        flags.addAll(fields());
        flags.addAll(terminal());
        return flags;
    }

    private static List<Flag<RgArgs>> content() {
        return List.of(
                valued(
                        "after-context",
                        'A',
                        "NUM",
                        "Also show the NUM lines that follow.",
                        (args, value) -> args.after = context(args, value)),
                valued(
                        "before-context",
                        'B',
                        "NUM",
                        "Also show the NUM lines that precede.",
                        (args, value) -> args.before = context(args, value)),
                valued(
                        "context",
                        'C',
                        "NUM",
                        "Also show NUM lines on each side, unless -A or -B says otherwise.",
                        (args, value) -> args.context = context(args, value)),
                Flag.<RgArgs>toggle("passthru", "Show every line, marking those that match.", args -> {
                            args.passthru = true;
                            args.before = RgArgs.UNSET;
                            args.after = RgArgs.UNSET;
                            args.context = 0;
                        })
                        .alias("--passthrough"),
                toggle("only-matching", 'o', "Show each match alone on a line.", args -> args.onlyMatching = true),
                valued(
                        "replace",
                        'r',
                        "TEXT",
                        "Show TEXT for each match, with $1 or ${name} for groups. No file changes.",
                        (args, value) -> args.replacement = FlagValues.text(value)),
                toggle(
                        "vimgrep",
                        "Show a line once for each match, as path:line:column:text.",
                        args -> args.vimgrep = true),
                reversible(
                        "trim", "no-trim", "Drop the blanks at the start of each line.", (args, on) -> args.trims = on),
                valued(
                        "max-columns",
                        'M',
                        "NUM",
                        "Show a note in place of a line of more than NUM bytes.",
                        (args, value) -> args.maxColumns = FlagValues.count(value)),
                reversible(
                        "max-columns-preview",
                        "no-max-columns-preview",
                        "With -M, show the start of a long line.",
                        (args, on) -> args.previewsColumns = on));
    }

    private static List<Flag<RgArgs>> fields() {
        return List.of(
                toggle(
                        "with-filename",
                        'H',
                        "Show paths, even for a single file.",
                        args -> args.withFilename = Tristate.YES),
                toggle("no-filename", 'I', "Show no paths.", args -> args.withFilename = Tristate.NO),
                reversible(
                        "heading",
                        "no-heading",
                        "Show a path once, above its lines (the default on a terminal).",
                        (args, on) -> args.heading = Tristate.of(on)),
                toggle(
                        "line-number",
                        'n',
                        "Number the lines (the default on a terminal).",
                        args -> args.lineNumbers = Tristate.YES),
                toggle("no-line-number", 'N', "Leave the lines unnumbered.", args -> args.lineNumbers = Tristate.NO),
                reversible(
                        "column",
                        "no-column",
                        "Show the byte column of the first match, and line numbers.",
                        (args, on) -> args.column = Tristate.of(on)),
                reversible(
                        "byte-offset",
                        'b',
                        "no-byte-offset",
                        "Show where in the file each line, or with -o each match, starts.",
                        (args, on) -> args.byteOffset = on),
                toggle("null", '0', "End each path with NUL, for xargs -0.", args -> args.nulAfterPath = true),
                valued(
                        "path-separator",
                        "BYTE",
                        "Write BYTE between the parts of a path.",
                        (args, value) -> args.pathSeparator = FlagValues.pathSeparator(value)),
                Flag.<RgArgs>valued(
                                "context-separator",
                                "TEXT",
                                "Write TEXT, not --, between groups of context. Escapes such as \\t work.",
                                (args, value) -> args.contextSeparator = FlagValues.separator(value))
                        .undoneBy("no-context-separator", args -> args.contextSeparator = null),
                valued(
                        "field-match-separator",
                        "TEXT",
                        "Write TEXT, not a colon, between the fields of a selected line.",
                        (args, value) -> args.fieldMatchSeparator = FlagValues.separator(value)),
                valued(
                        "field-context-separator",
                        "TEXT",
                        "Write TEXT, not a dash, between the fields of a line of context.",
                        (args, value) -> args.fieldContextSeparator = FlagValues.separator(value)));
    }

    private static List<Flag<RgArgs>> terminal() {
        return List.of(
                Flag.<RgArgs>valued(
                                "color",
                                "WHEN",
                                "Say when to use colour.",
                                (args, value) -> args.color =
                                        FlagValues.choice(value, COLOR_CHOICES).equals("auto")
                                                ? Tristate.AUTO
                                                : Tristate.of(!value.equals("never")))
                        .choices(COLOR_CHOICES),
                valued(
                        "colors",
                        "SPEC",
                        "Restyle path, line, column, match or highlight, as in match:fg:blue, line:style:bold or path:none.",
                        (args, value) -> args.colors.apply(FlagValues.text(value))),
                toggle("pretty", 'p', "Use colour, headings and line numbers, also in a pipe.", args -> {
                    args.color = Tristate.YES;
                    args.heading = Tristate.YES;
                    args.lineNumbers = Tristate.YES;
                }),
                Flag.<RgArgs>valued(
                        "hyperlink-format",
                        "FORMAT",
                        "Link coloured paths to an address made of {path}, {line}, {column}, {host} and {wslprefix}, or to a preset.",
                        (args, value) -> args.hyperlinkFormat = Hyperlinks.parse(FlagValues.text(value))),
                valued(
                        "hostname-bin",
                        "PROGRAM",
                        "Ask PROGRAM for the {host} of links.",
                        (args, value) -> args.hostnameProgram = value),
                reversible(
                        "line-buffered",
                        "no-line-buffered",
                        "Write results as they are found (the default on a terminal).",
                        (args, on) -> args.lineBuffered = on ? Tristate.YES : Tristate.AUTO),
                reversible(
                        "block-buffered",
                        "no-block-buffered",
                        "Gather results into blocks before writing them.",
                        (args, on) -> args.lineBuffered = on ? Tristate.NO : Tristate.AUTO));
    }

    private static long context(RgArgs args, String value) {
        args.passthru = false;
        return FlagValues.count(value);
    }
}
