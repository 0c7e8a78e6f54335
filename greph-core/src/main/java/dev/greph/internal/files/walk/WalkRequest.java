package dev.greph.internal.files.walk;

import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A scope, with the settings that only the commands choose. Several threads call its functions at once.
 *
 * @param operands if there are any, they replace the scope's roots. Results show them as typed, and {@code -} is
 *     standard input.
 * @param filter files and directories that fail this test are skipped, including roots
 * @param skipListener is told why each entry is passed over
 * @param sorting makes the walk find all the files first, and then take them in this order
 */
public record WalkRequest(
        Scope scope,
        List<String> operands,
        @Nullable Predicate<WalkEntry> filter,
        @Nullable BiConsumer<WalkEntry, String> skipListener,
        @Nullable Comparator<WalkEntry> sorting)
        implements Serializable {
    /**
     * A file or a directory to start from.
     *
     * @param name the root as results show it
     * @param path already resolved against the working directory
     */
    public record Root(String name, Path path, boolean isStandardInput) {}

    public static WalkRequest of(Scope scope) {
        return of(scope, List.of());
    }

    public static WalkRequest of(Scope scope, List<String> operands) {
        return new WalkRequest(scope, List.copyOf(operands), null, null, null);
    }

    public WalkRequest withScope(Scope other) {
        return new WalkRequest(other, operands, filter, skipListener, sorting);
    }

    /** Returns a request for the entries that also pass a further test. */
    public WalkRequest filtered(Predicate<WalkEntry> test) {
        return new WalkRequest(scope, operands, filter == null ? test : filter.and(test), skipListener, sorting);
    }

    /** Returns where the walk starts. If nothing is named, that is the working directory, with an empty name. */
    public List<Root> roots() {
        Path here = scope.workingDirectory();
        List<Root> roots = new ArrayList<>();
        for (String operand : operands) {
            roots.add(new Root(operand, resolve(here, OsStrings.toPath(operand)), operand.equals("-")));
        }
        for (Path path : operands.isEmpty() ? scope.roots() : List.<Path>of()) {
            roots.add(new Root(OsStrings.of(path), resolve(here, path), false));
        }
        return roots.isEmpty() ? List.of(new Root("", here, false)) : roots;
    }

    private static Path resolve(Path here, Path path) {
        return path.getFileSystem().equals(here.getFileSystem()) ? here.resolve(path) : path;
    }
}
