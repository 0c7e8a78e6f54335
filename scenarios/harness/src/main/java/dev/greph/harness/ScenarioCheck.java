package dev.greph.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * One run of a real tool, and the runs of ours that must agree with it.
 *
 * @param recording the name of the file that holds the real tool's output, such as {@code rg.txt}
 * @param real the tool's name and arguments
 * @param ours each of our commands' name and arguments
 */
record ScenarioCheck(String recording, boolean exact, List<String> real, List<List<String>> ours) {
    private static final Map<String, List<String>> GREP_FLAGS_IN_RG = Map.of(
            "-E", List.of(),
            "-r", List.of(),
            "-R", List.of("--follow"),
            "-L", List.of("--files-without-match"),
            "-h", List.of("--no-filename"),
            "-s", List.of("--no-messages"),
            "-Z", List.of("--null"),
            "-c", List.of("--count", "--include-zero"));

    /** Returns the checks of a scenario whose fixtures lie in {@code setup}. */
    static List<ScenarioCheck> of(Scenario scenario, Path setup) throws IOException {
        List<ScenarioCheck> checks = new ArrayList<>();
        String command = scenario.command();
        List<String> reference = scenario.reference();
        if (command != null) {
            List<String> words = words(command, scenario.flagList(), scenario);
            List<String> real = reference == null ? words : reference;
            add(checks, scenario, real.get(0), real, List.of(words));
        } else if (scenario.isStructural()) {
            List<String> words = words("sg", scenario.flagList(), scenario);
            add(checks, scenario, "sg", words, List.of(words));
        } else {
            addText(checks, scenario, setup);
        }
        return checks;
    }

    private static void addText(List<ScenarioCheck> checks, Scenario scenario, Path setup) throws IOException {
        List<String> flags = scenario.flagList();
        String follows =
                scenario.disagreement() == null ? "" : scenario.disagreement().follows();
        List<String> greph = words("greph", flags, scenario);
        List<String> grep = grepWords(scenario, setup);
        add(checks, scenario, "grep", grep, follows.equals("rg") ? List.of(grep) : List.of(grep, greph));
        List<String> rgFlags = joined(
                List.of("--sort=path", "--line-number"),
                flags.stream().flatMap(flag -> inRg(flag).stream()).toList());
        List<String> rg = words("rg", rgFlags, scenario);
        add(checks, scenario, "rg", rg, follows.equals("grep") ? List.of(rg) : List.of(rg, greph));
        if (Collections.disjoint(flags, List.of("-c", "-l", "-L", "-q", "--json"))) {
            List<String> json = words("rg", joined(rgFlags, List.of("--json")), scenario);
            add(checks, scenario, "rg-json", json, List.of(json));
        }
    }

    /** GNU grep reads a directory's files in the file system's order, so it is given a sorted list of them instead. */
    private static List<String> grepWords(Scenario scenario, Path setup) throws IOException {
        boolean hasSyntax = !Collections.disjoint(scenario.flagList(), List.of("-F", "-G", "-P"));
        List<String> flags = joined(hasSyntax ? List.of("-n") : List.of("-n", "-E"), scenario.flagList());
        String path = scenario.path();
        if (path == null || !Files.isDirectory(setup.resolve(path))) {
            return words("grep", flags, scenario);
        }
        List<String> words = new ArrayList<>(words("grep", joined(List.of("-H"), flags), scenario));
        words.remove(words.size() - 1);
        for (String file : Workspace.snapshot(setup.resolve(path)).keySet()) {
            words.add(path + (path.endsWith("/") ? "" : "/") + Workspace.realName(file));
        }
        return words;
    }

    private static List<String> inRg(String flag) {
        return GREP_FLAGS_IN_RG.getOrDefault(
                flag,
                List.of(flag.replaceFirst("^--include=", "--glob=").replaceFirst("^--exclude(-dir)?=", "--glob=!")));
    }

    private static List<String> words(String command, List<String> flags, Scenario scenario) {
        List<String> words = new ArrayList<>(List.of(command));
        words.addAll(flags);
        if (scenario.pattern() != null) {
            words.addAll(List.of(scenario.isStructural() ? "-p" : "-e", scenario.pattern()));
        }
        if (scenario.path() != null) {
            words.add(scenario.path());
        }
        return words;
    }

    static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    private static void add(
            List<ScenarioCheck> checks, Scenario scenario, String oracle, List<String> real, List<List<String>> ours) {
        // rg's JSON holds timings, and ast-grep's has its keys in no fixed order.
        boolean json = real.stream().anyMatch(word -> word.startsWith("--json"));
        Map<String, String> expectations = Objects.requireNonNullElse(scenario.expectations(), Map.of());
        String expectation = expectations.getOrDefault(oracle, json ? "semantic" : "exact");
        if (!List.of("exact", "semantic", "skip").contains(expectation)) {
            throw new IllegalArgumentException(scenario.id() + ": unknown expectation '" + expectation + "'");
        } else if (!expectation.equals("skip")) {
            checks.add(new ScenarioCheck(
                    oracle.equals("rg-json") ? "rg.json" : oracle + ".txt", expectation.equals("exact"), real, ours));
        }
    }
}
