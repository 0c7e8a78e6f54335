package dev.greph.internal.files.io;

import dev.greph.internal.bytes.OsStrings;
import java.nio.file.Path;
import java.util.Map;

/** Finds the user's directories for settings and caches. */
public final class UserDirectories {
    private UserDirectories() {}

    /**
     * Returns the directory that an environment variable names, or else a default below the home directory. A relative
     * path is ignored, because it would point into the project being searched.
     */
    public static Path of(Map<String, String> environment, String variable, String inHome) {
        Path named = OsStrings.toPath(environment.getOrDefault(variable, ""));
        Path home = OsStrings.toPath(environment.getOrDefault("HOME", ""));
        return named.isAbsolute()
                ? named
                : (home.isAbsolute() ? home : Path.of(System.getProperty("user.home"))).resolve(inHome);
    }
}
