package dev.greph.internal.run;

import dev.greph.files.FileProblem;
import dev.greph.files.GitException;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.git.Checkout;
import dev.greph.internal.files.git.WorkTreeDiff;
import dev.greph.internal.files.git.WorkTrees;
import dev.greph.internal.files.walk.WalkEntry;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.lang.java.types.TypeChecker;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Limits one run of a search to what has changed in the repositories of its roots. All the run's threads share it. */
final class ChangeFilter implements TypeChecker.Versions, AutoCloseable {
    /** Keyed by the top of the work tree. A submodule is added when a walk comes to it, and sorts before its parent. */
    private final Map<Path, WorkTreeDiff> diffs = new ConcurrentSkipListMap<>(Comparator.reverseOrder());

    private final Map<Path, FileProblem> unsearchedSubmodules = new ConcurrentSkipListMap<>();
    private final Map<Path, Path> realDirectories = new ConcurrentHashMap<>();
    private final Scope scope;

    /** Whether a file that has only moved is searched too. Its new path may bring it under other rules. */
    private final boolean includesMoved;

    /** Chooses, by their names, the unchanged files that are searched all the same. */
    private Predicate<String> alsoSearched = name -> false;

    private ChangeFilter(Request request) {
        scope = request.scope();
        includesMoved = request.comparesMatches();
    }

    /** Compares each root's repository with the merge base of its {@code HEAD} and a revision. */
    static ChangeFilter open(Request request, String revision) {
        Scope scope = request.scope();
        if (request.sources() != null || scope.archives() || request.decompresses()) {
            throw new IllegalStateException(
                    "only plain files have changed lines, and not documents, archives or compressed files");
        }
        var changes = new ChangeFilter(request);
        try {
            List<Path> roots = realRoots(request.files());
            // This process's own variables were meant for its own working directory, whichever one the scope has.
            Path here = WorkTrees.realPathOf(scope.environment().isPresent() ? scope.workingDirectory() : Path.of(""));
            Checkout current = Checkout.current(here, scope.environment().orElseGet(System::getenv))
                    .orElse(null);
            for (Path root : roots) {
                Checkout checkout = checkoutOf(root, here, current);
                if (!changes.diffs.containsKey(checkout.top())) {
                    changes.diffs.put(checkout.top(), WorkTreeDiff.open(checkout, revision, scope));
                }
            }
            return changes;
        } catch (RuntimeException e) {
            changes.close();
            throw e;
        }
    }

    /** Git's variables describe the repository of the working directory. A root in another one, such as a submodule, has its own. */
    private static Checkout checkoutOf(Path root, Path workingDirectory, @Nullable Checkout current) {
        Path top = WorkTrees.topOf(root).orElse(null);
        if (current != null && current.isNamedByVariable()) {
            if (!root.startsWith(current.top())) {
                throw new GitException(OsStrings.of(root) + " is outside the work tree " + current.top()
                        + ", which GIT_DIR or GIT_WORK_TREE has chosen");
            } else if (top == null || current.top().startsWith(top) || workingDirectory.startsWith(top)) {
                return current;
            }
        }
        if (top == null) {
            throw noRepository(OsStrings.of(root));
        }
        return current != null && current.top().equals(top) ? current : Checkout.at(top);
    }

    private static GitException noRepository(String name) {
        return new GitException(name + " is not in a git repository");
    }

    private static List<Path> realRoots(WalkRequest files) {
        List<Path> roots = new ArrayList<>();
        for (WalkRequest.Root root : files.roots()) {
            if (root.isStandardInput() || !root.path().getFileSystem().equals(FileSystems.getDefault())) {
                throw noRepository(root.isStandardInput() ? "standard input" : OsStrings.of(root.path()));
            }
            try {
                roots.add(root.path().toRealPath());
            } catch (IOException e) {
                // The walk reports a root that is not there, and searches the others.
            }
        }
        return roots;
    }

    /**
     * If any file whose name passes a test has changed, makes the walks include all such files, changed or not. Call it
     * before the first walk.
     */
    void widenIfAnyChanged(Predicate<String> names) throws IOException {
        for (WorkTreeDiff diff : diffs.values()) {
            if (diff.hasChanged(names)) {
                alsoSearched = names;
            }
        }
    }

