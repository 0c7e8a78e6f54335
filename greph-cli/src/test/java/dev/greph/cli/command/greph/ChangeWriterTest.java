package dev.greph.cli.command.greph;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.Search;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.print.ChangeWriter;
import dev.greph.rewrite.FileChange;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ChangeWriterTest {
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void listsTheChangedFilesOnlyIfItIsCutShort(boolean finishes, @TempDir Path root) throws IOException {
        Path file = Files.writeString(root.resolve("a.txt"), "old");
        FileChange change =
                Search.text("old").under(file).rewrite("new").plan().changes().get(0);
        var err = new ByteArrayOutputStream();

        try (var writer = new ChangeWriter(StandardOutput.pipe(err))) {
            writer.apply(change);
            if (finishes) {
                writer.finish();
            }
        }

        assertEquals(
                finishes ? "" : "greph: the rewrite was cut short after changing 1 file:\n  " + file + "\n",
                err.toString(StandardCharsets.UTF_8));
    }
}
