package dev.greph.cli.print;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class StatusLineTest {
    private static String screenAfter(Duration delay) throws IOException {
        var bytes = new ByteArrayOutputStream();
        var terminal = new StandardOutput(bytes, StreamKind.TERMINAL, null);
        try (var status = new StatusLine(terminal, () -> "searching", delay)) {
            StandardOutput out = status.erasing(terminal);
            status.draw();
            out.print("half ");
            status.draw();
            out.print("a line\n");
            status.draw();
        }
        return bytes.toString(StandardCharsets.UTF_8)
                .replace("\r\033[K", "<erase>")
                .replaceAll(" \\(\\d+ s\\)", "");
    }

    @Test
    void neverSharesALineWithOtherOutput() throws IOException {
        assertEquals("<erase>searching<erase>half a line\n<erase>searching<erase>", screenAfter(Duration.ZERO));
    }

    @Test
    void quickWorkShowsNone() throws IOException {
        assertEquals("half a line\n", screenAfter(Duration.ofDays(1)));
    }
}
