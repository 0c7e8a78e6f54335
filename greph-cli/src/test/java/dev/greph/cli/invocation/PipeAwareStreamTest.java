package dev.greph.cli.invocation;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class PipeAwareStreamTest {
    @Test
    void tellsAReaderThatHasGoneFromAFullDisk() throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (var broken = new PipeAwareStream(Channels.newOutputStream(pipe.sink()));
                var full = new PipeAwareStream(new FileOutputStream("/dev/full"))) {
            assertThrows(ClosedPipeException.class, () -> broken.write(new byte[1]));
            assertFalse(assertThrows(IOException.class, () -> full.write(new byte[1])) instanceof ClosedPipeException);
        }
    }
}
