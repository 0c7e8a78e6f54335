package dev.greph.cli.serve.mcp;

import dev.greph.files.Globs;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.files.walk.WalkRequest;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** The files that one call is about. Each is found once, and always in the same order, which lets a later page resume. */
final class FileSelection {
    private static final ToolParameter PATHS =
            ToolParameter.texts("paths", "The files and directories to search. The default is all that is served.");
    private static final ToolParameter GLOBS = ToolParameter.texts(
            "globs",
            "Take only the files that match one of these, as in *.java or src/**. A leading ! leaves files out.");
    private static final ToolParameter HIDDEN =
            ToolParameter.toggle("hidden", "Also take names that start with a dot.");
    private static final ToolParameter NO_IGNORE =
            ToolParameter.toggle("no_ignore", "Also take what .gitignore and other ignore files list.");

    static final List<ToolParameter> PARAMETERS = List.of(PATHS, GLOBS, HIDDEN, NO_IGNORE, ServedRoots.TIMEOUT);

    private final List<Path> paths;
    private final Scope scope;

    FileSelection(ServedRoots workspace, Arguments arguments) {
        this(workspace, arguments, arguments.texts(PATHS));
    }

    FileSelection(ServedRoots workspace, Arguments arguments, List<String> names) {
        paths = (names.isEmpty() ? workspace.roots().stream() : names.stream().map(workspace::resolve))
                .distinct()
                .toList();
        Scope chosen = workspace
                .scope()
                .withGlobs(Globs.of(arguments.texts(GLOBS), List.of()))
                .withHidden(arguments.isSet(HIDDEN));
        scope = arguments.isSet(NO_IGNORE) ? chosen.withoutIgnoreFiles() : chosen;
    }

    /** Returns the files, less those that come before a given one. They are passed over without being read. */
    WalkRequest from(@Nullable Path first) {
        int firstIndex = first == null ? 0 : Math.max(0, indexOf(first));
        return WalkRequest.of(scope.withRoots(paths.subList(firstIndex, paths.size())))
                .filtered(entry -> entry.isExplicit()
                        || (!entry.name().equals(".git")
                                && !(paths.size() > 1 && paths.contains(entry.path()))
                                && !(first != null && comesBefore(entry, first, firstIndex))));
    }

    /** Whether a path names a directory {@code .git} or something in one. A walk never enters such a directory by itself. */
    boolean reachesIntoGit() {
        return paths.stream()
                .anyMatch(path -> StreamSupport.stream(path.spliterator(), false)
                        .anyMatch(name -> name.toString().equalsIgnoreCase(".git")));
    }

    /** Returns the index of the innermost of the paths that contains a file, which is the one whose walk finds it. */
    private int indexOf(Path file) {
        return paths.stream()
                .filter(file::startsWith)
                .max(Comparator.comparingInt(Path::getNameCount))
                .map(paths::indexOf)
                .orElse(-1);
    }

    /** Whether the walk reaches an entry before a file. It sorts each directory's entries by the bytes of their names. */
    private boolean comesBefore(WalkEntry entry, Path file, int fileIndex) {
        Path path = entry.path();
        // Only the entries of the file's ancestors need comparing. The walk never enters an earlier directory.
        boolean isBesideTheWay = file.startsWith(path.resolveSibling("")) && file.getNameCount() >= path.getNameCount();
        return isBesideTheWay
                && indexOf(path) == fileIndex
                && Arrays.compareUnsigned(
                                OsStrings.encode(entry.name()), OsStrings.bytes(file.getName(path.getNameCount() - 1)))
                        < 0;
    }
}
