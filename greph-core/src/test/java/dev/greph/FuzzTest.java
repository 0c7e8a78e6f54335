package dev.greph;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Replays the inputs on which {@code bin/fuzz} once made a parser fail. */
class FuzzTest {
    static List<Path> findings() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/fuzz"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("findings")
    void isAcceptedOrRefused(Path finding) throws IOException {
        byte[] input = Files.readAllBytes(finding);
        assertDoesNotThrow(
                () -> FuzzTargets.run(finding.getParent().getFileName().toString(), input));
    }
}
