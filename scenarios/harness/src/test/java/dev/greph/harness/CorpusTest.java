package dev.greph.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** The oracle corpus and the feature probes, against their recordings. It needs no real tool. */
class CorpusTest {
    private final Repository project = Repository.current();

    @TestFactory
    Stream<DynamicTest> agreesWithTheRecordings() throws IOException {
        return testsOf(scenario -> !scenario.launcher());
    }

    /** A launcher first prepares its start-up caches, which takes longer than all the other scenarios. */
    @TestFactory
    @Tag("slow")
    Stream<DynamicTest> agreesWithTheRecordingsThroughTheLaunchers() throws IOException {
        return testsOf(Scenario::launcher);
    }

    private Stream<DynamicTest> testsOf(Predicate<Scenario> wanted) throws IOException {
        return project.scenarios("").stream()
                .filter(wanted)
                .map(scenario -> dynamicTest(
                        scenario.id(),
                        () -> assertEquals(
                                "",
                                String.join(
                                        "\n",
                                        new Runner(project, scenario).test().failures()))));
    }

    /** Some probes run the launchers, which first prepare their start-up caches. */
    @Test
    @Tag("slow")
    void everyProbePassesWithoutTheRealTools(@TempDir Path directory) throws IOException {
        var matrix = new FeatureMatrix(project, new Oracles(List.of()), 2, row -> {});
        matrix.write(directory);

        assertEquals(List.of(), matrix.failures());
        assertEquals(List.of(), matrix.gaps.get("rg"));
        assertEquals(List.of(), matrix.gaps.get("grep"));
        String page = Files.readString(directory.resolve("FEATURE_MATRIX.md"));
        assertTrue(page.contains("| `--ignore-case` | Unavailable | Pass |"), page);
        assertTrue(page.contains("bin/install-oracles"));
    }

    @Test
    void everyFixtureSurvivesAClone() throws IOException {
        for (Scenario scenario : project.scenarios("")) {
            for (String fixture : Workspace.snapshot(
                            project.directoryOf(scenario).resolve("setup"))
                    .keySet()) {
                assertFalse(
                        ("/" + fixture).contains("/.git"), scenario.id() + ": write dot.git for .git in " + fixture);
            }
        }
    }
}
