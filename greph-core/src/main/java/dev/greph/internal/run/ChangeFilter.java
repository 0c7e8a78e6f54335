package dev.greph.internal.run;

import dev.greph.files.GitException;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.git.Comparison;
import dev.greph.internal.files.git.WorkTrees;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.files.walk.WalkRequest;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Limits one run of a search to what has changed in the repositories of its roots. All the run's threads share it. */
final class ChangeFilter implements AutoCloseable {
    /** Keyed by the top of the work tree. A repository comes before any that it lies within. */
    private final Map<Path, Comparison> comparisons = new TreeMap<>(Comparator.reverseOrder());

    private final Map<Path, Path> realFolders = new ConcurrentHashMap<>();
    private final Scope scope;

    private ChangeFilter(Scope scope) {
        this.scope = scope;
    }

    /** Compares each root's repository with the merge base of its {@code HEAD} and a ref. */
    static ChangeFilter open(Request request, String ref) {
        Scope scope = request.scope();
        if (request.sources() != null || scope.archives() || request.decompresses()) {
            throw new IllegalStateException(
                    "only plain files have changed lines, and not documents, archives or compressed files");
        }
        var changes = new ChangeFilter(scope);
        try {
            for (Path root : realRoots(request.files())) {
                Path top = WorkTrees.topOf(root)
                        .filter(folder -> folder.getFileSystem().equals(FileSystems.getDefault()))
                        .orElseThrow(() -> noRepository(OsStrings.of(root)));
                changes.comparisons.computeIfAbsent(top, folder -> Comparison.open(folder, ref, scope));
            }
            return changes;
        } catch (RuntimeException e) {
            changes.close();
            throw e;
        }
    }

    private static GitException noRepository(String name) {
        return new GitException(GitException.Kind.NO_REPOSITORY, name + " is not in a git repository");
    }

    private static List<Path> realRoots(WalkRequest files) {
        List<Path> roots = new ArrayList<>();
        for (WalkRequest.Root root : files.roots()) {
            if (root.isStandardInput()) {
                throw noRepository("standard input");
            }
            try {
                roots.add(root.path().toRealPath());
            } catch (IOException e) {
                // The walk reports a root that is not there, and searches the others.
            }
        }
        return roots;
    }

    /** Whether the walk must look at an entry. An unchanged file is never read. */
    boolean mayHaveChanged(WalkEntry entry) {
        if (entry.isDirectory()) {
            return entry.isExplicit() || !WorkTrees.isForeign(entry.path());
        }
        try {
            Path file = realPathOf(entry);
            Comparison comparison = comparisonFor(file);
            return comparison != null && entry.isRegularFile() && !comparison.isUnchanged(file);
        } catch (IOException reportedWhenItIsRead) {
            return true;
        }
    }

    /** Returns what a file held in the base, which is nothing if it is new. */
    byte[] oldContentOf(WalkEntry entry) throws IOException {
        Path file = realPathOf(entry);
        Comparison comparison = comparisonFor(file);
        return comparison == null ? new byte[0] : comparison.oldContentOf(file);
    }

    /** A link may lead out of every repository. */
    private @Nullable Comparison comparisonFor(Path file) {
        for (Map.Entry<Path, Comparison> each : comparisons.entrySet()) {
            if (file.startsWith(each.getKey())) {
                return each.getValue();
            }
        }
        return null;
    }

    private Path realPathOf(WalkEntry entry) throws IOException {
        Path path = entry.path();
        if (entry.isExplicit() || scope.followsLinks()) {
            return path.toRealPath();
        }
        Path folder = Objects.requireNonNull(path.getParent());
        Path real = realFolders.get(folder);
        if (real == null) {
            real = folder.toRealPath();
            realFolders.put(folder, real);
        }
        return real.resolve(path.getFileName());
    }

    @Override
    public void close() {
        comparisons.values().forEach(Comparison::close);
    }
}
