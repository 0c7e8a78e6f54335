package dev.greph.cli.invocation;

import dev.greph.files.OsStrings;
import dev.greph.files.WalkEntry;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.function.Predicate;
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

    /** Returns a test for the file that this goes to, which a search must not read. */
    public Predicate<WalkEntry> fileTest() {
        try {
            Object key = file == null
                    ? null
                    : Files.readAttributes(file, BasicFileAttributes.class).fileKey();
            if (file == null || key == null) {
                return entry -> false;
            }
            // Where the link tells the name, files of other names need no look at their attributes.
            String name = Files.isSymbolicLink(file)
                    ? OsStrings.of(Files.readSymbolicLink(file).getFileName())
                    : "";
            return entry -> (name.isEmpty() || entry.isExplicit() || name.equals(entry.name()))
                    && key.equals(
                            entry.attributes().map(BasicFileAttributes::fileKey).orElse(null));
        } catch (IOException e) {
            return entry -> false;
        }
    }

    public void print(String text) throws IOException {
        stream.write(OsStrings.encode(text));
    }
}
