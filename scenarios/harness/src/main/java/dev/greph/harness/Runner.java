package dev.greph.harness;

import dev.greph.internal.library.Version;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Runs one scenario: records the real tools, runs ours, and compares the two. */
final class Runner {
    final Scenario scenario;
    final List<ScenarioCheck> checks;
    private final Repository project;
    private final Path directory;

    /** The result of a scenario's last run. */
    record Report(String scenario, List<String> failures) {
        boolean passed() {
            return failures.isEmpty();
        }
    }

    Runner(Repository project, Scenario scenario) throws IOException {
        this.project = project;
        this.scenario = scenario;
        directory = project.directoryOf(scenario);
        checks = ScenarioCheck.of(scenario, directory.resolve("setup"));
    }

    Path recording(ScenarioCheck check) {
        return directory.resolve("oracle").resolve(check.recording());
    }

    Path reportFile() {
        return directory.resolve("reports/report.json");
    }

    boolean isRecorded() {
        return checks.stream().allMatch(check -> Files.exists(recording(check)));
    }

    Outcome runReal(ScenarioCheck check, Oracles oracles) throws IOException {
        try (var workspace = new Workspace(scenario, directory.resolve("setup"))) {
            return workspace.runProcess(oracles.require(check.real().get(0)).program(), check.real());
        }
    }

    Outcome runOurs(List<String> words) throws IOException {
        try (var workspace = new Workspace(scenario, directory.resolve("setup"))) {
            for (List<String> preparation : Objects.requireNonNullElse(scenario.before(), List.<List<String>>of())) {
                Outcome prepared = workspace.runInProcess(preparation);
                if (prepared.status() != 0) {
                    return prepared;
                }
            }
            return scenario.launcher()
                    ? workspace.runProcess(project.root().resolve("bin").resolve(words.get(0)), words)
                    : workspace.runInProcess(words);
        }
    }

    /** Replaces the recordings, once every real tool has answered. */
    void record(Oracles oracles) throws IOException {
        List<Outcome> outcomes = new ArrayList<>();
        for (ScenarioCheck check : checks) {
            outcomes.add(runReal(check, oracles));
        }
        Workspace.delete(directory.resolve("oracle"));
        for (int i = 0; i < checks.size(); i++) {
            ScenarioCheck check = checks.get(i);
            outcomes.get(i)
                    .save(
                            recording(check),
                            check.real(),
                            oracles.require(check.real().get(0)).version());
        }
    }

    private Path actualFile(ScenarioCheck check, List<String> words) {
        return directory.resolve("actual").resolve(words.get(0)).resolve(check.recording());
    }

    void saveActual() throws IOException {
        Workspace.delete(directory.resolve("actual"));
        for (ScenarioCheck check : checks) {
            for (List<String> words : check.ours()) {
                runOurs(words).save(actualFile(check, words), words, "greph " + Version.NUMBER);
            }
        }
    }

    /** Compares what {@link #saveActual} saved with the recordings, and saves the report. */
    Report compareSaved() throws IOException {
        Report report = compare(true);
        Repository.writeJson(reportFile(), report);
        return report;
    }

    /** Runs and compares, and writes nothing into the project. */
    Report test() throws IOException {
        return compare(false);
    }

    private Report compare(boolean saved) throws IOException {
        List<String> failures = new ArrayList<>();
        for (ScenarioCheck check : checks) {
            if (!Files.exists(recording(check))
                    || !Outcome.notes(recording(check)).command().equals(check.real())) {
                failures.add(
                        scenario.id() + ": oracle/" + check.recording() + " is missing or was recorded for another "
                                + "command; run bin/oracle " + scenario.id() + " --refresh");
                continue;
            }
            for (List<String> words : check.ours()) {
                if (saved && !Files.exists(actualFile(check, words))) {
                    throw new IllegalArgumentException(
                            scenario.id() + " has not run yet; run bin/actual " + scenario.id());
                }
                Outcome actual = saved ? Outcome.load(actualFile(check, words)) : runOurs(words);
                Comparison.difference(scenario, check.exact(), Outcome.load(recording(check)), actual)
                        .ifPresent(difference -> failures.add(scenario.id() + ": " + words.get(0) + " against "
                                + check.recording() + ": " + difference));
            }
        }
        return new Report(scenario.id(), failures);
    }
}
