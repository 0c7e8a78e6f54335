package dev.greph.internal.files.git;

import dev.greph.files.GitException;
import dev.greph.files.GitException.Kind;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.files.walk.Walker;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jgit.errors.LargeObjectException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectInserter;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/**
 * One work tree beside its merge base with a ref. Files are compared as they are on disk, so it makes no difference
 * whether a change is committed, staged or neither. It is thread-safe, and takes files by their real paths.
 */
public final class Comparison implements AutoCloseable {
    /** A larger file is not looked at to find out whether it was renamed. */
    private static final int MAX_RENAMED_BYTES = 50 << 20;

    private static final byte[] NOTHING = {};

    private final Path top;
    private final Scope scope;
    private final Repository repository;
    private final Map<String, ObjectId> base = new HashMap<>();
    private final StatCache stats;
    private @Nullable Map<String, String> oldPaths;

    private Comparison(Path top, Scope scope, Repository repository, String ref) throws IOException {
        this.top = top;
        this.scope = scope;
        this.repository = repository;
        if ("sha256".equalsIgnoreCase(repository.getConfig().getString("extensions", null, "objectformat"))) {
            throw new IOException("JGit cannot read SHA-256 objects");
        }
        ObjectId tree = MergeBase.treeOf(repository, ref);
        if (tree != null) {
            listFiles(tree);
        }
        stats = StatCache.of(repository);
    }

    /**
     * Opens the repository of a work tree.
     *
     * @param scope gives the variables that lead to the user's ignore rules
     * @throws GitException if there is no merge base, or it cannot be read
     */
    public static Comparison open(Path top, String ref, Scope scope) {
        IsolatedSystem.install();
        try {
            Repository repository = new FileRepositoryBuilder()
                    .setWorkTree(top.toFile())
                    .setMustExist(true)
                    .build();
            try {
                return new Comparison(top, scope, repository, ref);
            } catch (IOException | RuntimeException e) {
                repository.close();
                throw e;
            }
        } catch (IOException | IllegalArgumentException e) {
            throw unreadable(top, e);
        }
    }

    private static GitException unreadable(Path top, Exception cause) {
        return cause instanceof MissingObjectException missing
                ? new GitException(
                        Kind.INCOMPLETE_CLONE,
                        "the repository at " + top + " lacks the object "
                                + missing.getObjectId().name()
                                + "; if it is a partial clone, clone it without --filter")
                : new GitException(
                        Kind.UNREADABLE, "the repository at " + top + " cannot be read: " + cause.getMessage());
    }

    private void listFiles(ObjectId tree) throws IOException {
        try (var walk = new TreeWalk(repository)) {
            walk.addTree(tree);
            walk.setRecursive(true);
            while (walk.next()) {
                if ((walk.getRawMode(0) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE) {
                    base.put(OsStrings.decode(walk.getRawPath()), walk.getObjectId(0));
                }
            }
        }
    }

    /** Whether a file has exactly the content that it had in the base, perhaps under another path. */
    public boolean isUnchanged(Path file) throws IOException {
        String path = pathOf(file);
        ObjectId old = oldIdOf(path);
        if (old == null || stats.vouchesFor(path, file, old)) {
            return old != null;
        }
        try (InputStream content = Files.newInputStream(file);
                var hasher = new ObjectInserter.Formatter()) {
            return old.equals(hasher.idFor(Constants.OBJ_BLOB, Files.size(file), content));
        }
    }

    /** Returns what a file held in the base, which is nothing if it is new. */
    public byte[] oldContentOf(Path file) {
        ObjectId old = oldIdOf(pathOf(file));
        try {
            return old == null ? NOTHING : repository.open(old).getCachedBytes(Integer.MAX_VALUE);
        } catch (IOException | LargeObjectException e) {
            throw unreadable(top, e);
        }
    }

    private String pathOf(Path file) {
        return OsStrings.of(top.relativize(file)).replace(File.separatorChar, '/');
    }

    private @Nullable ObjectId oldIdOf(String path) {
        ObjectId id = base.get(path);
        return id != null ? id : base.get(oldPaths().getOrDefault(path, path));
    }

    /** Renames are looked for in the whole work tree, so that a search of one folder agrees with a search of all. */
    private synchronized Map<String, String> oldPaths() {
        if (oldPaths == null) {
            List<String> deleted = base.keySet().stream()
                    .filter(path -> !Files.exists(top.resolve(OsStrings.toPath(path))) && !stats.isLeftOut(path))
                    .toList();
            try {
                oldPaths = deleted.isEmpty()
                        ? Map.of()
                        : Renames.detect(deleted, this::sampleOfOld, added(), this::sampleOfNew);
            } catch (IOException e) {
                throw unreadable(top, e);
            }
        }
        return oldPaths;
    }

    private List<String> added() throws IOException {
        Scope all = Scope.of(top)
                .withWorkingDirectory(top)
                .withHidden(true)
                .withThreads(1)
                .withIgnoreSource(Scope.IgnoreSource.DOT_FILES, false);
        WalkRequest files = WalkRequest.of(
                        scope.environment().map(all::withEnvironment).orElse(all))
                .filtered(entry -> entry.isExplicit() || !entry.isDirectory() || !WorkTrees.isForeign(entry.path()));
        List<String> added = new ArrayList<>();
        Walker.run(files, null, () -> entry -> {
            String path = pathOf(entry.path());
            return base.containsKey(path) || added.add(path);
        });
        return added;
    }

    private byte[] sampleOfOld(String path) throws IOException {
        ObjectLoader blob = repository.open(Objects.requireNonNull(base.get(path)));
        return blob.getSize() > MAX_RENAMED_BYTES ? NOTHING : blob.getCachedBytes(MAX_RENAMED_BYTES);
    }

    private byte[] sampleOfNew(String path) {
        Path file = top.resolve(OsStrings.toPath(path));
        try {
            return Files.size(file) > MAX_RENAMED_BYTES ? NOTHING : Files.readAllBytes(file);
        } catch (IOException reportedIfItIsSearched) {
            return NOTHING;
        }
    }

    @Override
    public void close() {
        repository.close();
    }
}
