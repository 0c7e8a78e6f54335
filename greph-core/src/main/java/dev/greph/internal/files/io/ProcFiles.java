package dev.greph.internal.files.io;

import dev.greph.internal.bytes.OsStrings;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;

/** Reads the text files in which Linux describes a process and its limits. */
public final class ProcFiles {
    private ProcFiles() {}

    /** Returns the text of a file below {@code /proc}, or an empty string if it cannot be read, as on other systems. */
    public static String read(String name) {
        // The filter keeps the JDK from asking for the size and position of a file that has neither.
        try (InputStream file = new FilterInputStream(new FileInputStream("/proc/".concat(name))) {}) {
            return OsStrings.decode(file.readAllBytes());
        } catch (IOException e) {
            return "";
        }
    }
}
