package dev.greph.cli.command.rg;

import dev.greph.cli.flag.FlagTable;
import dev.greph.cli.flag.FlagTable.Section;
import dev.greph.cli.flag.Manual;
import java.util.List;

/** All of ripgrep's flags. */
final class RgFlags {
    static final FlagTable<RgArgs> TABLE = new FlagTable<>(List.of(
            new Section<>("Patterns", PatternFlags.all()),
            new Section<>("Reading", ReadingFlags.all()),
            new Section<>("Choosing files", FileFlags.filters()),
            new Section<>("Ignore files", FileFlags.ignoring()),
            new Section<>("Order", FileFlags.order()),
            new Section<>("Output", OutputFlags.all()),
            new Section<>("Modes and messages", ModeFlags.all())));

    private RgFlags() {}

    static Manual manual() {
        return new Manual(
                "rg",
                "search directories for lines that match a regex, as ripgrep does",
                List.of(
                        "rg [FLAGS] PATTERN [PATH...]",
                        "rg [FLAGS] (-e PATTERN | -f FILE)... [PATH...]",
                        "rg [FLAGS] --files [PATH...]",
                        "COMMAND | rg [FLAGS] PATTERN"),
                TABLE,
                List.of("""
                        Without a path, rg searches standard input if that is a pipe or a file, and otherwise the working
                        directory. Inside directories it passes over hidden, ignored and binary files. A file that you
                        name is always searched.
                        """, """
                        RIPGREP_CONFIG_PATH may name a file of default arguments, one to a line, with # for comments.
                        """, """
                        The exit status is 0 if something matched, 1 if nothing did, and 2 after an error (unless -q found
                        a match).
                        """));
    }
}
