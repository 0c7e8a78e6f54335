package dev.greph.cli.command.index;

import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.FlagTable;
import dev.greph.cli.flag.Manual;
import dev.greph.cli.flag.PlainDialect;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.invocation.Command;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.Controls;
import dev.greph.files.FileProblem;
import dev.greph.index.Indexes;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.library.Version;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The {@code greph-index} command. */
public final class IndexCommand implements Command {
    private static final String NAME = "greph-index";
    private static final List<String> ACTIONS = List.of("build", "refresh", "stats", "list", "drop");
    private static final FlagTable<Args> FLAGS = new FlagTable<>(List.of(new FlagTable.Section<>(
            "Flags",
            List.<Flag<Args>>of(
                    Flag.toggle(
                            "syntax",
                            "With build: also store syntax trees, so that searches for code skip the parser.",
                            args -> args.syntax = true),
                    Flag.valued(
                            "index-dir",
                            "DIR",
                            "Keep the indexes in DIR, and not in the cache folder.",
                            (args, value) -> args.folder = value),
                    Flag.toggle("version", 'V', "Show the version.", args -> args.showsVersion = true),
                    Flag.toggle("help", 'h', "Show this help.", args -> args.showsHelp = true)))));

    private final Command search;

    private static final class Args {
        boolean syntax;

        @Nullable
        String folder;

        boolean showsVersion;
        boolean showsHelp;
    }

    /** Takes the command that {@code search} stands for. */
    public IndexCommand(Command search) {
        this.search = search;
    }

    public static Manual manual() {
        return new Manual(
                NAME,
                "keep indexes, which change how fast a search answers and never what it answers",
                List.of(
                        NAME + " build [--syntax] [PATH]      index a folder, by default the current one",
                        NAME + " refresh [PATH]               read what has changed into the index, and repair it",
                        NAME + " stats [PATH]                 show its size, its age and how much has changed",
                        NAME
                                + " list                         name the folders that have an index, and say which are automatic",
                        NAME + " drop [PATH]                  remove the index",
                        NAME + " search PATTERN [PATH...]     as greph, but fail if there is no index"),
                FLAGS,
                List.of("""
                        greph, rg, grep and sg use an index by themselves, for any search in or below its folder.
                        GREPH_NO_INDEX=1 bypasses it, and 'greph --trace-plan' tells what was used.
                        GREPH_INDEX_DIR, if it is absolute, does what --index-dir does, for every command."""));
    }

    @Override
    public int run(Invocation invocation) throws IOException {
        List<String> words = new ArrayList<>(invocation.arguments());
        int action = words.isEmpty() || !words.get(0).startsWith("--index-dir")
                ? 0
                : words.get(0).contains("=") ? 1 : 2;
        if (action < words.size() && words.get(action).equals("search")) {
            words.remove(action);
            return search.run(new Invocation(
                    words,
                    invocation.workingDirectory(),
                    invocation.environment(),
                    invocation.in(),
                    invocation.out(),
                    invocation.err()));
        }
        try {
            var args = new Args();
            List<String> operands = FLAGS.parse(words, args, new PlainDialect(NAME, ""));
            if (args.showsHelp || args.showsVersion) {
                invocation.out().print(args.showsHelp ? manual().help() : NAME + " " + Version.NUMBER + "\n");
                return 0;
            }
            check(args, operands);
            List<String> warnings = new ArrayList<>();
            for (String line : perform(args, operands, invocation, warnings)) {
                invocation.out().print((invocation.out().isTerminal() ? Controls.shown(line) : line) + "\n");
            }
            for (String warning : warnings) {
                complain(invocation, warning);
            }
            return warnings.isEmpty() ? 0 : 2;
        } catch (UsageException e) {
            complain(invocation, String.valueOf(e.getMessage()));
            return 2;
        }
    }

    private static void complain(Invocation invocation, String message) throws IOException {
        invocation.err().print(NAME + ": " + Controls.shown(message) + "\n");
    }

    private static void check(Args args, List<String> operands) {
        String action = operands.isEmpty() ? "" : operands.get(0);
        if (!ACTIONS.contains(action)) {
            throw new UsageException(
                    (action.isEmpty() ? "no command was given" : "there is no command '" + action + "'") + "; see '"
                            + NAME + " --help'");
        } else if (operands.size() > (action.equals("list") ? 1 : 2)) {
            throw new UsageException(action + (action.equals("list") ? " takes no path" : " takes one path"));
        } else if (args.syntax && !action.equals("build")) {
            throw new UsageException("--syntax goes with build");
        }
    }

    /** Returns the lines to print. */
    private static List<String> perform(
            Args args, List<String> operands, Invocation invocation, List<String> warnings) {
        Indexes indexes = IndexUse.indexes(invocation, args.folder);
        Path path = invocation.workingDirectory().resolve(OsStrings.toPath(operands.size() > 1 ? operands.get(1) : ""));
        try (var bar = new ProgressBar(invocation.err())) {
            return switch (operands.get(0)) {
                case "build" ->
                    List.of(Figures.built(args.syntax ? indexes.buildWithSyntax(path, bar) : indexes.build(path, bar)));
                case "refresh" -> List.of(Figures.refreshed(indexes.refresh(path, bar)));
                case "stats" -> Figures.table(indexes.stats(path));
                case "drop" -> List.of("dropped the index of " + OsStrings.of(indexes.drop(path)));
                default ->
                    indexes.roots(warnings::add).stream()
                            .map(root -> OsStrings.of(root) + (indexes.isAutomatic(root) ? " (automatic)" : ""))
                            .toList();
            };
        } catch (FileSystemException e) {
            warnings.add(FileProblem.of(OsStrings.encode(Objects.requireNonNullElse(e.getFile(), path.toString())), e)
                    .message());
        } catch (IOException e) {
            warnings.add(String.valueOf(e.getMessage()));
        }
        return List.of();
    }
}
