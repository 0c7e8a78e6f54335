package dev.greph.cli.invocation;

import java.io.InputStream;

/**
 * A command's standard input.
 *
 * @param stream unbuffered, so that a command consumes only what it reads; a {@link java.io.FileInputStream} when the
 *     position can be moved
 * @param kind what the stream is connected to
 */
public record StandardInput(InputStream stream, StreamKind kind) {}
