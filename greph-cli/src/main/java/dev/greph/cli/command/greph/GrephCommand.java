package dev.greph.cli.command.greph;

import dev.greph.cli.flag.Manual;
import dev.greph.cli.flag.PlainDialect;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Command;
import dev.greph.cli.invocation.Host;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.cli.print.StatusLine;
import dev.greph.cli.serve.mcp.McpCommand;
import dev.greph.code.QueryException;
import dev.greph.files.GitException;
import dev.greph.internal.library.Version;
import dev.greph.internal.run.Conditions;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.RunProgress;
import dev.greph.text.CaseMode;
import dev.greph.text.PatternException;
import dev.greph.text.Syntax;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** The {@code greph} command. */
public final class GrephCommand implements Command {
    private static final PlainDialect DIALECT = new PlainDialect("greph", "--context");

    private boolean requiresIndex;

    /** Returns the command as {@code greph-index search}. */
    public static GrephCommand requiringIndex() {
        var command = new GrephCommand();
        command.requiresIndex = true;
        return command;
    }

    public static Manual manual() {
        return GrephFlags.manual();
    }

    /** Returns the spellings of the flags that make a search parse code. */
    public static Set<String> codeFlags() {
        return GrephFlags.codeFlags();
    }

    @Override
    public int run(Invocation invocation) throws IOException {
        var args = new GrephArgs();
        try {
            boolean structural = isStructural(invocation);
            List<String> operands = GrephFlags.table(structural).parse(invocation, args, DIALECT);
            if (args.showsHelp || args.showsVersion) {
                invocation.out().print(args.showsHelp ? manual().help() : "greph " + Version.NUMBER + "\n");
                return 0;
            } else if (args.servesMcp) {
                return McpCommand.run(invocation);
            }
            if (args.servesLsp) {
                invocation.require(Host.LONG_LIVED);
            } else if (args.interactive || args.writes || args.updatesBaseline || args.initializes) {
                // Ctrl-C and Ctrl-Z reach only the client, so the server would go on writing after the prompt is back.
                invocation.require(Host.ONE_SHOT);
            }
            args.requiresIndex = requiresIndex;
            RuleFlags.checkCombination(args, operands);
            CheckMode.checkCombination(args);
            checkCombination(args);
            if (args.initializes) {
                return RuleFlags.initialize(invocation);
            } else if (args.listsRules) {
                return RuleFlags.list(args, invocation);
            } else if (args.tests) {
                return RuleFlags.test(args, invocation, operands);
            }
            return args.servesLsp ? RuleFlags.serve(args, invocation) : searchWithStatus(args, invocation, operands);
        } catch (UsageException | PatternException | QueryException | GitException e) {
            boolean located = e instanceof PatternException fault && fault.start() >= 0;
            invocation.err().print("greph: " + (located ? "bad pattern: " : "") + e.getMessage() + "\n");
            String hint = e instanceof QueryException && args.codePattern != null
                    ? PatternHints.aboutDollars(args.codePattern)
                    : null;
            if (hint != null && invocation.err().isTerminal()) {
                invocation.err().print("greph: " + hint + "\n");
            }
            return 2;
        }
    }

    private static boolean isStructural(Invocation invocation) {
        boolean possible = false;
        for (String argument : invocation.arguments()) {
            possible |= argument.startsWith("--pattern")
                    || (argument.startsWith("-") && !argument.startsWith("--") && argument.contains("p"));
        }
        var args = new GrephArgs();
        try {
            if (possible) {
                GrephFlags.table(true).parse(invocation, args, DIALECT);
            }
        } catch (UsageException faultForTheRealParse) {
            return args.codePattern != null;
        }
        return args.codePattern != null;
    }

