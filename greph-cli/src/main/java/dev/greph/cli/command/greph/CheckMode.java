package dev.greph.cli.command.greph;

import static dev.greph.cli.command.greph.GrephCommand.refuse;
import static dev.greph.cli.flag.Flag.toggle;
import static dev.greph.cli.flag.Flag.valued;
import static dev.greph.internal.check.TextReport.counted;

import dev.greph.cli.flag.Flag;
import dev.greph.cli.flag.UsageException;
import dev.greph.cli.print.ChangeWriter;
import dev.greph.cli.print.ControlEscapes;
import dev.greph.code.Severity;
import dev.greph.files.FileProblem;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.check.CheckRequest;
import dev.greph.internal.run.check.CheckResult;
import dev.greph.internal.run.rewrite.Rewrites;
import dev.greph.rewrite.FileChange;
import dev.greph.rewrite.RewritePlan;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** {@code --check}: its flags, and the printing of its report. Standard output has the report and nothing else. */
final class CheckMode {
    private static final String[] FORMATS = {"text", "github", "sarif"};
    private static final String[] SEVERITIES = {"hint", "info", "warning", "error", "never"};

    private final SearchRun run;
    private final GrephArgs args;

    CheckMode(SearchRun run) {
        this.run = run;
        args = run.args;
    }

    static List<Flag<GrephArgs>> flags() {
        return List.of(
                toggle(
                        "check",
                        "Report what --rules, the project's sgconfig.yml or else builtin:bugs finds, and fail if it finds any.",
                        args -> args.checks = true),
                Flag.<GrephArgs>valued(
                                "format",
                                "FORMAT",
                                "Report as text, as GitHub annotations or as SARIF.",
                                (args, value) -> args.format = GrephFlags.oneOf(value, FORMATS))
                        .choices(FORMATS),
                Flag.<GrephArgs>valued(
                                "fail-on",
                                "SEVERITY",
                                "Fail from this severity upwards; by default, from warning.",
                                (args, value) -> args.failOn = severity(GrephFlags.oneOf(value, SEVERITIES)))
                        .choices(SEVERITIES),
                valued(
                        "baseline",
                        "FILE",
                        "Leave out the findings that FILE records.",
                        (args, value) -> args.baseline = value),
                toggle(
                        "update-baseline",
                        "Record today's findings in the file of --baseline.",
                        args -> args.updatesBaseline = true),
                toggle(
                        "allow-unresolved-types",
                        "Let a check pass although the types of some matches are unknown.",
                        args -> args.allowsUnresolvedTypes = true));
    }

    private static Severity severity(String name) {
        return name.equals("never") ? Severity.OFF : Severity.valueOf(name.toUpperCase(Locale.ROOT));
    }

    /** Refuses what does not go with a check, or without one. */
    static void checkCombination(GrephArgs args) {
        if (!args.checks) {
            refuse(
                    args.format != null
                            || args.failOn != null
                            || (args.baseline != null && !args.servesLsp)
                            || args.updatesBaseline,
                    "--format, --fail-on, --baseline and --update-baseline need --check");
            refuse(args.allowsUnresolvedTypes, "--allow-unresolved-types needs --check");
            return;
        }
        refuse(
                args.codePattern != null
                        || args.rewrite != null
                        || !args.patterns.isEmpty()
                        || !args.patternFiles.isEmpty(),
                "--check runs rules, and takes no pattern or template");
        refuse(args.json, "--check cannot be combined with --json; --format sarif writes JSON");
        refuse(
                args.dryRun || args.interactive,
                "--check takes --write; to preview or review fixes, use --rules without --check");
        refuse(
                args.report != GrephArgs.Report.LINES
                        || args.inverted
                        || args.onlyMatching
                        || args.maxCount != Long.MAX_VALUE
                        || args.maxResults != Long.MAX_VALUE
                        || args.maxColumns > 0
                        || args.linesBefore() + args.linesAfter() > 0
                        || args.showsFunction
                        || args.functionContext
                        || args.byteOffsets
                        || args.nulAfterPath
                        || !args.lineNumbers
                        || Boolean.FALSE.equals(args.withFilename),
                "--check has a report of its own, and takes no flag that selects or shapes lines");
        refuse(args.updatesBaseline && args.baseline == null, "--update-baseline needs --baseline FILE");
        refuse(
                args.updatesBaseline && (args.writes || args.changedSince != null),
                "--update-baseline cannot be combined with --write or --changed");
    }

