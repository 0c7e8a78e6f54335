package dev.greph.internal.index;

import java.nio.file.Path;
import java.time.Instant;

/** What an index holds. The public {@code IndexStats} explains each figure. */
public record IndexFigures(
        Path root,
        boolean hasSyntax,
        long files,
        long sourceBytes,
        long textBytes,
        long syntaxBytes,
        Instant written,
        long changedFiles) {}
