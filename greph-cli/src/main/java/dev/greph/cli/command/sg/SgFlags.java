package dev.greph.cli.command.sg;

import static dev.greph.cli.flag.Flag.NO_LETTER;

import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.FlagTable;
import dev.greph.cli.flag.FlagTable.Section;
import dev.greph.cli.flag.UsageException;
import dev.greph.code.Severity;
import dev.greph.code.Strictness;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;

/** The flags of ast-grep's subcommands, and the rules for combining them. */
final class SgFlags {
    /** In each group, the first flag excludes the others. */
    private static final List<String> CONFLICTS = List.of(
            "kind pattern selector strictness",
            "context after before",
            "json interactive format report-style",
            "files-with-matches json interactive update-all format",
            "interactive stdin max-results",
            "rule inline-rules filter",
            "format report-style interactive",
            "update-all skip-snapshot-tests max-results");

    private SgFlags() {}

    static FlagTable<SgArgs> table(String subcommand) {
        List<Section<SgArgs>> sections = new ArrayList<>();
        switch (subcommand) {
            case "run" ->
                sections.addAll(List.of(
                        new Section<>("Query", query()),
                        new Section<>("Input", input()),
                        new Section<>("Output", output())));
            case "scan" ->
                sections.addAll(List.of(
                        new Section<>("Rules", rules()),
                        new Section<>("Input", input()),
                        new Section<>("Output", output())));
            case "outline" ->
                sections.addAll(List.of(new Section<>("Outline", outline()), new Section<>("Input", input())));
            case "test" -> sections.add(new Section<>("Tests", tests()));
            case "new" ->
                sections.add(new Section<>(
                        "Creating", List.of(language(), toggle("yes", 'y', "Take the defaults without asking."))));
            case "lsp" ->
                sections.add(new Section<>(
                        "Transport",
                        List.of(toggle(
                                "stdio", Flag.NO_LETTER, "Talk on standard input and output, as it always does."))));
            default -> {}
        }
        sections.add(new Section<>(
                "General",
                List.of(
                        valued(
                                "config",
                                'c',
                                "FILE",
                                "Use this sgconfig.yml, and not the nearest one.",
                                (args, value) -> args.config = value),
                        choice(
                                "custom-languages",
                                "Say whether to load the project's native grammars; trust and revoke are remembered.",
                                (args, value) -> args.customLanguages = value,
                                "allow",
                                "ignore",
                                "trust",
                                "revoke"),
                        toggle("help", 'h', "Show this help."))));
        return new FlagTable<>(sections);
    }

    static void checkCombination(SgArgs args) {
        for (String group : CONFLICTS) {
            List<String> names = List.of(group.split(" "));
            for (String other : names.subList(1, names.size())) {
                if (args.has(names.get(0)) && args.has(other)) {
                    throw new UsageException(
                            "the argument '--" + names.get(0) + "' cannot be used with '--" + other + "'");
                }
            }
        }
    }

    static void require(SgArgs args, String given, String needed) {
        if (args.has(given) && !args.has(needed)) {
            throw new UsageException("the following required arguments were not provided:\n  --" + needed);
        }
    }

    private static List<Flag<SgArgs>> query() {
        return List.of(
                valued(
                        "pattern",
                        'p',
                        "PATTERN",
                        "Look for code like PATTERN, with $A for a node and $$$A for several.",
                        (args, value) -> args.pattern = value),
                valued(
                        "selector",
                        NO_LETTER,
                        "KIND",
                        "Match only the pattern's first node of this kind.",
                        (args, value) -> args.selector = value),
                choice(
                        "strictness",
                        "Say how closely code must follow the pattern.",
                        (args, value) -> args.strictness = Strictness.valueOf(value.toUpperCase(Locale.ROOT)),
                        "cst",
                        "smart",
                        "ast",
                        "relaxed",
                        "signature",
                        "template"),
                valued(
                        "kind",
                        'k',
                        "KIND",
                        "Look for nodes by kind, as in 'call_expression > identifier'.",
                        (args, value) -> args.kind = value),
                valued(
                        "rewrite",
                        'r',
                        "FIX",
                        "Show a diff that replaces each match with FIX.",
                        (args, value) -> args.rewrite = value),
                language(),
                optional(
                        "debug-query",
                        "Show the pattern's tree on standard error.",
                        (args, value) -> args.debugQuery = value,
                        "pattern",
                        "ast",
                        "cst",
                        "sexp"),
                choice(
                        "heading",
                        "Say when to show a path once, above its lines.",
                        (args, value) -> args.heading = value,
                        "auto",
                        "always",
                        "never"));
    }

