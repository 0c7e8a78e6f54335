package dev.greph.internal.index;

import java.nio.file.Path;
import java.util.Set;

/** Tells which folders belong together. */
final class Projects {
    /** The folders in which version control keeps a project's history. */
    static final Set<String> HISTORY_FOLDERS = Set.of(".git", ".hg", ".jj", ".svn");

    private Projects() {}

    /** Returns the top of the checkout that a folder lies in, or else the folder itself. */
    static Path around(Path folder) {
        for (Path above = folder; above != null && !isHomeOrAbove(above); above = above.getParent()) {
            for (String name : HISTORY_FOLDERS) {
                if (above.resolve(name).toFile().exists()) {
                    return above;
                }
            }
        }
        return folder;
    }

    /** The home folder is no project, even if its dot files are under version control. */
    static boolean isHomeOrAbove(Path folder) {
        return folder.getParent() == null
                || Path.of(System.getProperty("user.home")).startsWith(folder);
    }
}
