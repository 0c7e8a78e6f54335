package dev.greph.cli.command.sg;

import dev.greph.cli.flag.Completions;
import dev.greph.cli.flag.FlagTable;
import dev.greph.cli.flag.Manual;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Command;
import dev.greph.cli.invocation.Host;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.serve.lsp.RuleServer;
import dev.greph.code.ParseLimitException;
import dev.greph.code.QueryException;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.library.Version;
import dev.greph.text.PatternException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** The {@code sg} command, also known as {@code ast-grep}. */
public final class Sg implements Command {
    static final String MATCHED_VERSION = "0.51.1";

    private static final List<String> SUBCOMMANDS =
            List.of("run", "scan", "test", "new", "completions", "lsp", "outline", "grammars", "help");
    private static final String OVERVIEW = """
            sg: search, lint and rewrite code by its syntax, as ast-grep does

            Usage: sg COMMAND [FLAGS]

              run          Search for one pattern, and rewrite it (the default)
              scan         Run YAML rules
              test         Test rules against examples and snapshots
              new          Create a project, rule, test or util
              lsp          Serve an editor with the project's rules
              outline      List what files declare, import and export
              completions  Write a completion script for bash, elvish, fish, powershell or zsh
              grammars     Fetch the grammars of Dart, HCL, Lua, Markdown, Solidity and Zig

            'sg COMMAND --help' lists a command's flags, and 'sg --version' shows the version.
            """;

    public static Manual manual(String subcommand) {
        String operands = switch (subcommand) {
            case "new" -> " [project|rule|test|util] [NAME]";
            case "completions" -> " [SHELL]";
            case "grammars" -> " [LANG...]";
            case "test", "lsp" -> "";
            default -> " [PATH...]";
        };
        return new Manual(
                "sg",
                "search, lint and rewrite code by its syntax, as ast-grep does",
                List.of("sg " + subcommand + " [FLAGS]" + operands),
                SgFlags.table(subcommand),
                List.of());
    }

    @Override
    public int run(Invocation invocation) throws IOException {
        try {
            return dispatch(invocation);
        } catch (UsageException e) {
            invocation.err().print("error: " + e.getMessage() + "\n\nFor more information, try '--help'.\n");
            return 2;
        } catch (SgException | QueryException | PatternException | ParseLimitException e) {
            invocation.err().print("Error: " + e.getMessage() + "\n");
            return e instanceof SgException known ? known.status : SgException.CANNOT_PARSE;
        }
    }

    private static int dispatch(Invocation invocation) throws IOException {
        List<String> words = new ArrayList<>(invocation.arguments());
        int at = 0;
        while (at < words.size()
                && (words.get(at).startsWith("-c")
                        || words.get(at).startsWith("--config")
                        || words.get(at).startsWith("--custom-languages"))) {
            at += List.of("-c", "--config", "--custom-languages").contains(words.get(at)) ? 2 : 1;
        }
        String first = at < words.size() ? words.get(at) : "";
        if (first.equals("-V") || first.equals("--version")) {
            invocation.out().print("ast-grep " + MATCHED_VERSION + " (greph " + Version.NUMBER + ")\n");
            return 0;
        } else if (first.isEmpty() || first.equals("-h") || first.equals("--help") || first.equals("help")) {
            boolean specific = at + 1 < words.size() && SUBCOMMANDS.contains(words.get(at + 1));
            (first.isEmpty() ? invocation.err() : invocation.out())
                    .print(specific ? manual(words.get(at + 1)).help() : OVERVIEW);
            return first.isEmpty() ? 2 : 0;
        }
        String subcommand = SUBCOMMANDS.contains(first) ? words.remove(at) : "run";
        var args = new SgArgs();
        args.operands = SgFlags.table(subcommand).parse(invocation.withArguments(words), args, new SgDialect());
        if (args.has("help")) {
            invocation.out().print(manual(subcommand).help());
            return 0;
        }
        SgFlags.checkCombination(args);
        invocation.require(hostFor(subcommand, args));
        if (args.customLanguages.equals("trust") || args.customLanguages.equals("revoke")) {
            CustomLanguages.changeTrust(args, invocation);
        }

        return switch (subcommand) {
            case "run" -> new RunCommand(args, invocation).run();
            case "scan" -> new ScanCommand(args, invocation).run();
            case "test" -> new TestCommand(args, invocation).run();
            case "lsp" -> serve(args, invocation);
            case "grammars" -> new GrammarsCommand(args, invocation).run();
            case "outline" -> new OutlineCommand(args, invocation).run();
            case "new" -> new NewCommand(args, invocation).run();
            default -> complete(args, invocation);
        };
    }

    /**
     * Returns the host that a subcommand needs. Whatever prompts, downloads or writes files must run in the caller's own
     * process.
     */
    private static Host hostFor(String subcommand, SgArgs args) {
        return switch (subcommand) {
            case "lsp" -> Host.LONG_LIVED;
            case "new", "test", "grammars" -> Host.ONE_SHOT;
            default ->
                args.has("interactive") || args.has("update-all") || !args.customLanguages.isEmpty()
                        ? Host.ONE_SHOT
                        : Host.SERVER;
        };
    }

    private static int serve(SgArgs args, Invocation invocation) {
        if (!args.operands.isEmpty()) {
            throw new UsageException("unexpected argument '" + args.operands.get(0) + "' found");
        }
        RuleSet none = RuleSet.empty(SgProjects.require(args, invocation));
        return RuleServer.serve(invocation, none, new ExactAnalyzer(args, invocation));
    }

    private static int complete(SgArgs args, Invocation invocation) throws IOException {
        String shell = args.operands.isEmpty()
                ? invocation.environment().getOrDefault("SHELL", "").replaceFirst(".*/", "")
                : args.operands.get(0);
        var completions = new Completions(
                "ast-grep",
                SUBCOMMANDS.stream().<FlagTable<?>>map(SgFlags::table).toList());
        invocation.out().print(completions.forShell(shell));
        return 0;
    }
}
