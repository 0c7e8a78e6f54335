package dev.greph.internal.files.io;

import dev.greph.internal.bytes.OsStrings;
import java.nio.file.Path;
import java.util.Map;

/** Finds the user's folders for settings and caches. */
public final class UserFolders {
    private UserFolders() {}

    /** Returns the folder that a variable names, or else one in the home folder. A relative path would be the project's. */
    public static Path of(Map<String, String> environment, String variable, String inHome) {
        Path named = OsStrings.toPath(environment.getOrDefault(variable, ""));
        Path home = OsStrings.toPath(environment.getOrDefault("HOME", ""));
        return named.isAbsolute()
                ? named
                : (home.isAbsolute() ? home : Path.of(System.getProperty("user.home"))).resolve(inHome);
    }
}
