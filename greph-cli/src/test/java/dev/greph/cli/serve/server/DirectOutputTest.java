package dev.greph.cli.serve.server;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.greph.cli.invocation.StreamKind;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class DirectOutputTest {
    @Test
    void writesNothingToTheFileOfAKilledClient(@TempDir Path directory) throws Exception {
        Path file = directory.resolve("out");
        var bytes = new byte[200_000];
        Process client = new ProcessBuilder("cat").redirectOutput(file.toFile()).start();
        try (DirectOutput output = DirectOutput.of(ProcessInfo.of(client.pid()), StreamKind.FILE)) {
            assumeTrue(output != null, "this system gives no copy of a descriptor");
            assertEquals(bytes.length, output.write(bytes, 0, bytes.length));

            client.destroyForcibly().waitFor();

            assertThrows(CancellationException.class, () -> output.write(bytes, 0, 1));
            assertEquals(bytes.length, Files.size(file));
        } finally {
            client.destroyForcibly();
        }
    }
}
