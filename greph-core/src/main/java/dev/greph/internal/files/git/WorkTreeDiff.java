package dev.greph.internal.files.git;

import dev.greph.files.GitException;
import dev.greph.files.Scope;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.walk.WalkRequest;
import dev.greph.internal.files.walk.Walker;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.jgit.errors.LargeObjectException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.ObjectLoader;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.revwalk.RevWalk;
import org.eclipse.jgit.treewalk.TreeWalk;
import org.jspecify.annotations.Nullable;

/**
 * Compares one work tree with a commit, which is called its base. Files are compared as they are on disk, so it makes
 * no difference whether a change is committed, staged or neither. It is thread-safe, and takes files by their real
 * paths. A method throws {@link GitException} if the repository cannot be read.
 */
public final class WorkTreeDiff implements AutoCloseable {
    /** A larger file counts as renamed only if its content is exactly the same. */
    private static final int MAX_SIMILAR_BYTES = 50 << 20;

    private static final byte[] NOTHING = {};

    private final Path top;
    private final Scope scope;
    private final Repository repository;
    private final GitIndex index;
    private final CheckoutFilters conversions;
    private final Map<String, ObjectId> baseFiles = new HashMap<>();
    private final Map<String, ObjectId> baseSubmodules = new HashMap<>();
    private @Nullable Map<String, String> renames;
    private @Nullable Set<String> added;

    private interface BaseFinder {
        /** Returns null if there is no base, so that every file is new. */
        @Nullable
        ObjectId commitIn(Repository repository) throws IOException;
    }

    private WorkTreeDiff(Checkout checkout, Scope scope, Repository repository, BaseFinder finder) throws IOException {
        top = checkout.top();
        this.scope = scope;
        this.repository = repository;
        ObjectId base = finder.commitIn(repository);
        if (base != null) {
            listBase(base);
        }
        index = GitIndex.of(checkout);
        conversions = new CheckoutFilters(top, repository.getCommonDirectory().toPath());
    }

    /**
     * Compares a checkout with the merge base of its {@code HEAD} and a revision.
     *
     * @param scope gives the variables that lead to the user's ignore rules
     */
    public static WorkTreeDiff open(Checkout checkout, String revision, Scope scope) {
        return open(checkout, scope, repository -> MergeBase.of(repository, revision));
    }

    private static WorkTreeDiff open(Checkout checkout, Scope scope, BaseFinder finder) {
        try {
            Repository repository = checkout.open();
            try {
                return new WorkTreeDiff(checkout, scope, repository, finder);
            } catch (IOException | RuntimeException e) {
                repository.close();
                throw e;
            }
        } catch (IOException e) {
            throw failure(checkout.top(), e);
        }
    }

    private static GitException failure(Path top, Exception cause) {
        Interrupts.check();
        return cause instanceof MissingObjectException missing
                ? new GitException("the repository at " + top + " lacks the object "
                        + missing.getObjectId().name() + "; if it is a shallow or partial clone, fetch the rest")
                : Checkout.failure(top, cause);
    }

    private void listBase(ObjectId commit) throws IOException {
        try (var reader = new InterruptibleReader(repository);
                var commits = new RevWalk(reader);
                var walk = new TreeWalk(reader)) {
            walk.addTree(commits.parseCommit(commit).getTree());
            walk.setRecursive(true);
            while (walk.next()) {
                int type = walk.getRawMode(0) & FileMode.TYPE_MASK;
                if (type == FileMode.TYPE_FILE || type == FileMode.TYPE_GITLINK) {
                    (type == FileMode.TYPE_FILE ? baseFiles : baseSubmodules)
                            .put(OsStrings.decode(walk.getRawPath()), walk.getObjectId(0));
                }
            }
        }
    }

    /** Whether a directory below the top is a submodule. */
    public boolean isSubmodule(Path directory) {
        String path = pathOf(directory);
        return index.submoduleCommit(path) != null || (baseSubmodules.containsKey(path) && WorkTrees.isTop(directory));
    }

    /**
     * Compares a submodule with the commit that the base records for it. The result is empty if it is neither checked out nor
     * changed. One that has changed and cannot be compared is a {@link GitException}.
     */
    public Optional<WorkTreeDiff> openSubmodule(Path directory) {
        String path = pathOf(directory);
        ObjectId staged = index.submoduleCommit(path);
        boolean hasOnlyMoved = !baseSubmodules.containsKey(path) && baseSubmodules.containsValue(staged);
        ObjectId base = hasOnlyMoved ? staged : baseSubmodules.get(path);
        if (WorkTrees.isTop(directory)) {
            return Optional.of(open(Checkout.at(directory), scope, submodule -> base));
        } else if (Objects.equals(base, staged)) {
            return Optional.empty();
        }
        throw new GitException("it has changed, and is not checked out; run 'git submodule update --init'");
    }

    /**
     * Whether git ignores the contents of a directory below the top: its own {@code .git}, or a nested repository that
     * has no file in the base.
     */
    public boolean isForeign(Path directory) {
        if (!WorkTrees.isTop(directory)) {
            return directory.endsWith(WorkTrees.DOT_GIT);
        }
        String prefix = pathOf(directory) + "/";
        return baseFiles.keySet().stream().noneMatch(path -> path.startsWith(prefix));
    }

    /** Whether a file has exactly the content that it had in the base, perhaps under another path. */
    public boolean isUnchanged(Path file) throws IOException {
        String path = pathOf(file);
        ObjectId old = baseFiles.get(oldPathOf(path));
        return old != null && (index.provesContent(path, file, old) || old.equals(blobIdOf(file)));
    }

