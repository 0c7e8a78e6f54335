package dev.greph.cli.command.greph;

import static dev.greph.cli.command.greph.GrephCommand.refuse;
import static dev.greph.cli.flag.Flag.toggle;
import static dev.greph.cli.flag.Flag.valued;
import static dev.greph.internal.check.TextReport.counted;

import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.print.ControlEscapes;
import dev.greph.cli.serve.lsp.RuleServer;
import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.Catalogue;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.ProjectSettings.TestDirectory;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.rule.RuleSources;
import dev.greph.internal.code.rule.StarterProject;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.Request;
import dev.greph.internal.run.test.RuleTests;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The flags that choose rules, and the modes that work on rules and not on code: listing, testing, and starting a project. */
final class RuleFlags {
    private RuleFlags() {}

    static List<Flag<GrephArgs>> flags() {
        return List.of(
                valued(
                        "rules",
                        "PATH",
                        "Run the YAML rules in a file or directory, or builtin:NAME; it repeats. --dry-run shows their fixes.",
                        (args, value) -> args.rules.add(value)),
                valued(
                        "rule",
                        "ID",
                        "Run only the rules whose ids match; it repeats, and takes *.",
                        (args, value) -> args.onlyRules.add(value)),
                valued(
                        "skip-rule",
                        "ID",
                        "Leave out the rules whose ids match; it repeats, and takes *.",
                        (args, value) -> args.skippedRules.add(value)),
                toggle(
                        "list-rules",
                        "List the chosen rules or, outside a project, all the built-in ones.",
                        args -> args.listsRules = true),
                toggle(
                        "test",
                        "Test the rules against their examples and test files; --write updates snapshots.",
                        args -> args.tests = true),
                toggle("init", "Write an sgconfig.yml, a rule and its test.", args -> args.initializes = true),
                toggle(
                        "lsp",
                        "Serve an editor with the diagnostics and fixes of --check.",
                        args -> args.servesLsp = true),
                toggle(
                        "stdio",
                        "With --lsp, talk on standard input and output, as it always does.",
                        args -> args.usesStdio = true));
    }

    static void checkCombination(GrephArgs args, List<String> operands) {
        long modes = Stream.of(args.checks, args.tests, args.listsRules, args.initializes, args.servesLsp)
                .filter(on -> on)
                .count();
        refuse(modes > 1, "only one of --check, --test, --list-rules, --init and --lsp may be given");
        refuse(args.usesStdio && !args.servesLsp, "--stdio needs --lsp");
        refuse(
                args.choosesAmongRules() && !args.runsRules(),
                "--rule and --skip-rule need --rules, --check, --test or --lsp");
        refuse(
                args.choosesAmongRules() && args.updatesBaseline,
                "--update-baseline needs all the rules, and takes no --rule or --skip-rule");
        if (modes == 1 && !args.checks) {
            refuse(
                    args.codePattern != null
                            || args.rewrite != null
                            || args.symbol != null
                            || !args.patterns.isEmpty()
                            || args.json
                            || args.dryRun
                            || args.interactive
                            || args.changedSince != null
                            || (args.writes && !args.tests)
                            || (args.initializes && !args.rules.isEmpty()),
                    "--test, --list-rules, --init and --lsp take no pattern, and no flag for searching or rewriting");
            refuse(
                    !operands.isEmpty() && !args.tests,
                    "unexpected argument '" + (operands.isEmpty() ? "" : operands.get(0)) + "'");
        }
    }

    static RuleSources sources(GrephArgs args, Invocation invocation) {
        return new RuleSources(
                args.rules,
                invocation.workingDirectory(),
                args.exact ? Dialect.AST_GREP : Dialect.GREPH,
                args.onlyRules,
                args.skippedRules);
    }

    static String describe(IOException failure) {
        String file =
                failure instanceof FileSystemException named && named.getFile() != null ? named.getFile() : "the rules";
        return FileProblem.of(file, failure).message();
    }

    static int initialize(Invocation invocation) throws IOException {
        try {
            for (String name : StarterProject.writeIn(invocation.workingDirectory())) {
                invocation.out().print("wrote " + name + "\n");
            }
        } catch (FileSystemException e) {
            throw new UsageException(describe(e) + "; nothing was overwritten");
        }
        invocation.out().print("'greph --test' tests the rules, and 'greph --check' runs them\n");
        return 0;
    }