    private static Flag<SgArgs> language() {
        return valued("lang", 'l', "LANG", "Name the language.", (args, value) -> args.language = value);
    }

    private static List<Flag<SgArgs>> rules() {
        List<Flag<SgArgs>> flags = new ArrayList<>(List.of(
                valued(
                        "rule",
                        'r',
                        "RULE_FILE",
                        "Run only the rules in this file.",
                        (args, value) -> args.ruleFile = value),
                valued(
                        "inline-rules",
                        NO_LETTER,
                        "RULE_TEXT",
                        "Run only the rules in this YAML.",
                        (args, value) -> args.inlineRules = value),
                valued(
                        "filter",
                        NO_LETTER,
                        "REGEX",
                        "Run only the rules whose ids match.",
                        (args, value) -> args.filter = value),
                choice(
                        "min-severity",
                        "Leave out the rules below this severity.",
                        (args, value) -> args.minSeverity = Severity.valueOf(value.toUpperCase(Locale.ROOT)),
                        "off",
                        "hint",
                        "info",
                        "warning",
                        "error"),
                choice(
                        "format",
                        "Write a report for a CI system.",
                        (args, value) -> args.format = value,
                        "github",
                        "sarif"),
                choice(
                        "report-style",
                        "Say how much to show of each finding.",
                        (args, value) -> args.reportStyle = value,
                        "rich",
                        "medium",
                        "short"),
                toggle("include-metadata", NO_LETTER, "Add each rule's metadata to the JSON."),
                valued(
                        "max-results",
                        NO_LETTER,
                        "NUM",
                        "Stop after NUM findings.",
                        (args, value) -> args.maxResults = number(value))));
        for (Severity severity : Severity.values()) {
            String name = severity.name().toLowerCase(Locale.ROOT);
            flags.add(Flag.optionallyValued(
                    name,
                    "RULE_ID",
                    "",
                    "Set a rule's severity to " + name + ", or without an id all of them.",
                    (args, id) -> args.severities.put(id, severity)));
        }
        return flags;
    }

    private static List<Flag<SgArgs>> input() {
        return List.of(
                toggle("follow", NO_LETTER, "Go through symbolic links."),
                Flag.<SgArgs>valued(
                                "no-ignore",
                                "FILE_TYPE",
                                "Disregard one kind of ignore rule.",
                                (args, value) -> args.disobeyed.add(
                                        checked(value, "hidden", "dot", "exclude", "global", "parent", "vcs")))
                        .choices("hidden", "dot", "exclude", "global", "parent", "vcs"),
                toggle("stdin", NO_LETTER, "Read the code from standard input."),
                Flag.valued(
                        "globs",
                        "GLOB",
                        "Search only what GLOB matches, or with !GLOB leave that out.",
                        (args, value) -> args.globs.add(value)),
                valued(
                        "threads",
                        'j',
                        "NUM",
                        "Search on NUM threads; 0 goes by the processors.",
                        (args, value) -> args.threads = number(value)));
    }

    private static List<Flag<SgArgs>> output() {
        return List.of(
                toggle("interactive", 'i', "Review each change."),
                toggle("update-all", 'U', "Make every change."),
                toggle("files-with-matches", NO_LETTER, "Name the files that match."),
                json(),
                color(),
                choice(
                        "inspect",
                        "Say on standard error what was searched.",
                        (args, value) -> args.inspect = value,
                        "nothing",
                        "summary",
                        "entity"),
                valued(
                        "after",
                        'A',
                        "NUM",
                        "Also show the NUM lines that follow.",
                        (args, value) -> args.after = number(value)),
                valued(
                        "before",
                        'B',
                        "NUM",
                        "Also show the NUM lines that precede.",
                        (args, value) -> args.before = number(value)),
                valued("context", 'C', "NUM", "Also show NUM lines on each side.", (args, value) -> {
                    args.before = number(value);
                    args.after = args.before;
                }));
    }

