package dev.greph.internal.files.walk;

import dev.greph.files.Scope;
import dev.greph.internal.files.glob.GlobFilter;
import dev.greph.internal.files.io.Boundary;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A {@link Scope} as one run of the walker needs it: with its globs compiled, its defaults filled in, and its guide. */
final class WalkSpec {
    final WalkRequest request;
    final Scope scope;
    final Path workingDirectory;
    final @Nullable Boundary boundary;
    final @Nullable Map<String, String> environment;
    final GlobFilter globs;
    final GlobFilter types;
    final @Nullable Predicate<WalkEntry> filter;

    final @Nullable WalkGuide guide;

    WalkSpec(WalkRequest request, @Nullable WalkGuide guide) {
        scope = request.scope();
        this.guide = guide;
        this.request = request;
        workingDirectory = scope.workingDirectory();
        boundary = scope.boundary().isEmpty() ? null : Boundary.of(scope);
        environment = scope.environment().orElse(null);
        globs = GlobFilter.of(scope.globs().globs(), scope.globs().caselessGlobs());
        types = GlobFilter.of(scope.types().globs(), scope.types().caselessGlobs());
        Predicate<Path> byPath = scope.filter().orElse(null);
        filter = (byPath == null ? request : request.filtered(entry -> byPath.test(entry.path()))).filter();
    }

    /** Whether a root is the empty operand, which names no file, although the empty path is the working directory. */
    boolean hasEmptyOperand() {
        return request.operands().contains("");
    }
}