    static int list(GrephArgs args, Invocation invocation) throws IOException {
        if (!args.rules.isEmpty()
                || args.choosesAmongRules()
                || sources(args, invocation).config().isPresent()) {
            printRules(Objects.requireNonNull(CodeSearch.of(args, invocation).rules()), "", invocation);
            return 0;
        }
        for (Catalogue catalogue : Catalogue.all()) {
            String name = Catalogue.PREFIX + catalogue.name();
            invocation
                    .out()
                    .print(name + ": " + catalogue.summary()
                            + (catalogue.needs().isEmpty() ? "" : " The build needs " + catalogue.needs() + ".")
                            + "\n");
            printRules(
                    RuleSources.of(List.of(name), invocation.workingDirectory(), Dialect.GREPH)
                            .load(List.of()),
                    "  ",
                    invocation);
        }
        return 0;
    }

    private static void printRules(RuleSet rules, String margin, Invocation invocation) throws IOException {
        int width =
                rules.list().stream().mapToInt(rule -> rule.id.length()).max().orElse(0);
        for (CompiledRule rule : rules.list()) {
            String line = "%s%s  %-7s  %-3s  %s"
                    .formatted(
                            margin,
                            rule.id + " ".repeat(width - rule.id.length()),
                            rule.severity.name().toLowerCase(Locale.ROOT),
                            rule.hasFix() ? "fix" : "",
                            rule.messageText().strip().replace('\n', ' '));
            invocation.out().print(ControlEscapes.shown(line).stripTrailing() + "\n");
        }
    }

    /** Returns 0 if every test passes, 1 if one fails, and 2 if one could not be run. The operands are directories of tests. */
    static int test(GrephArgs args, Invocation invocation, List<String> operands) throws IOException {
        Query query = CodeSearch.of(args, invocation);
        Request.Builder settings = CodeSearch.request(query, args);
        Path here = invocation.workingDirectory();
        settings.files = WalkRequest.of(invocation.scope());
        List<TestDirectory> directories = operands.isEmpty()
                ? Objects.requireNonNull(query.rules()).project().settings().testDirectories()
                : operands.stream()
                        .map(name -> TestDirectory.at(here.resolve(OsStrings.toPath(name))))
                        .toList();
        RuleTests.Summary outcome;
        try {
            outcome = new RuleTests(settings.build()).run(directories, !args.choosesAmongRules(), args.writes);
        } catch (FileSystemException e) {
            throw new UsageException(describe(e));
        }
        for (RuleTests.Failure failure : outcome.failures()) {
            String text = failure.place().replace(OsStrings.of(here) + File.separator, "") + ": " + failure.ruleId()
                    + ": " + failure.message() + "\n" + failure.details().indent(2);
            invocation
                    .out()
                    .print(text.lines()
                            .map(line -> ControlEscapes.shown(line).stripTrailing() + "\n")
                            .collect(Collectors.joining()));
        }
        refuse(
                outcome.cases() == 0 && outcome.failures().isEmpty(),
                "there is no test; give a rule `examples`, or name a directory of test files");
        invocation
                .err()
                .print("greph: " + counted(outcome.cases(), "example") + " of "
                        + counted(outcome.rules(), "rule")
                        + (outcome.failures().isEmpty()
                                ? " passed"
                                : ", " + outcome.failures().size() + " failed")
                        + (outcome.snapshotsWritten() == 0
                                ? ""
                                : "; " + counted(outcome.snapshotsWritten(), "snapshot file") + " written")
                        + (outcome.untested().isEmpty()
                                ? ""
                                : "; no test for " + ControlEscapes.shown(String.join(", ", outcome.untested())))
                        + "\n");
        return outcome.failures().stream().anyMatch(RuleTests.Failure::isUndecided)
                ? 2
                : outcome.failures().isEmpty() ? 0 : 1;
    }

    static int serve(GrephArgs args, Invocation invocation) throws IOException {
        List<CustomLanguage> languages = CodeSearch.customLanguages(args, invocation);
        RuleSet none = RuleSet.empty(ProjectConfig.of(languages));
        var check = new CheckMode(new SearchRun(args, invocation, List.of("."))).requestFor(Query.of(none));
        return RuleServer.serve(invocation, none, new CheckAnalyzer(check, sources(args, invocation), languages));
    }
}
