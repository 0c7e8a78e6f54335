package dev.greph.internal.lang.java.types;

import dev.greph.code.SourceText;
import java.io.IOException;
import java.nio.file.Path;

/** Decides what the compiler sees of the sources that it finds on the source path, as opposed to those that it is given. */
public interface SourceReader {
    /** Shows every file as it is on disk. */
    SourceReader WHOLE = (file, onDisk) -> onDisk.text(0, onDisk.bytes().length);

    /** Returns the text that the compiler should see in place of a file's own text. */
    String textOf(Path file, SourceText onDisk) throws IOException;

    /** Whether the compiler should see a file at all. */
    default boolean shows(Path file) throws IOException {
        return true;
    }
}
