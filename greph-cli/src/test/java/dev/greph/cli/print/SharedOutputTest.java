package dev.greph.cli.print;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedOutputTest {
    @ParameterizedTest
    @ValueSource(chars = {'\n', '\0'})
    void lineBufferedWritesAreWholeLinesThatAPipeTakesAtOnce(char terminator) throws IOException {
        var written = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                var piece = new String(bytes, offset, length, StandardCharsets.US_ASCII);
                assertEquals(length - 1, length <= 4096 ? piece.lastIndexOf(terminator) : piece.indexOf(terminator));
                super.write(bytes, offset, length);
            }
        };
        var random = new Random(1);
        var text = new StringBuilder();
        for (int line = 0; line < 3000; line++) {
            text.append("x".repeat(random.nextInt(line % 50 == 0 ? 9000 : 90))).append(terminator);
        }
        var input = new StandardInput(InputStream.nullInputStream(), StreamKind.NULL_DEVICE);
        StandardOutput out = StandardOutput.pipe(written);

        new SharedOutput(new Invocation(List.of(), Path.of("/"), Map.of(), input, out, out), true, new byte[0])
                .print(text.toString());

        assertTrue(written.toString(StandardCharsets.US_ASCII).contentEquals(text));
    }
}
