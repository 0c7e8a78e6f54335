package dev.greph.files;

import dev.greph.internal.walk.Selection;
import java.util.List;

/**
 * Globs that choose files, as those of {@code rg --glob} do. They have the syntax of {@code .gitignore}, and braces. A
 * glob admits what it matches, one that starts with {@code !} leaves it out, and the last to match wins. If any glob
 * admits, a file that none matches is out.
 */
public final class Globs {
    final Selection selection;

    private Globs(Selection selection) {
        this.selection = selection;
    }

    /**
     * Compiles globs.
     *
     * @throws dev.greph.text.PatternException if one is malformed
     */
    public static Globs of(String... globs) {
        return of(List.of(globs), List.of());
    }

    /** Compiles globs, and after them some that ignore the case of ASCII letters. */
    public static Globs of(List<String> globs, List<String> caselessGlobs) {
        return new Globs(Selection.of(globs, caselessGlobs));
    }

    /** Whether a file is admitted, given its relative path with slashes. */
    public boolean admits(String path) {
        return selection.admitsFile(path.startsWith("./") ? path.substring(2) : path);
    }
}
