package dev.greph.cli.invocation;

import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A command's standard output or standard error.
 *
 * @param stream unbuffered; a write throws {@link ClosedPipeException} once the reader has gone
 * @param kind what the stream is connected to
 * @param columns a terminal's width, or 0 if unknown
 * @param rows a terminal's height, or 0 if unknown
 * @param fileKey a regular file's {@link java.nio.file.attribute.BasicFileAttributes#fileKey()}, which lets a search
 *     avoid reading its own output
 */
public record StandardOutput(
        OutputStream stream,
        StreamKind kind,
        int columns,
        int rows,
        @Nullable Object fileKey) {

    /** Returns an output that behaves as a pipe into {@code stream}. */
    public static StandardOutput pipe(OutputStream stream) {
        return new StandardOutput(stream, StreamKind.PIPE, 0, 0, null);
    }

    public boolean isTerminal() {
        return kind == StreamKind.TERMINAL;
    }
}
