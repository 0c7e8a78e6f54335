package dev.greph.cli.invocation;

import dev.greph.files.OsStrings;
import dev.greph.files.WalkEntry;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A command's standard output or standard error.
 *
 * @param stream unbuffered; a write throws {@link ClosedPipeException} once the reader has gone
 * @param kind what the stream is connected to
 * @param fileKey a regular file's {@link java.nio.file.attribute.BasicFileAttributes#fileKey()}
 */
public record StandardOutput(
        OutputStream stream, StreamKind kind, @Nullable Object fileKey) {
    /** Returns an output that behaves as a pipe into {@code stream}. */
    public static StandardOutput pipe(OutputStream stream) {
        return new StandardOutput(stream, StreamKind.PIPE, null);
    }

    public boolean isTerminal() {
        return kind == StreamKind.TERMINAL;
    }

    /** Whether this goes to a file that a walk has found, which a search must then not read. */
    public boolean isFile(WalkEntry entry) {
        return fileKey != null
                && entry.isRegularFile()
                && fileKey.equals(entry.attributes().fileKey());
    }

    public void print(String text) throws IOException {
        stream.write(OsStrings.encode(text));
    }
}
