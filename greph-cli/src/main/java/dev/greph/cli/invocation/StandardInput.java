package dev.greph.cli.invocation;

import java.io.InputStream;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A command's standard input.
 *
 * @param stream unbuffered, so that a command consumes only what it reads; a {@link java.io.FileInputStream} when the
 *     position can be moved
 * @param kind what the stream is connected to
 * @param file a path that leads to the regular file behind the stream, if one is known
 */
public record StandardInput(
        InputStream stream, StreamKind kind, @Nullable Path file) {
    /** Describes an input that has no regular file behind it. */
    public StandardInput(InputStream stream, StreamKind kind) {
        this(stream, kind, null);
    }
}
