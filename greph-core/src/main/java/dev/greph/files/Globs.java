package dev.greph.files;

import dev.greph.internal.files.glob.GlobFilter;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Globs that choose files, as those of {@code rg --glob} do. They have the syntax of {@code .gitignore}, and braces. A
 * glob includes the files that it matches, a glob that starts with {@code !} excludes them, and the last match wins. If
 * there is any including glob, a file that matches no glob is excluded.
 */
@SuppressWarnings("serial") // List.copyOf returns serialisable lists.
public final class Globs implements Serializable {
    private static final long serialVersionUID = 1;

    static final Globs NONE = new Globs(List.of(), List.of());

    private final List<String> globs;
    private final List<String> caselessGlobs;
    private final transient GlobFilter selection;

    private Globs(List<String> globs, List<String> caselessGlobs) {
        this.globs = List.copyOf(globs);
        this.caselessGlobs = List.copyOf(caselessGlobs);
        selection = GlobFilter.of(globs, caselessGlobs);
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
        return new Globs(globs, caselessGlobs);
    }

    /** Returns the globs in which case matters. */
    public List<String> globs() {
        return globs;
    }

    /** Returns the globs that ignore case. */
    public List<String> caselessGlobs() {
        return caselessGlobs;
    }

    /** Whether a file is admitted, given its relative path with slashes. */
    public boolean admits(String path) {
        return selection.admitsFile(path.startsWith("./") ? path.substring(2) : path);
    }

    private Object readResolve() {
        return new Globs(globs, caselessGlobs);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Globs that && globs.equals(that.globs) && caselessGlobs.equals(that.caselessGlobs);
    }

    @Override
    public int hashCode() {
        return Objects.hash(globs, caselessGlobs);
    }

    @Override
    public String toString() {
        return globs + (caselessGlobs.isEmpty() ? "" : " and in any case " + caselessGlobs);
    }
}