    /** Returns a walk that passes over what has not changed, so that an unchanged file is never searched. */
    WalkRequest narrow(WalkRequest files) {
        Scope walked = files.scope();
        for (WorkTreeDiff diff : diffs.values()) {
            walked = diff.withIgnoreRules(walked);
        }
        return files.withScope(walked).filtered(this::mayHaveChanged);
    }

    private boolean mayHaveChanged(WalkEntry entry) {
        try {
            Path path = realPathOf(entry);
            WorkTreeDiff diff = diffAround(path);
            if (entry.isDirectory()) {
                return diff != null && entersDirectory(entry, path, diff);
            }
            return diff != null
                    && entry.isRegularFile()
                    && (alsoSearched.test(entry.name())
                            || !diff.isUnchanged(path)
                            || (includesMoved && !path.equals(diff.oldLocationOf(path))));
        } catch (IOException reportedWhenItIsRead) {
            return true;
        }
    }

    private boolean entersDirectory(WalkEntry entry, Path directory, WorkTreeDiff diff) {
        if (diffs.containsKey(directory)) {
            return true;
        } else if (!diff.isSubmodule(directory)) {
            return entry.isExplicit() || !diff.isForeign(directory);
        }
        try {
            WorkTreeDiff submodule = diff.openSubmodule(directory).orElse(null);
            if (submodule != null && diffs.putIfAbsent(directory, submodule) != null) {
                submodule.close();
            }
            return submodule != null;
        } catch (GitException e) {
            String reason = "the submodule was not searched: " + e.getMessage();
            unsearchedSubmodules.put(
                    directory,
                    new FileProblem(FileProblem.Kind.LISTING, OsStrings.decode(entry.displayPath()), reason, 0, 0));
            return false;
        }
    }

    /** Returns a problem for each submodule that the walks have met, and that may have changed but could not be compared. */
    Collection<FileProblem> problems() {
        return unsearchedSubmodules.values();
    }

    /** Returns what a file held in the base, which is nothing if it is new. */
    byte[] oldContentOf(WalkEntry entry) throws IOException {
        Path file = realPathOf(entry);
        WorkTreeDiff diff = diffAround(file);
        return diff == null ? new byte[0] : diff.isUnchanged(file) ? entry.readAllBytes() : diff.oldContentOf(file);
    }

    /** Returns a file's content in the base commit, or null if it is unchanged, new, or in none of the repositories. */
    @Override
    public byte @Nullable [] oldContentIfModified(Path path) throws IOException {
        Path file = path.toRealPath();
        WorkTreeDiff diff = diffAround(file);
        return diff == null || diff.oldLocationOf(file) == null || diff.isUnchanged(file)
                ? null
                : diff.oldContentOf(file);
    }

    /** Whether a file has been added since the base commit. */
    @Override
    public boolean isAdded(Path path) throws IOException {
        Path file = path.toRealPath();
        WorkTreeDiff diff = diffAround(file);
        return diff != null && diff.isAdded(file);
    }

    /** Returns the name under which a search would have found a file in the base, or null if the file is new. */
    @Nullable
    String oldNameOf(WalkEntry entry) throws IOException {
        Path file = realPathOf(entry);
        WorkTreeDiff diff = diffAround(file);
        Path old = diff == null ? null : diff.oldLocationOf(file);
        if (old == null) {
            return null;
        }
        return old.equals(file)
                ? OsStrings.decode(entry.displayPath())
                : OsStrings.of(WorkTrees.realPathOf(scope.workingDirectory()).relativize(old));
    }

    /** Returns null if a link has led out of every repository. */
    private @Nullable WorkTreeDiff diffAround(Path path) {
        for (Map.Entry<Path, WorkTreeDiff> each : diffs.entrySet()) {
            if (path.startsWith(each.getKey())) {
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
        Path directory = Objects.requireNonNull(path.getParent());
        Path real = realDirectories.get(directory);
        if (real == null) {
            real = directory.toRealPath();
            realDirectories.put(directory, real);
        }
        return real.resolve(path.getFileName());
    }

    @Override
    public void close() {
        diffs.values().forEach(WorkTreeDiff::close);
    }
}
