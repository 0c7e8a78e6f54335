package dev.greph.cli.command.sg;

import com.fasterxml.jackson.databind.JsonNode;
import dev.greph.cli.command.sg.report.AnsiPainter;
import dev.greph.cli.command.sg.report.LineView;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.review.Review;
import dev.greph.code.Severity;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.FoundMatch;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.ProjectSettings;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.run.Hit;
import dev.greph.internal.run.Pipeline;
import dev.greph.internal.run.Query;
import dev.greph.internal.run.test.Snapshots;
import dev.greph.internal.run.test.TestSuites;
import dev.greph.internal.run.test.TestSuites.Suite;
import dev.greph.internal.source.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** {@code sg test}. Each case gets a letter: a dot if it passes, or the initial of Noisy, Missing, Wrong or Updated. */
final class TestCommand {
    private final SgArgs args;
    private final Invocation invocation;
    private final AnsiPainter painter;
    private final TestSuites tests = new TestSuites();
    private final StringBuilder details = new StringBuilder();
    private int passed;
    private int failed;

    private @Nullable Review review;

    TestCommand(SgArgs args, Invocation invocation) {
        this.args = args;
        this.invocation = invocation;
        painter = args.painter(invocation);
    }

    int run() throws IOException {
        String report;
        try (Review opened = args.has("interactive") && !args.has("update-all") ? Review.open(invocation) : null) {
            review = opened;
            report = runAll();
        }
        String totals = passed + " passed; " + failed + " failed;";
        invocation
                .out()
                .print(report
                        + (failed == 0 ? "test result: " + painter.paint("32", "ok") + ". " + totals + "\n" : ""));
        if (failed > 0) {
            throw new SgException(SgException.TEST_FAILED, "test failed. " + totals);
        }
        return 0;
    }

    private String runAll() throws IOException {
        ProjectConfig project = SgProjects.require(args, invocation);
        Map<String, CompiledRule> rules = new HashMap<>();
        for (CompiledRule rule : SgProjects.rules(project, args).list()) {
            if (rule.severity != Severity.OFF || args.has("include-off")) {
                rules.put(rule.id, rule.withSeverity(Severity.HINT));
            }
        }
        Path own = invocation.workingDirectory().resolve(Objects.requireNonNullElse(args.testDirectory, ""));
        for (ProjectSettings.TestDirectory directory : args.testDirectory == null
                ? project.settings().testDirectories()
                : List.of(new ProjectSettings.TestDirectory(own, own.resolve(args.snapshotDirectory)))) {
            load(directory);
        }
        var report = new StringBuilder("Running " + tests.suites.size() + " tests\n");
        var verdicts = new StringBuilder();
        for (Suite suite : tests.suites) {
            CompiledRule rule = rules.get(suite.id());
            if (rule == null) {
                report.append("Configuration not found! " + suite.id() + "\n");
                continue;
            }
            String letters = run(suite, rule);
            boolean passes = letters.matches("[.U]*");
            passed += passes ? 1 : 0;
            failed += passes ? 0 : 1;
            String verdict = letters.isEmpty()
                    ? painter.paint("1;43;37", "SKIP")
                    : passes ? painter.paint("1;42;37", "PASS") : painter.paint("1;41;37", "FAIL");
            verdicts.append(verdict + " " + suite.id() + "  " + letters + "\n");
        }
        return report + "\n----------- Case Details -----------\n" + details + verdicts + "\n";
    }

    private void load(ProjectSettings.TestDirectory directory) throws IOException {
        if (!Files.isDirectory(directory.tests())) {
            throw SgException.cannotRead(
                    directory.tests(), new NoSuchFileException(directory.tests().toString()));
        }
        tests.read(directory, args.has("follow"), id -> SgProjects.isSelected(id, args));
    }

    private String run(Suite suite, CompiledRule rule) throws IOException {
        var letters = new StringBuilder();
        String id = painter.paint(AnsiPainter.BOLD, suite.id());
        for (String valid : suite.valid()) {
            boolean quiet = matches(rule, valid).isEmpty();
            letters.append(
                    quiet
                            ? '.'
                            : note(
                                    "Noisy",
                                    "Expect " + id + " to report no issue, but some issues found in:\n\n",
                                    valid));
        }
        for (String code : suite.invalid()) {
            List<FoundMatch> matches = matches(rule, code);
            letters.append(
                    matches.isEmpty()
                            ? note("Missing", "Expect rule " + id + " to report issues, but none found in:\n\n", code)
                            : args.has("skip-snapshot-tests") ? '.' : compare(suite.id(), code, Snapshots.of(matches)));
        }
        if (letters.indexOf("U") >= 0 || (args.has("update-all") && !Files.exists(suite.snapshotFile()))) {
            tests.save(suite);
        }
        return letters.toString();
    }

    private static List<FoundMatch> matches(CompiledRule rule, String code) {
        RuleSet one = RuleSet.empty(ProjectConfig.NONE).withRules(List.of(rule));
        return Hit.codeOf(Pipeline.matchesIn(Query.of(one), Source.exactly(SourceText.of(code), rule.language)));
    }

    private char compare(String ruleId, String code, JsonNode actual) throws IOException {
        JsonNode expected = tests.snapshotsOf(ruleId).get(code);
        if (actual.equals(expected)) {
            return '.';
        }
        String id = painter.paint(AnsiPainter.BOLD, ruleId);
        String difference = expected == null
                ? "No " + id + " baseline found.\n" + painter.paint(AnsiPainter.ITALIC, "Generated Snapshot:") + "\n"
                        + indented(Snapshots.text(actual, ""))
                : id + " snapshot is different from baseline.\n" + painter.paint(AnsiPainter.ITALIC, "Diff:") + "\n"
                        + args.diffs(invocation)
                                .diff(
                                        OsStrings.encode(Snapshots.text(expected, "")),
                                        OsStrings.encode(Snapshots.text(actual, "")));
        if (args.has("update-all")
                || (review != null
                        && review.ask(
                                ruleId + ": " + code,
                                OsStrings.encode(expected == null ? "" : Snapshots.text(expected, "")),
                                OsStrings.encode(Snapshots.text(actual, ""))))) {
            tests.snapshotsOf(ruleId).put(code, actual);
            return note("Updated", "Rule " + id + "'s snapshot baseline has been updated.\n\n", code);
        }
        return note("Wrong", difference + painter.paint(AnsiPainter.ITALIC, "For Code:") + "\n", code);
    }

    private char note(String outcome, String explanation, String code) {
        details.append("[" + painter.paint("4", outcome) + "] " + explanation + indented(code) + "\n");
        return outcome.charAt(0);
    }

    private static String indented(String text) {
        return LineView.lines(text).stream().map(line -> "  " + line + "\n").collect(Collectors.joining());
    }
}
