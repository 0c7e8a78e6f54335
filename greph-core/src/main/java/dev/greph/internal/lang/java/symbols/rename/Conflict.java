package dev.greph.internal.lang.java.symbols.rename;

import dev.greph.internal.lang.java.symbols.JavaFile;
import java.nio.file.Path;

/** A location that prevents a rename, and the reason. Lines count from 1. */
public record Conflict(Path file, int line, String reason) {
    static Conflict at(JavaFile file, int offset, String reason) {
        return new Conflict(file.path(), file.text().lineOf(offset) + 1, reason);
    }
}