    CheckRequest requestFor(Query wanted) throws IOException {
        return new CheckRequest(
                run.complete(wanted),
                Objects.requireNonNullElse(args.failOn, Severity.WARNING),
                args.baseline == null ? null : OsStrings.toPath(args.baseline),
                args.allowsUnresolvedTypes);
    }

    /** Returns 0 if the check passes, 1 if a finding fails it, and 2 if something could not be checked or fixed. */
    int run(Query wanted) throws IOException {
        CheckRequest check = requestFor(wanted);
        try {
            List<FileProblem> unfixed = args.writes ? fix(check) : List.of();
            CheckResult report = usingBaseline(args.updatesBaseline ? check::updateBaseline : check::run)
                    .withProblems(unfixed);
            print(report);
            return !report.problems().isEmpty() ? 2 : report.passed() ? 0 : 1;
        } finally {
            run.output.flush();
        }
    }

    /** Applies the fixes, and returns the files that had to be left alone. */
    private List<FileProblem> fix(CheckRequest check) throws IOException {
        refuse(run.paths.contains("-"), "--write needs files, and not standard input");
        RewritePlan plan = Rewrites.plan(usingBaseline(check::fix));
        List<FileProblem> problems = new ArrayList<>(plan.problems());
        // The check that follows reports unresolved types, on the lines that they have after the fixes.
        problems.removeIf(
                problem -> problem.isAboutLanguage() || problem.isAboutIgnoreRules() || isUnresolvedType(problem));
        long replacements = 0;
        long files = 0;
        try (var writer = new ChangeWriter(run.invocation.err())) {
            for (FileChange change : plan.changes()) {
                for (String skip : change.skipped()) {
                    run.say(skip + "; skipped");
                }
                try {
                    if (!change.edits().isEmpty()) {
                        writer.apply(change);
                        replacements += change.replacements();
                        files++;
                    }
                } catch (IOException e) {
                    problems.add(FileProblem.of(change.source().name(), e));
                }
            }
            writer.finish();
        }
        if (!args.quiet) {
            run.say(counted(replacements, "replacement") + " in " + counted(files, "file"));
        }
        return problems;
    }

    private static boolean isUnresolvedType(FileProblem problem) {
        return problem.kind() == FileProblem.Kind.UNRESOLVED_TYPE;
    }

    private interface Step<T> {
        T take() throws IOException;
    }

    private <T> T usingBaseline(Step<T> step) {
        try {
            return step.take();
        } catch (IOException e) {
            boolean isAbsent = e instanceof NoSuchFileException && !args.updatesBaseline;
            throw new UsageException(FileProblem.of(Objects.requireNonNullElse(args.baseline, "."), e)
                            .message()
                    + (isAbsent ? "; --update-baseline creates it" : ""));
        }
    }

    private void print(CheckResult report) throws IOException {
        String format = Objects.requireNonNullElse(args.format, "text");
        if (!args.quiet) {
            run.output.print(
                    switch (format) {
                        case "github" -> report.githubAnnotations();
                        case "sarif" -> report.sarif("");
                        default -> report.text(run.layout.palette != null);
                    });
        }
        // The report has the problems too. They are repeated on standard error unless a person has just seen them.
        if (args.quiet || !format.equals("text") || !run.invocation.out().isTerminal()) {
            for (FileProblem problem : report.problems()) {
                run.note(problem);
            }
        }
        run.indexUse.explain(report.search());
        if (report.problems().stream().anyMatch(CheckMode::isUnresolvedType)) {
            run.say("--classpath gives the types of libraries; --allow-unresolved-types passes without them");
        }
        if (!args.quiet) {
            for (String count : report.countsByRule()) {
                run.output.complain(ControlEscapes.shown(count));
            }
            run.say(report.summary());
        }
    }
}
