package dev.greph.harness;

import dev.greph.harness.Runner.Report;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

/** The development commands in {@code bin}. Each exits with 0 on success, 1 for a difference, and 2 for an error. */
@Command(name = "bin", mixinStandardHelpOptions = true, scope = ScopeType.INHERIT)
public final class Harness {
    private final Repository project;
    private final Supplier<Oracles> oracles;
    private final PrintWriter out;

    /** Options that several commands have. */
    static final class Selection {
        @Option(names = "--category", description = "Run only this category.")
        String category = "";

        @Option(names = "--jobs", description = "Run so many at once.")
        int jobs = Runtime.getRuntime().availableProcessors();
    }

    Harness(Repository project, Supplier<Oracles> oracles, PrintWriter out) {
        this.project = project;
        this.oracles = oracles;
        this.out = out;
    }

    public static void main(String[] words) {
        var out = new PrintWriter(System.out, true, StandardCharsets.UTF_8);
        System.exit(new Harness(Repository.current(), Oracles::installed, out).run(words));
    }

    int run(String... words) {
        // Once a command has run in this JVM, picocli has no converter for paths.
        return new CommandLine(this)
                .registerConverter(Path.class, Path::of)
                .setExecutionExceptionHandler((failure, command, parsed) -> {
                    command.getErr().println(command.getCommandName() + ": " + failure.getMessage());
                    return 2;
                })
                .execute(words);
    }

    private Runner runner(String name) throws IOException {
        return new Runner(project, project.scenario(name));
    }

    @Command(name = "oracle", description = "Record the real tools' results for a scenario, if there are none yet.")
    int oracle(
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--refresh", description = "Record them again.") boolean refresh)
            throws IOException {
        Runner runner = runner(name);
        boolean records = refresh || !runner.isRecorded();
        if (records) {
            runner.record(oracles.get());
        }
        out.println(runner.scenario.id() + (records ? ": recorded" : ": already recorded; --refresh records it again"));
        return 0;
    }

    @Command(name = "actual", description = "Run our commands for a scenario, into its directory actual.")
    int actual(@Parameters(paramLabel = "NAME") String name) throws IOException {
        Runner runner = runner(name);
        runner.saveActual();
        out.println("wrote scenarios/" + runner.scenario.id() + "/actual");
        return 0;
    }

    @Command(name = "compare", description = "Compare a scenario's actual results with its recordings.")
    int compare(@Parameters(paramLabel = "NAME") String name) throws IOException {
        Report report = runner(name).compareSaved();
        print(report, false);
        return report.passed() ? 0 : 1;
    }

    @Command(name = "test-scenario", description = "Run and compare one scenario.")
    int testScenario(
            @Parameters(paramLabel = "NAME") String name,
            @Option(names = "--refresh", description = "Record it first.") boolean refresh)
            throws IOException {
        if (refresh) {
            runner(name).record(oracles.get());
        }
        runner(name).saveActual();
        return compare(name);
    }

    @Command(name = "test-regression", description = "Run and compare the scenarios.")
    int testRegression(
            @CommandLine.Mixin Selection selection,
            @Option(names = "--fast", description = "Print only failures and the summary.") boolean fast,
            @Option(names = "--refresh", description = "Record them first.") boolean refresh)
            throws IOException {
        Optional<Oracles> real = refresh ? Optional.of(oracles.get()) : Optional.empty();
        if (real.isPresent() && selection.category.isEmpty()) {
            FlagLists.record(project, real.get());
        }
        List<Report> reports = Jobs.map(
                project.scenarios(selection.category),
                selection.jobs,
                scenario -> {
                    var runner = new Runner(project, scenario);
                    if (real.isPresent()) {
                        runner.record(real.get());
                    }
                    runner.saveActual();
                    return runner.compareSaved();
                },
                report -> print(report, fast));
        return summarize(reports);
    }

    private void print(Report report, boolean onlyFailures) {
        report.failures().forEach(failure -> out.println("FAIL " + failure));
        if (report.passed() && !onlyFailures) {
            out.println("PASS " + report.scenario());
        }
    }

    private int summarize(List<Report> reports) {
        long passed = reports.stream().filter(Report::passed).count();
        out.println(reports.size() + " scenarios: " + passed + " passed, " + (reports.size() - passed) + " failed");
        return passed == reports.size() ? 0 : 1;
    }

    @Command(name = "verify-compliance", description = "Report how each scenario last fared, running nothing.")
    int verifyCompliance(
            @Option(names = "--output", description = "Also write the report as JSON.") @Nullable Path output)
            throws IOException {
        List<String> passed = new ArrayList<>();
        List<String> failed = new ArrayList<>();
        List<String> missing = new ArrayList<>();
        for (Scenario scenario : project.scenarios("")) {
            File file = new Runner(project, scenario).reportFile().toFile();
            (!file.exists()
                            ? missing
                            : Repository.JSON.readValue(file, Report.class).passed() ? passed : failed)
                    .add(scenario.id());
        }
        failed.forEach(id -> out.println("FAILED " + id));
        missing.forEach(id -> out.println("NO REPORT " + id));
        out.println(passed.size() + " passed, " + failed.size() + " failed, " + missing.size() + " have no report yet");
        if (output != null) {
            Repository.writeJson(
                    output, new TreeMap<>(Map.of("passed", passed, "failed", failed, "no_report", missing)));
        }
        return failed.isEmpty() && missing.isEmpty() ? 0 : 1;
    }

    @Command(name = "feature-matrix", description = "Probe each feature, and write docs/FEATURE_MATRIX.md.")
    int featureMatrix() throws IOException {
        var matrix = new FeatureMatrix(
                project,
                oracles.get(),
                new Selection().jobs,
                row -> out.println(row.ours() + " " + row.section() + " " + row.feature()));
        matrix.write(project.root().resolve("docs"));
        matrix.failures().forEach(row -> out.println("FAIL " + row.scenario() + ": " + row.evidence()));
        out.println(matrix.summary());
        return matrix.failures().isEmpty() ? 0 : 1;
    }

    @Command(name = "conformance", description = "Run a test suite in the TOML format of rust-lang/regex.")
    int conformance(
            @Parameters(paramLabel = "DIR") Path directory,
            @CommandLine.Mixin Selection selection,
            @Option(names = "--failures", description = "Show each failure.") boolean showsFailures)
            throws IOException {
        int passed = 0;
        int skipped = 0;
        List<String> failures = new ArrayList<>();
        for (Conformance.Tally tally : Conformance.run(directory, selection.category, selection.jobs)) {
            out.println(tally.line());
            passed += tally.passed();
            skipped += tally.skipped();
            failures.addAll(tally.failures());
        }
        if (showsFailures) {
            failures.forEach(out::println);
        }
        out.println(new Conformance.Tally("total", passed, skipped, failures).line());
        return failures.isEmpty() ? 0 : 1;
    }

    @Command(name = "compat-report", description = "Run the scenarios, and write docs/COMPAT.md.")
    int compatReport(
            @Option(names = "--suite", paramLabel = "DIR", description = "Also run this regex test suite.") @Nullable
                    Path suite)
            throws IOException {
        int jobs = new Selection().jobs;
        List<Report> reports = Jobs.map(
                project.scenarios(""),
                jobs,
                scenario -> new Runner(project, scenario).test(),
                report -> print(report, true));
        CompatReport.write(project, reports, suite == null ? List.of() : Conformance.run(suite, "", jobs));
        return summarize(reports);
    }
}
