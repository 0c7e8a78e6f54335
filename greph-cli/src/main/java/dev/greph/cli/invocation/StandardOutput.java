package dev.greph.cli.invocation;

import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A command's standard output or standard error.
 *
 * @param stream unbuffered; a write throws {@link ClosedPipeException} once the reader has gone
 * @param kind what the stream is connected to
 * @param file a path that leads to the regular file behind the stream, if one is known
 */
public record StandardOutput(
        OutputStream stream, StreamKind kind, @Nullable Path file) {
    /** Returns an output that behaves as a pipe into {@code stream}. */
    public static StandardOutput pipe(OutputStream stream) {
        return new StandardOutput(stream, StreamKind.PIPE, null);
    }

    public boolean isTerminal() {
        return kind == StreamKind.TERMINAL;
    }

    public void print(String text) throws IOException {
        stream.write(OsStrings.encode(text));
    }
}
