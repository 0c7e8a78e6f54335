package dev.greph.internal.run.rewrite;

import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.files.walk.WalkRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Keeps a rewrite out of the files of version control, unless one of its roots lies among them. It is thread-safe. */
final class VersionControl {
    private static final Set<String> NAMES = Set.of(".git", ".hg", ".svn", ".jj", ".bzr", ".sl", ".pijul", "_darcs");

    private final List<Path> roots = new ArrayList<>();
    private final Map<Path, Boolean> repositories = new ConcurrentHashMap<>();

    VersionControl(WalkRequest files) {
        for (WalkRequest.Root root : files.roots()) {
            try {
                roots.add(root.path().toRealPath());
            } catch (IOException missing) {
                // The walk reports a root that it cannot open.
            }
        }
    }

    /** Whether the walk should go on to an entry. This only saves time, since {@link #owns} is asked about each change. */
    static boolean admits(WalkEntry entry) {
        return entry.isExplicit() || !NAMES.contains(entry.name());
    }

    /** Whether a file, given by its real path, belongs to version control and no root names its directory. */
    boolean owns(Path file) {
        for (Path path = file; path != null && !holdsRoot(path); path = path.getParent()) {
            if (NAMES.contains(String.valueOf(path.getFileName()).toLowerCase(Locale.ROOT))
                    || (!path.equals(file) && repositories.computeIfAbsent(path, VersionControl::isRepository))) {
                return true;
            }
        }
        return false;
    }

    private boolean holdsRoot(Path directory) {
        return roots.stream().anyMatch(root -> root.startsWith(directory));
    }

    /** A bare git repository may have any name, so it is recognised by its entries, as is the directory of CVS. */
    private static boolean isRepository(Path directory) {
        return directory.endsWith("CVS")
                ? Files.exists(directory.resolve("Entries"))
                : Files.isRegularFile(directory.resolve("HEAD"))
                        && Files.isDirectory(directory.resolve("objects"))
                        && Files.isDirectory(directory.resolve("refs"));
    }
}
