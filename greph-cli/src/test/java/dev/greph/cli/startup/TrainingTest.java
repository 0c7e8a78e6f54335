package dev.greph.cli.startup;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.cli.invocation.StandardOutput;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Training and warm-up discard their output, so a command that no longer works would only make Greph slower. */
@Tag("slow")
class TrainingTest {
    @TempDir
    Path root;

    @Test
    void noCommandFails() throws IOException {
        var tree = new SampleTree(root.resolve("tree"), root.resolve("home"));
        tree.writeSmall();
        tree.writeText(8, 10);
        tree.writeCode(2, 2);
        for (String command : Stream.of(
                        Training.FILE_COMMANDS,
                        Training.TREE_COMMANDS,
                        Training.CODE_COMMANDS,
                        Training.INDEXED_CODE_COMMANDS,
                        WarmUp.SMALL_COMMANDS,
                        WarmUp.SCAN_COMMANDS,
                        WarmUp.TREE_COMMANDS,
                        Training.INDEXED_COMMANDS,
                        WarmUp.OWN_PARSERS.stream()
                                .flatMap(language -> WarmUp.codeCommands(language).stream())
                                .toList())
                .flatMap(List::stream)
                .toList()) {
            var said = new ByteArrayOutputStream();
            assertTrue(tree.run(command, true, StandardOutput.pipe(said)) < 2, () -> command + ": " + said);
        }
    }

    @Test
    void everySampleParsesWithoutErrors() throws IOException {
        var tree = new SampleTree(root.resolve("tree"), root.resolve("home"));
        tree.writeCode(1, 2);
        for (String language : List.of("java", "js", "ts", "python", "go", "ruby")) {
            assertEquals(1, tree.run("sg run --kind ERROR -l " + language + " code", false), language);
        }
    }
}
