package dev.greph.internal.run;

import dev.greph.files.Globs;
import dev.greph.files.Scope;
import java.util.List;

/** Splits a scope that looks into archives in two: what the walk must reach, and which files are wanted in the end. */
record ArchiveScope(Scope scope) {

    /**
     * Returns the scope to walk. It keeps only the excluding globs, because the other globs and the file types are
     * meant for the files inside an archive, and would filter out the archive itself.
     */
    Scope walked() {
        Globs globs = scope.globs();
        return scope.withGlobs(Globs.of(negated(globs.globs()), negated(globs.caselessGlobs())))
                .withTypes(Globs.of());
    }

    private static List<String> negated(List<String> globs) {
        return globs.stream().filter(glob -> glob.startsWith("!")).toList();
    }

    /** Whether a file is wanted, given its path in its archive or in the walk. */
    boolean admits(String path) {
        return scope.globs().admits(path)
                && scope.types().admits(path.substring(path.lastIndexOf('/') + 1))
                && scope.memberFilter().map(filter -> filter.test(path)).orElse(true);
    }
}
