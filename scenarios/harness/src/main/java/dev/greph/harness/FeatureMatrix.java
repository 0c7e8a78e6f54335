package dev.greph.harness;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs each scenario that probes a feature through the real tool and ours, and lists the flags that none probes. */
final class FeatureMatrix {
    static final String PASS = "Pass";
    static final String FAIL = "Fail";
    static final String UNAVAILABLE = "Unavailable";

    private static final List<String> SECTIONS = List.of("rg", "grep", "sg", "greph", "index", "library");
    private static final int EVIDENCE_LENGTH = 160;

    final List<Row> rows;
    final Map<String, List<String>> gaps = new LinkedHashMap<>();
    private final Repository project;
    private final Oracles oracles;

    /** One probe, with the start of the output that both sides gave or, after a failure, what went wrong. */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Row(
            String section,
            String feature,
            String scenario,
            String real,
            String ours,
            List<String> realCommand,
            List<String> ourCommand,
            int status,
            String evidence,
            @Nullable String invisible) {}

    FeatureMatrix(Repository project, Oracles oracles, int jobs, Consumer<Row> progress) throws IOException {
        this.project = project;
        this.oracles = oracles;
        List<Scenario> probes = project.scenarios("").stream()
                .filter(scenario -> scenario.probes() != null)
                .toList();
        rows = Jobs.map(probes, jobs, this::probe, progress);
        for (String tool : Oracles.TOOLS) {
            List<String> missing = new ArrayList<>(FlagLists.of(tool, project, oracles));
            missing.removeAll(rowsOf(tool).stream().map(Row::feature).toList());
            gaps.put(tool, missing);
        }
    }

    private Row probe(Scenario scenario) throws IOException {
        var runner = new Runner(project, scenario);
        ScenarioCheck check = runner.checks.get(0);
        List<String> words = check.ours().get(check.ours().size() - 1);
        boolean live = oracles.find(check.real().get(0)).isPresent();
        Outcome expected = live ? runner.runReal(check, oracles) : Outcome.load(runner.recording(check));
        Outcome actual = runner.runOurs(words);
        Optional<String> fault = Comparison.difference(scenario, check.exact(), expected, actual);
        if (fault.isEmpty() && scenario.probesFlag() && scenario.invisible() == null) {
            var without = new Runner(project, scenario.withoutProbedFlag());
            List<List<String>> ours = without.checks.get(0).ours();
            if (Comparison.difference(scenario, check.exact(), expected, without.runOurs(ours.get(ours.size() - 1)))
                    .isEmpty()) {
                fault = Optional.of("the result is the same without " + scenario.probes());
            }
        }
        String section = scenario.before() == null ? words.get(0) : "index";
        boolean inSubcommand = section.equals("sg") && scenario.probesFlag();
        String subcommand = words.get(1).startsWith("-") ? "run" : words.get(1);
        String output = Outcome.load(runner.recording(check)).output();
        byte[] start =
                output.substring(0, Math.min(output.length(), EVIDENCE_LENGTH)).getBytes(StandardCharsets.ISO_8859_1);
        return new Row(
                section,
                (inSubcommand ? subcommand + " " : "") + scenario.probes(),
                scenario.id(),
                live ? PASS : UNAVAILABLE,
                fault.isEmpty() ? PASS : FAIL,
                check.real(),
                words,
                expected.status(),
                fault.orElse(new String(start, StandardCharsets.UTF_8)),
                scenario.invisible());
    }

    private List<Row> rowsOf(String section) {
        return rows.stream()
                .filter(row -> row.section.equals(section))
                .sorted(Comparator.comparing(Row::feature))
                .toList();
    }

    List<Row> failures() {
        return rows.stream().filter(row -> row.ours.equals(FAIL)).toList();
    }

    String summary() {
        int gapCount = gaps.values().stream().mapToInt(List::size).sum();
        long recorded =
                rows.stream().filter(row -> row.real.equals(UNAVAILABLE)).count();
        return rows.size() + " probes: " + (rows.size() - failures().size()) + " pass, "
                + failures().size() + " fail. "
                + gapCount + " flags or subcommands have no probe."
                + (recorded == 0
                        ? ""
                        : " A real tool was unavailable for " + recorded
                                + " probes, which were checked against recorded output; " + Oracles.ADVICE + ".");
    }

    void write(Path directory) throws IOException {
        var versions = new TreeMap<String, String>();
        for (String tool : Oracles.TOOLS) {
            versions.put(tool, oracles.find(tool).map(Oracles.Oracle::version).orElse(UNAVAILABLE));
        }
        var page = new StringBuilder("""
                # Feature matrix

                `bin/feature-matrix` writes this page. A probe passes if the real tool and ours give the same output, exit
                status and files, and if the result changes without the probed flag. A flag that cannot change the result has
                a note. [FEATURE_MATRIX.json](internals/FEATURE_MATRIX.json) has each command and its output.

                """);
        page.append(summary() + "\n\nReal tools: " + String.join(", ", versions.values()) + ".\n");
        for (String section : SECTIONS) {
            page.append("\n## " + section
                    + "\n\n| Feature | Real tool | Ours | Scenario | Note |\n|---|---|---|---|---|\n");
            for (Row row : rowsOf(section)) {
                page.append("| `" + row.feature + "` | " + row.real + " | " + row.ours + " | " + row.scenario + " | "
                        + Objects.requireNonNullElse(row.invisible, "") + " |\n");
            }
            for (String gap : gaps.getOrDefault(section, List.of())) {
                page.append("| `" + gap + "` | | Unavailable | | Gap: no probe |\n");
            }
        }
        Repository.writeJson(
                directory.resolve("internals/FEATURE_MATRIX.json"),
                new TreeMap<>(Map.of("tools", versions, "probes", rows, "gaps", gaps)));
        Files.writeString(directory.resolve("FEATURE_MATRIX.md"), page);
    }
}