    private static List<Flag<SgArgs>> outline() {
        return List.of(
                language(),
                choice(
                        "items",
                        "Say which items to list; auto is exports for a directory, else structure.",
                        (args, value) -> args.items = value,
                        "auto",
                        "structure",
                        "exports",
                        "imports",
                        "all"),
                valued(
                        "type",
                        NO_LETTER,
                        "TYPE[,TYPE...]",
                        "List only items of these types, as in 'class,enum'.",
                        (args, value) -> args.types = value),
                valued(
                        "match",
                        NO_LETTER,
                        "REGEX",
                        "List only the items whose names or signatures match.",
                        (args, value) -> args.filter = value),
                toggle("pub-members", NO_LETTER, "Leave out the members that are not public."),
                choice(
                        "view",
                        "Say how much to show; auto is names for a directory, else digest.",
                        (args, value) -> args.view = value,
                        "auto",
                        "names",
                        "signatures",
                        "digest",
                        "expanded"),
                Flag.valued(
                        "outline-rules",
                        "FILE",
                        "Also use the outline rules in FILE.",
                        (args, value) -> args.outlineRules.add(value)),
                toggle("no-default-outline-rules", NO_LETTER, "Do without the built-in rules."),
                json(),
                color());
    }

    private static Flag<SgArgs> json() {
        return optional("json", "Write JSON.", (args, value) -> args.json = value, "pretty", "stream", "compact");
    }

    private static Flag<SgArgs> color() {
        return choice(
                "color",
                "Say when to use colour.",
                (args, value) -> args.color = value,
                "auto",
                "always",
                "ansi",
                "never");
    }

    private static List<Flag<SgArgs>> tests() {
        return List.of(
                valued(
                        "test-dir",
                        't',
                        "DIR",
                        "Take the tests from this directory.",
                        (args, value) -> args.testDirectory = value),
                valued(
                        "snapshot-dir",
                        NO_LETTER,
                        "NAME",
                        "With -t, look for snapshots in this subdirectory.",
                        (args, value) -> args.snapshotDirectory = value),
                toggle("skip-snapshot-tests", NO_LETTER, "Check only whether each rule matches."),
                toggle("update-all", 'U', "Accept every changed snapshot."),
                toggle("interactive", 'i', "Review each changed snapshot."),
                valued(
                        "filter",
                        'f',
                        "REGEX",
                        "Run only the tests whose ids match.",
                        (args, value) -> args.filter = value),
                toggle("include-off", NO_LETTER, "Also test the rules whose severity is off."),
                toggle("follow", NO_LETTER, "Go through symbolic links to find tests."),
                color());
    }

    private static void note(SgArgs args, String name) {
        if (!args.given.add(name)) {
            throw new UsageException("the argument '--" + name + "' cannot be used multiple times");
        }
    }

    private static Flag<SgArgs> toggle(String name, char letter, String help) {
        return Flag.toggle(name, letter, help, args -> note(args, name));
    }

    private static Flag<SgArgs> valued(
            String name, char letter, String label, String help, BiConsumer<SgArgs, String> action) {
        return Flag.valued(name, letter, label, help, action.andThen((args, value) -> note(args, name)));
    }

    private static Flag<SgArgs> choice(String name, String help, BiConsumer<SgArgs, String> action, String... choices) {
        return valued(name, NO_LETTER, "CHOICE", help, (args, value) -> action.accept(args, checked(value, choices)))
                .choices(choices);
    }

    /** Returns a flag with an optional value. Without one, it takes the first of its choices. */
    private static Flag<SgArgs> optional(
            String name, String help, BiConsumer<SgArgs, String> action, String... choices) {
        return Flag.<SgArgs>optionallyValued(name, "CHOICE", choices[0], help, (args, value) -> {
                    note(args, name);
                    action.accept(args, checked(value, choices));
                })
                .choices(choices);
    }

    static String checked(String value, String... choices) {
        if (!List.of(choices).contains(value)) {
            throw new UsageException("possible values: " + String.join(", ", choices));
        }
        return value;
    }

    private static int number(String value) {
        try {
            return Integer.parseUnsignedInt(value) >>> 16 == 0 ? Integer.parseInt(value) : Character.MAX_VALUE;
        } catch (NumberFormatException e) {
            throw new UsageException("invalid digit found in string");
        }
    }
}
