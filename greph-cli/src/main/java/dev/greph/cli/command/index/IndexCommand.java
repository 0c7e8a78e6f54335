package dev.greph.cli.command.index;

import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.FlagTable;
import dev.greph.cli.flag.Manual;
import dev.greph.cli.flag.PicocliModel;
import dev.greph.cli.flag.PlainDialect;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.indexing.IndexUse;
import dev.greph.cli.invocation.Command;
import dev.greph.cli.invocation.Host;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.ControlEscapes;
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
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.UnmatchedArgumentException;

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
                            "Keep the indexes in DIR, and not in the cache directory.",
                            (args, value) -> args.directory = value),
                    Flag.toggle("version", 'V', "Show the version.", args -> args.showsVersion = true),
                    Flag.toggle("help", 'h', "Show this help.", args -> args.showsHelp = true)))));

    private final Command search;

    private static final class Args {
        boolean syntax;

        @Nullable
        String directory;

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
                        NAME + " build [--syntax] [PATH]      index a directory, by default the current one",
                        NAME + " refresh [PATH]               read what has changed into the index, and repair it",
                        NAME + " stats [PATH]                 show its size, its age and how much has changed",
                        NAME
                                + " list                         name the directories that have an index, and say which are automatic",
                        NAME + " drop [PATH]                  remove the index",
                        NAME + " search PATTERN [PATH...]     as greph, but fail if there is no index"),
                FLAGS,
                List.of("""
                        greph, rg, grep and sg use an index by themselves, for any search in or below its directory.
                        GREPH_NO_INDEX=1 bypasses it, and 'greph --trace-plan' tells what was used.
                        GREPH_INDEX_DIR, if it is absolute, does what --index-dir does, for every command."""));
    }

    @Override
    public int run(Invocation invocation) throws IOException {
        var args = new Args();
        ParseResult action;
        try {
            action = parser(args)
                    .parseArgs(invocation.arguments().toArray(new String[0]))
                    .subcommand();
        } catch (UnmatchedArgumentException e) {
            String word = e.getUnmatched().get(0);
            CommandSpec known = e.getCommandLine().getCommandSpec();
            if (e.isUnknownOption()) {
                UsageException advice = new PlainDialect(NAME, "")
                        .unknown(word.split("=", 2)[0], word, known.optionsMap().keySet());
                complain(invocation, String.valueOf(advice.getMessage()));
                return 2;
            }
            String commands = String.join(", ", known.subcommands().keySet());
            return refuse(
                    invocation,
                    commands.isEmpty() ? word + " is one argument too many" : word + " is not one of " + commands);
        } catch (ParameterException e) {
            return refuse(invocation, String.valueOf(e.getMessage()));
        }
        if (args.showsHelp || args.showsVersion) {
            invocation.out().print(args.showsHelp ? manual().help() : NAME + " " + Version.NUMBER + "\n");
            return 0;
        } else if (action == null) {
            return refuse(invocation, "no command was given");
        }
        String name = action.commandSpec().name();
        if (args.syntax && !name.equals("build")) {
            return refuse(invocation, "--syntax goes with build");
        } else if (name.equals("search")) {
            List<String> words =
                    new ArrayList<>(args.directory == null ? List.of() : List.of("--index-dir", args.directory));
            words.addAll(action.unmatched());
            return search.run(invocation.withArguments(words));
        }
        // A build shows its progress, and takes more time and memory
        // than the resident server should give to one client.
        invocation.require(Host.ONE_SHOT);
        List<String> warnings = new ArrayList<>();
        for (String line : perform(name, action.matchedPositionalValue(0, ""), args, invocation, warnings)) {
            invocation.out().print((invocation.out().isTerminal() ? ControlEscapes.shown(line) : line) + "\n");
        }
        for (String warning : warnings) {
            complain(invocation, warning);
        }
        return warnings.isEmpty() ? 0 : 2;
    }

    /** The flags may stand before or after the action. All that follows {@code search} is left for {@code greph} to read. */
    private static CommandLine parser(Args args) {
        CommandSpec root = PicocliModel.command(FLAGS, args);
        for (String name : ACTIONS) {
            CommandSpec action = PicocliModel.command(FLAGS, args).name(name);
            if (!name.equals("list")) {
                action.addPositional(PositionalParamSpec.builder()
                        .paramLabel("PATH")
                        .index("0")
                        .arity("0..1")
                        .type(String.class)
                        .build());
            }
            root.addSubcommand(name, action);
        }
        CommandSpec search = PicocliModel.command().name("search");
        // No argument can be a NUL, so "--" is passed on like any other word.
        search.parser().stopAtUnmatched(true).unmatchedArgumentsAllowed(true).endOfOptionsDelimiter("\0");
        return new CommandLine(root.addSubcommand("search", search));
    }

    private static int refuse(Invocation invocation, String fault) throws IOException {
        complain(invocation, fault + "; see '" + NAME + " --help'");
        return 2;
    }

    private static void complain(Invocation invocation, String message) throws IOException {
        invocation.err().print(NAME + ": " + ControlEscapes.shown(message) + "\n");
    }

    /** Returns the lines to print. */
    private static List<String> perform(
            String action, String operand, Args args, Invocation invocation, List<String> warnings) {
        Indexes indexes = IndexUse.indexes(invocation, args.directory);
        Path path = invocation.resolve(operand);
        try (var bar = new ProgressBar(invocation.err())) {
            return switch (action) {
                case "build" ->
                    List.of(IndexSummary.built(
                            args.syntax ? indexes.buildWithSyntax(path, bar) : indexes.build(path, bar)));
                case "refresh" -> List.of(IndexSummary.refreshed(indexes.refresh(path, bar)));
                case "stats" -> IndexSummary.table(indexes.stats(path));
                case "drop" -> List.of("dropped the index of " + OsStrings.of(indexes.drop(path)));
                default ->
                    indexes.roots(warnings::add).stream()
                            .map(root -> OsStrings.of(root) + (indexes.isAutomatic(root) ? " (automatic)" : ""))
                            .toList();
            };
        } catch (FileSystemException e) {
            warnings.add(FileProblem.of(Objects.requireNonNullElse(e.getFile(), path.toString()), e)
                    .message());
        } catch (IOException e) {
            warnings.add(String.valueOf(e.getMessage()));
        }
        return List.of();
    }
}
