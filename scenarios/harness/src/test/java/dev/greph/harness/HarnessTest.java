package dev.greph.harness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HarnessTest {
    private static final String SCENARIO = "text/literal-simple";

    @TempDir
    Path root;

    private final StringWriter output = new StringWriter();
    private Path directory;

    @BeforeEach
    void copyOneScenario() throws IOException {
        Path source = Repository.current().root().resolve("scenarios/" + SCENARIO);
        directory = root.resolve("scenarios/" + SCENARIO);
        for (String file : Workspace.snapshot(source).keySet()) {
            if (!file.startsWith("actual") && !file.startsWith("reports")) {
                Files.createDirectories(directory.resolve(file).getParent());
                Files.copy(source.resolve(file), directory.resolve(file));
            }
        }
    }

    private int run(String... words) {
        return new Harness(new Repository(root), () -> new Oracles(List.of()), new PrintWriter(output, true))
                .run(words);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rg.txt", "grep.txt", "rg.json"})
    void oneChangedByteFailsTheRun(String recording) throws IOException {
        Path file = directory.resolve("oracle/" + recording);
        Files.writeString(file, Files.readString(file).replaceFirst("needle", "noedle"));

        assertEquals(1, run("test-regression", "--fast"));

        String report = output.toString();
        assertTrue(
                report.matches("(?s).*FAIL " + SCENARIO + ".*line \\d+.*expected: .*noedle.*actual: .*needle.*"),
                report);
    }

    @Test
    void complianceKnowsWhatHasNotRun() {
        assertEquals(1, run("verify-compliance"));
        assertEquals(0, run("test-scenario", SCENARIO));
        assertEquals(0, run("verify-compliance"));

        assertTrue(output.toString().startsWith("NO REPORT " + SCENARIO));
    }

    @Test
    void recordingWithoutTheRealToolsKeepsTheOldRecordings() {
        assertEquals(2, run("oracle", SCENARIO, "--refresh"));
        assertEquals(0, run("test-scenario", SCENARIO));
    }

    @Test
    void aProbeMustExerciseItsFlag() throws IOException {
        Path file = directory.resolve("scenario.json");
        var scenario = (ObjectNode) Repository.JSON.readTree(file.toFile());
        scenario.put("probes", "-a").putArray("flags").add("-a");
        Repository.writeJson(file, scenario);
        for (String tool : Oracles.TOOLS) {
            Files.createDirectories(root.resolve("scenarios/flags"));
            Files.writeString(root.resolve("scenarios/flags/" + tool + ".txt"), "--unprobed\n");
        }

        assertEquals(1, run("feature-matrix"));

        assertTrue(output.toString().contains("the result is the same without -a"), output.toString());
        assertTrue(
                Files.readString(root.resolve("docs/FEATURE_MATRIX.md")).contains("| `--unprobed` | | Unavailable |"));
    }

    @Test
    void ourLaunchersAreNoOracles() {
        var oracles =
                new Oracles(List.of(Repository.current().root().resolve("bin").toString()));

        assertEquals(Optional.empty(), oracles.find("rg"));
    }

    @Test
    void conformanceCountsPassesFailuresAndSkips() throws IOException {
        Files.writeString(root.resolve("own.toml"), """
                test = [
                  { name = "right", regex = '(a)|b', haystack = 'ab', matches = [[[0, 1], [0, 1]], [[1, 2], []]] },
                  { name = "wrong", regex = 'a+', haystack = 'aa', matches = [[0, 1]] },
                  { name = "set", regex = ['a', 'b'], haystack = 'a', matches = [] },
                ]
                """);

        assertEquals(1, run("conformance", root.toString(), "--failures"));

        assertTrue(output.toString().contains("own/wrong: expected [[0, 1]], actual [[0, 2]]"));
        assertTrue(output.toString().contains("total: 1 passed, 1 failed, 1 skipped"));
    }
}