    private static void checkCombination(GrephArgs args) {
        CodeSearch.checkCombination(args);
        SymbolFlags.checkCombination(args);
        boolean code = args.searchesCode();
        boolean rewrites = args.rewrites();
        boolean logic = !args.required.isEmpty() || !args.forbidden.isEmpty();
        boolean shapesLines = args.onlyMatching
                || args.maxColumns > 0
                || args.linesBefore() + args.linesAfter() > 0
                || args.showsFunction
                || args.functionContext;
        refuse(
                code && !(args.patterns.isEmpty() && args.patternFiles.isEmpty()),
                "-p cannot be combined with -e or -f; --and adds a text pattern");
        refuse(
                (code || args.symbol != null)
                        && !logic
                        && (args.caseMode != CaseMode.SENSITIVE
                                || args.wholeWord
                                || args.wholeLine
                                || args.multiline
                                || args.syntax != Syntax.RUST),
                "-i, -w, -x, -F and their kin apply to text patterns, and not to -p");
        refuse(
                args.codePattern == null && args.language != null,
                "--lang needs -p; --type chooses files for a text search");
        refuse(args.changedSince != null && args.archives, "--changed cannot be combined with --archives");
        refuse(args.perFile && !logic, "--per-file needs --and or --not");
        refuse(!rewrites && (args.writes || args.interactive), "--write and --interactive need --rewrite or --rules");
        refuse(args.verbatim && (code || args.rewrite == null), "--verbatim needs --rewrite and a text pattern");
        refuse(args.forced && !(code && rewrites), "--force needs -p and --rewrite");
        refuse(
                rewrites && (args.inverted || args.archives || args.binaryAsText || shapesLines),
                "--rewrite cannot be combined with -v, -o, -a, -M, context or --archives");
        refuse(args.interactive && args.json, "--interactive cannot be combined with --json");
        refuse(
                args.maxResults != Long.MAX_VALUE && args.accountsForEveryFile() && !args.json && !rewrites,
                "--max-results cannot be combined with -c or -L");
        refuse(rewrites && args.report == GrephArgs.Report.OTHER_FILES, "--rewrite cannot be combined with -L");
        refuse(
                args.interactive && (args.quiet || args.report != GrephArgs.Report.LINES),
                "--interactive cannot be combined with -c, -l or -q");
    }

    static void refuse(boolean wrong, String message) {
        if (wrong) {
            throw new UsageException(message);
        }
    }

    /** A pager may own the terminal while the output is a pipe, and a review draws its own screen, so those get no status. */
    private static int searchWithStatus(GrephArgs args, Invocation invocation, List<String> operands)
            throws IOException {
        if (!(args.searchesCode() || args.rewrites() || args.symbol != null)
                || !invocation.err().isTerminal()
                || invocation.out().kind() == StreamKind.PIPE
                || invocation.environment().getOrDefault("TERM", "dumb").equals("dumb")
                || args.interactive
                || args.quiet) {
            return search(args, invocation, operands);
        }
        var progress = new RunProgress();
        args.progress = progress;
        try (var status = new StatusLine(invocation.err(), progress::describe, Duration.ofSeconds(1))) {
            return search(args, status.start(invocation), operands);
        }
    }

    private static int search(GrephArgs args, Invocation invocation, List<String> operands) throws IOException {
        boolean fromOperand =
                args.symbol == null && !args.searchesCode() && args.patterns.isEmpty() && args.patternFiles.isEmpty();
        refuse(fromOperand && operands.isEmpty(), "no pattern was given; see 'greph --help'");
        if (fromOperand) {
            args.patterns.add(operands.get(0));
        }
        Query wanted = whatToFind(args, invocation);
        if (args.explains) {
            return CodeSearch.explain(wanted, args, invocation, operands);
        }
        var run = new SearchRun(args, invocation, operands.subList(fromOperand ? 1 : 0, operands.size()));
        if (args.requiresIndex) {
            run.requireIndexes();
        }
        if (args.checks) {
            return new CheckMode(run).run(wanted);
        }
        int status = args.rewrites() ? new RewriteMode(run, wanted).run() : run.print(wanted);
        if (status == 1
                && !run.plannedChange
                && args.codePattern != null
                && !args.quiet
                && invocation.out().isTerminal()) {
            String hint = PatternHints.of(args.codePattern, wanted, invocation, operands);
            if (hint != null) {
                run.say(hint);
            }
            run.say("nothing matched; add --explain FILE:LINE to see how the pattern was read and where it fails");
        }
        return status;
    }

    private static Query whatToFind(GrephArgs args, Invocation invocation) {
        Query query = args.symbol != null
                ? Query.of(args.symbol)
                : args.searchesCode()
                        ? CodeSearch.of(args, invocation)
                        : Query.of(TextPatterns.compile(args, TextPatterns.gather(args, invocation)));
        Conditions conditions = query.conditions().withRegions(args.inside, args.outside);
        for (String pattern : args.required) {
            conditions = conditions.requiring(TextPatterns.compile(args, List.of(pattern)));
        }
        for (String pattern : args.forbidden) {
            conditions = conditions.forbidding(TextPatterns.compile(args, List.of(pattern)));
        }
        return query.with(args.perFile ? conditions.judgedPerFile() : conditions);
    }
}
