package dev.greph.harness;

import dev.greph.harness.Conformance.Tally;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Writes the pass rates, and the differences from the real tools that are known. */
final class CompatReport {
    private CompatReport() {}

    /** One entry of {@code scenarios/known-differences.json}. */
    record Difference(String tool, String difference, String reason) {}

    static void write(Repository project, List<Runner.Report> reports, List<Tally> suite) throws IOException {
        List<Tally> corpus = new ArrayList<>();
        for (String category : Repository.CATEGORIES) {
            List<Runner.Report> own = reports.stream()
                    .filter(report -> report.scenario().startsWith(category + "/"))
                    .toList();
            List<String> failed = own.stream()
                    .filter(report -> !report.passed())
                    .map(Runner.Report::scenario)
                    .toList();
            corpus.add(new Tally(category, own.size() - failed.size(), 0, failed));
        }
        var differences = new ArrayList<>(List.of(Repository.JSON.readValue(
                project.root().resolve("scenarios/known-differences.json").toFile(), Difference[].class)));
        for (Scenario scenario : project.scenarios("")) {
            Scenario.Disagreement disagreement = scenario.disagreement();
            if (disagreement != null) {
                differences.add(new Difference(
                        "greph",
                        "Follows " + disagreement.follows() + " in " + scenario.id() + ".",
                        disagreement.reason()));
            }
        }
        var page = new StringBuilder(
                "# Compatibility\n\n`bin/compat-report` writes this page and [compat.json](internals/compat.json).\n");
        page.append("\n## Scenarios\n\nEach is compared with output recorded from the real tools.\n\n")
                .append(table(corpus));
        if (!suite.isEmpty()) {
            page.append("""

                    ## Regex test suite

                    The test data of rust-lang/regex, by its authors, run against our engine. Skipped tests ask for modes of
                    that library which no search command has, such as overlapping matches or sets of patterns.

                    """).append(table(suite));
        }
        page.append("\n## Known differences\n\n| Command | Difference | Reason |\n|---|---|---|\n");
        for (Difference each : differences) {
            page.append("| " + each.tool + " | " + each.difference.replace("|", "\\|") + " | "
                    + each.reason.replace("|", "\\|") + " |\n");
        }
        Repository.writeJson(
                project.root().resolve("docs/internals/compat.json"),
                new TreeMap<>(Map.of("scenarios", corpus, "regex_suite", suite, "known_differences", differences)));
        Files.writeString(project.root().resolve("docs/COMPAT.md"), page);
    }

    private static String table(List<Tally> tallies) {
        var table = new StringBuilder("| Category | Passed | Failed | Skipped | Pass rate |\n|---|---|---|---|---|\n");
        for (Tally tally : tallies) {
            int run = tally.passed() + tally.failures().size();
            String rate = run == 0 ? "" : String.format(Locale.ROOT, "%.1f%%", 100.0 * tally.passed() / run);
            table.append("| " + tally.category() + " | " + tally.passed() + " | "
                    + tally.failures().size() + " | " + tally.skipped() + " | " + rate + " |\n");
        }
        return table.toString();
    }
}
