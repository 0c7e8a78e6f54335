package dev.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.text.TextMatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GrephTest {
    @TempDir
    Path root;

    @Test
    void theVersionIsTheBuilds() throws IOException {
        assertTrue(Files.readString(Path.of("../pom.xml"))
                .contains("<version>" + Greph.version() + "</version>\n  <packaging>"));
    }

    @Test
    void aMissedFileFailsTheStreamAfterItsMatches() throws IOException {
        Path file = Files.writeString(root.resolve("a"), "needle\n");
        List<TextMatch> seen = new ArrayList<>();

        try (Stream<TextMatch> matches =
                Search.literal("needle").under(root.resolve("gone"), file).lines()) {
            var failure = assertThrows(UncheckedIOException.class, () -> matches.forEach(seen::add));
            assertTrue(failure.getMessage().endsWith("gone: No such file or directory"));
        }

        assertEquals(List.of(new TextMatch(file, 1, 0, "needle", List.of(new TextMatch.Span(0, 6)))), seen);
    }

    @Test
    void closingAStreamEndsItsThreads() throws IOException {
        for (int i = 0; i < 60; i++) {
            Files.writeString(root.resolve("f" + i), "needle\n".repeat(20_000));
        }

        try (Stream<TextMatch> matches = Search.literal("needle").under(root).lines()) {
            assertEquals(root.resolve("f0"), matches.findFirst().orElseThrow().path());
        }

        assertTrue(Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().startsWith("greph")));
    }

    @Test
    void anInterruptCancels() throws IOException {
        Files.writeString(root.resolve("a"), "needle\n");
        try (Stream<TextMatch> matches = Search.literal("needle").under(root).lines()) {
            Thread.currentThread().interrupt();

            assertThrows(CancellationException.class, matches::toList);
            assertTrue(Thread.interrupted());
        }
    }
}