    /** Whether any file whose path passes a test has been added, changed, moved or deleted. */
    public boolean hasChanged(Predicate<String> test) throws IOException {
        return added().stream().anyMatch(test)
                || baseFiles.keySet().stream().filter(test).anyMatch(path -> {
                    try {
                        return !isUnchanged(fileAt(path));
                    } catch (IOException absent) {
                        return !index.isLeftOut(path);
                    }
                });
    }

    /** Whether a file has no earlier version, and is not one that git ignores, such as a generated source. */
    public boolean isAdded(Path file) throws IOException {
        return oldLocationOf(file) == null && added().contains(pathOf(file));
    }

    /** Returns where a file was in the base, or null if it is new. */
    public @Nullable Path oldLocationOf(Path file) {
        String old = oldPathOf(pathOf(file));
        return baseFiles.containsKey(old) ? fileAt(old) : null;
    }

    /**
     * Returns a file's content in the base commit, which is empty if the file is new. It throws if producing the
     * content needs a git filter.
     */
    public byte[] oldContentOf(Path file) throws IOException {
        String path = pathOf(file);
        ObjectId old = baseFiles.get(oldPathOf(path));
        if (old == null) {
            return NOTHING;
        }
        byte[] blob;
        try {
            blob = repository.open(old).getCachedBytes(Integer.MAX_VALUE);
        } catch (IOException | LargeObjectException e) {
            throw failure(top, e);
        }
        return conversions.toWorkTree(path, file, old, blob);
    }

    /**
     * Returns a scope that obeys this repository's ignore files even if its work tree has no {@code .git}, as under {@code
     * GIT_DIR}. A walk would otherwise not know that it is in a repository, and ignored files would count as new.
     */
    public Scope withIgnoreRules(Scope walked) {
        if (WorkTrees.isTop(top)) {
            return walked;
        }
        List<String> files = new ArrayList<>(walked.extraIgnoreFiles());
        Path exclude = repository.getCommonDirectory().toPath().resolve("info/exclude");
        if (walked.ignoreSources().contains(Scope.IgnoreSource.GIT_EXCLUDE) && Files.isRegularFile(exclude)) {
            files.add(OsStrings.of(exclude));
        }
        return walked.withGitRequired(false).withExtraIgnoreFiles(files);
    }

    private static ObjectId blobIdOf(Path file) throws IOException {
        MessageDigest digest = Constants.newMessageDigest();
        long size = Files.size(file);
        digest.update(Constants.encodeASCII("blob " + size + "\0"));
        try (InputStream content = Files.newInputStream(file)) {
            byte[] buffer = new byte[(int) Math.min(size + 1, 1 << 16)];
            for (int count; (count = content.read(buffer)) >= 0; ) {
                Interrupts.check();
                digest.update(buffer, 0, count);
            }
        }
        return ObjectId.fromRaw(digest.digest());
    }

    private String pathOf(Path file) {
        return OsStrings.of(top.relativize(file)).replace(File.separatorChar, '/');
    }

    private Path fileAt(String path) {
        return top.resolve(OsStrings.toPath(path));
    }

    private String oldPathOf(String path) {
        return baseFiles.containsKey(path) ? path : renames().getOrDefault(path, path);
    }

    /** Renames are looked for in the whole work tree, so that a search of one directory agrees with a search of all. */
    private synchronized Map<String, String> renames() {
        if (renames == null) {
            List<String> deleted = new ArrayList<>();
            for (String path : baseFiles.keySet()) {
                Interrupts.check();
                if (!index.isLeftOut(path) && !Files.isRegularFile(fileAt(path))) {
                    deleted.add(path);
                }
            }
            try {
                renames = deleted.isEmpty()
                        ? Map.of()
                        : RenameFinder.detect(deleted, new InBase(), List.copyOf(added()), new OnDisk());
            } catch (IOException e) {
                throw failure(top, e);
            }
        }
        return renames;
    }

    private synchronized Set<String> added() throws IOException {
        if (added == null) {
            added = listAdded();
        }
        return added;
    }

    private Set<String> listAdded() throws IOException {
        Scope all = withIgnoreRules(Scope.of(top))
                .withWorkingDirectory(top)
                .withHidden(true)
                .withThreads(1)
                .withIgnoreSource(Scope.IgnoreSource.DOT_FILES, false);
        WalkRequest files = WalkRequest.of(
                        scope.environment().map(all::withEnvironment).orElse(all))
                .filtered(entry -> entry.isExplicit() || !entry.isDirectory() || !isForeign(entry.path()));
        Set<String> paths = new LinkedHashSet<>();
        Walker.run(files, null, () -> entry -> {
            String path = pathOf(entry.path());
            return baseFiles.containsKey(path) || paths.add(path);
        });
        return paths;
    }

    private final class InBase implements RenameFinder.Contents {
        @Override
        public ObjectId idOf(String path) {
            return Objects.requireNonNull(baseFiles.get(path));
        }

        @Override
        public byte[] bytesOf(String path) throws IOException {
            ObjectLoader blob = repository.open(idOf(path));
            return blob.getSize() > MAX_SIMILAR_BYTES ? NOTHING : blob.getCachedBytes(MAX_SIMILAR_BYTES);
        }
    }

    /** A file that cannot be read resembles nothing. The search reports it, if it is among those searched. */
    private final class OnDisk implements RenameFinder.Contents {
        @Override
        public ObjectId idOf(String path) {
            try {
                return blobIdOf(fileAt(path));
            } catch (IOException e) {
                return ObjectId.zeroId();
            }
        }

        @Override
        public byte[] bytesOf(String path) {
            try {
                return Files.size(fileAt(path)) > MAX_SIMILAR_BYTES ? NOTHING : Files.readAllBytes(fileAt(path));
            } catch (IOException e) {
                return NOTHING;
            }
        }
    }

    @Override
    public void close() {
        repository.close();
    }
}
