package dev.greph.cli.command.rg;

import static dev.greph.cli.flag.Flag.reversible;
import static dev.greph.cli.flag.Flag.toggle;
import static dev.greph.cli.flag.Flag.valued;

import dev.greph.cli.command.rg.RgArgs.Binary;
import dev.greph.cli.command.rg.RgArgs.TypeChange;
import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.UsageException;
import java.util.List;
import java.util.function.BiConsumer;

/** The flags that say which files are searched, and in what order. */
final class FileFlags {
    private FileFlags() {}

    private static final String[] SORT_KEYS = {"none", "path", "modified", "accessed", "created"};

    static List<Flag<RgArgs>> filters() {
        return List.of(
                valued(
                        "glob",
                        'g',
                        "GLOB",
                        "Search only what GLOB matches, or with !GLOB leave that out. Later globs win, also over ignore files.",
                        (args, value) -> args.globs.add(FlagValues.text(value))),
                valued(
                        "iglob",
                        "GLOB",
                        "As --glob, whatever the case.",
                        (args, value) -> args.caselessGlobs.add(FlagValues.text(value))),
                reversible(
                        "glob-case-insensitive",
                        "no-glob-case-insensitive",
                        "Treat each --glob as --iglob.",
                        (args, on) -> args.globsIgnoreCase = on),
                valued("type", 't', "TYPE", "Search only files of TYPE.", typeChange(TypeChange.Kind.SELECT)),
                valued("type-not", 'T', "TYPE", "Leave out files of TYPE.", typeChange(TypeChange.Kind.EXCLUDE)),
                valued(
                        "type-add",
                        "SPEC",
                        "Extend a type, as NAME:GLOB or NAME:include:TYPE,TYPE.",
                        typeChange(TypeChange.Kind.ADD)),
                valued("type-clear", "TYPE", "Forget the globs of TYPE.", typeChange(TypeChange.Kind.CLEAR)),
                reversible(
                        "hidden",
                        '.',
                        "no-hidden",
                        "Also search names that start with a dot.",
                        (args, on) -> args.hidden = on),
                reversible("follow", 'L', "no-follow", "Go through symbolic links.", (args, on) -> args.follows = on),
                Flag.<RgArgs>valued(
                                "max-depth",
                                'd',
                                "NUM",
                                "Go at most NUM levels below each path.",
                                (args, value) -> args.maxDepth = FlagValues.count(value))
                        .alias("--maxdepth"),
                valued(
                        "max-filesize",
                        "SIZE",
                        "Leave out files larger than SIZE (suffix K, M or G).",
                        (args, value) -> args.maxFileSize = FlagValues.size(value)),
                reversible(
                        "one-file-system",
                        "no-one-file-system",
                        "Stay on the file system of each path.",
                        (args, on) -> args.oneFileSystem = on));
    }

    static List<Flag<RgArgs>> ignoring() {
        return List.of(
                toggle(
                        "unrestricted",
                        'u',
                        "Once is --no-ignore; twice adds --hidden; three times adds --binary.",
                        FileFlags::loosen),
                reversible(
                        "no-ignore", "ignore", "Obey no ignore file but those of --ignore-file.", RgArgs::setNoIgnore),
                reversible(
                        "no-ignore-dot",
                        "ignore-dot",
                        "Disregard .ignore and .rgignore.",
                        (args, on) -> args.noIgnoreDot = on),
                reversible(
                        "no-ignore-vcs",
                        "ignore-vcs",
                        "Disregard all of git's ignore rules.",
                        (args, on) -> args.noIgnoreVcs = on),
                reversible(
                        "no-ignore-exclude",
                        "ignore-exclude",
                        "Disregard .git/info/exclude.",
                        (args, on) -> args.noIgnoreExclude = on),
                reversible(
                        "no-ignore-global",
                        "ignore-global",
                        "Disregard git's core.excludesFile.",
                        (args, on) -> args.noIgnoreGlobal = on),
                reversible(
                        "no-ignore-parent",
                        "ignore-parent",
                        "Disregard ignore files above each path.",
                        (args, on) -> args.noIgnoreParent = on),
                reversible(
                        "no-ignore-files",
                        "ignore-files",
                        "Disregard every --ignore-file.",
                        (args, on) -> args.noIgnoreFiles = on),
                reversible(
                        "no-require-git",
                        "require-git",
                        "Obey git's ignore rules outside a repository too.",
                        (args, on) -> args.noRequireGit = on),
                valued(
                        "ignore-file",
                        "FILE",
                        "Obey the rules in FILE, where no other ignore file decides.",
                        (args, value) -> args.ignoreFiles.add(value)),
                reversible(
                        "ignore-file-case-insensitive",
                        "no-ignore-file-case-insensitive",
                        "Match ignore rules whatever the case.",
                        (args, on) -> args.ignoreFilesIgnoreCase = on));
    }

    static List<Flag<RgArgs>> order() {
        return List.of(
                Flag.<RgArgs>valued(
                                "sort",
                                "KEY",
                                "Print files in rising order of KEY.",
                                (args, key) -> sort(args, key, false))
                        .choices(SORT_KEYS),
                Flag.<RgArgs>valued(
                                "sortr",
                                "KEY",
                                "Print files in falling order of KEY.",
                                (args, key) -> sort(args, key, true))
                        .choices(SORT_KEYS),
                reversible(
                        "sort-files",
                        "no-sort-files",
                        "An old name for --sort=path.",
                        (args, on) -> sort(args, on ? "path" : "none", false)));
    }

    private static BiConsumer<RgArgs, String> typeChange(TypeChange.Kind kind) {
        return (args, value) -> args.typeChanges.add(new TypeChange(kind, FlagValues.text(value)));
    }

    private static void sort(RgArgs args, String key, boolean descending) {
        args.sortKey = FlagValues.choice(key, SORT_KEYS);
        args.sortsDescending = descending;
    }

    private static void loosen(RgArgs args) {
        switch (++args.unrestricted) {
            case 1 -> args.setNoIgnore(true);
            case 2 -> args.hidden = true;
            case 3 -> args.binary = Binary.SEARCH;
            default -> throw new UsageException("flag can only be repeated up to 3 times");
        }
    }
}
