package dev.greph.cli.command.rg;

import static dev.greph.cli.flag.Flag.reversible;
import static dev.greph.cli.flag.Flag.toggle;

import dev.greph.cli.command.rg.RgArgs.InfoRequest;
import dev.greph.cli.command.rg.RgArgs.Mode;
import dev.greph.cli.flag.Flag;
import java.util.List;

/**
 * The flags that choose another output than matching lines, such as counts or file names, and those that control
 * messages.
 */
final class ModeFlags {
    private ModeFlags() {}

    private static final String[] GENERATED = {
        "man", "complete-bash", "complete-zsh", "complete-fish", "complete-powershell"
    };

    static List<Flag<RgArgs>> all() {
        return List.of(
                toggle("count", 'c', "Show how many lines of each file match.", args -> args.mode = Mode.COUNT),
                toggle("count-matches", "Show how many matches each file has.", args -> args.mode = Mode.COUNT_MATCHES),
                reversible(
                        "include-zero",
                        "no-include-zero",
                        "Show counts of 0 too.",
                        (args, on) -> args.includesZero = on),
                toggle(
                        "files-with-matches",
                        'l',
                        "Name the files that match.",
                        args -> args.mode = Mode.FILES_WITH_MATCHES),
                toggle(
                        "files-without-match",
                        "Name the files that do not match.",
                        args -> args.mode = Mode.FILES_WITHOUT_MATCH),
                Flag.<RgArgs>toggle(
                                "json",
                                "Write one JSON object for each event of the search.",
                                args -> args.mode = Mode.JSON)
                        .undoneBy("no-json", args -> args.mode = args.mode == Mode.JSON ? Mode.LINES : args.mode),
                toggle("quiet", 'q', "Show nothing, and stop at the first match.", args -> args.quiet = true),
                toggle("files", "Name the files that a search would read.", args -> args.mode = Mode.FILES),
                toggle("type-list", "List the file types and their globs.", args -> args.mode = Mode.TYPES),
                Flag.<RgArgs>valued(
                                "generate", "KIND", "Write the manual page or a completion script.", (args, value) -> {
                                    args.generate = FlagValues.choice(value, GENERATED);
                                    args.mode = Mode.GENERATE;
                                })
                        .choices(GENERATED),
                reversible("stats", "no-stats", "End with totals and times.", (args, on) -> args.stats = on),
                reversible(
                        "no-messages",
                        "messages",
                        "Say nothing about files that cannot be read.",
                        (args, on) -> args.noMessages = on),
                reversible(
                        "no-ignore-messages",
                        "ignore-messages",
                        "Say nothing about faults in ignore files.",
                        (args, on) -> args.noIgnoreMessages = on),
                toggle(
                        "debug",
                        "Explain on standard error how the search was set up, and what it left out.",
                        args -> args.debug = true),
                toggle("trace", "As --debug, and name each file searched.", args -> {
                    args.debug = true;
                    args.trace = true;
                }),
                toggle(
                        "no-config",
                        "Do not read the file that RIPGREP_CONFIG_PATH names.",
                        args -> args.readsConfig = false),
                toggle("help", 'h', "Show this help.", args -> args.infoRequest = InfoRequest.HELP),
                toggle("", 'V', "Show the version, in one line.", args -> args.infoRequest = InfoRequest.SHORT_VERSION),
                toggle("version", "Show the version and the features.", args -> args.infoRequest = InfoRequest.VERSION),
                toggle(
                        "pcre2-version",
                        "Show which PCRE2 release -P follows.",
                        args -> args.infoRequest = InfoRequest.PCRE2_VERSION));
    }
}
