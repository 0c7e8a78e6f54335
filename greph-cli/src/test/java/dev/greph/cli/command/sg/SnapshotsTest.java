package dev.greph.cli.command.sg;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.greph.internal.run.test.Snapshots;
import dev.greph.internal.run.test.TestFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SnapshotsTest {
    private static final List<String> PIECES = List.of(
            "a",
            "on",
            "null",
            "1",
            "0x",
            "_",
            ".",
            "e",
            " ",
            " ",
            "\n",
            "\n",
            "\t",
            "\r",
            ":",
            "#",
            "-",
            "?",
            "'",
            "\"",
            "\\",
            "[",
            ",",
            "|",
            "é",
            "😀",
            "\u0085",
            "\u2028",
            "\uFEFF",
            "\033",
            "---",
            "word ".repeat(20),
            "x".repeat(600));

    @TempDir
    Path directory;

    private static JsonNode snapshotOf(String code) {
        ObjectNode snapshot = JsonNodeFactory.instance.objectNode().put("fixed", code);
        snapshot.putArray("labels")
                .addObject()
                .put("source", code)
                .put("style", "primary")
                .put("start", 0)
                .put("end", 1);
        return snapshot;
    }

    private Map<String, JsonNode> read(String yaml) throws IOException {
        return TestFile.read(Files.writeString(directory.resolve("r-snapshot.yml"), yaml))
                .get(0)
                .snapshots();
    }

    @Test
    void readsBackAnyTextThatItWrote() throws IOException {
        var random = new Random(1);
        SortedMap<String, JsonNode> byCode = new TreeMap<>();
        while (byCode.size() < 3000) {
            var code = new StringBuilder();
            random.ints(random.nextInt(7), 0, PIECES.size()).forEach(i -> code.append(PIECES.get(i)));
            byCode.put(code.toString(), snapshotOf(code.toString()));
        }

        Map<String, JsonNode> stored = read(Snapshots.file("r", byCode));

        byCode.forEach((code, snapshot) -> assertEquals(snapshot, stored.get(code), code));
    }

    @Test
    void opensWhatTheFirstReleaseLeftWithoutQuotesOrAQuestionMark() throws IOException {
        String entry =
                "  %1$s:\n    fixed: %1$s\n    labels:\n    - source: %1$s\n      style: primary\n      start: 0\n      end: 1\n";
        for (String code : List.of("0b11", "0o7", ".5e3", "<<", "=", "2001-01-01", "a".repeat(2000))) {
            assertEquals(Map.of(code, snapshotOf(code)), read("id: r\nsnapshots:\n" + entry.formatted(code)));
        }
    }
}
