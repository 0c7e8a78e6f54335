package dev.greph.internal.index.query;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.files.walk.WalkGuide.Directory;
import dev.greph.internal.files.walk.WalkGuide.Filtering;
import dev.greph.internal.index.build.ProjectRoots;
import dev.greph.internal.index.cache.AutoIndexer;
import dev.greph.internal.index.cache.TreeCache;
import dev.greph.internal.index.cache.TreeCacheWriter;
import dev.greph.internal.index.format.IndexStore;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Gives one search the syntax trees that earlier ones have parsed and, in the server, stores those that it parses. */
final class CachedTrees {
    private final IndexStore store;
    private final @Nullable AutoIndexer autoIndexer;
    private final Map<String, String> environment;
    private final Map<Path, Optional<ProjectCache>> byDirectory = new HashMap<>();
    private final Map<Path, Optional<ProjectCache>> byRoot = new HashMap<>();
    private final AtomicLong reused = new AtomicLong();
    private final AtomicLong parsed = new AtomicLong();

    /** A project's cache, and its writer if this process stores trees. */
    private record ProjectCache(TreeCache cache, @Nullable TreeCacheWriter writer) {}

    CachedTrees(IndexStore store, @Nullable AutoIndexer autoIndexer, Map<String, String> environment) {
        this.store = store;
        this.autoIndexer = autoIndexer;
        this.environment = environment;
    }

    /** Adds the trees to what the indexes know about a root directory. */
    @Nullable
    Directory around(Path real, @Nullable Directory indexed) {
        ProjectCache project = projectOf(real);
        return project == null ? indexed : new DirectoryWithTrees(real, indexed, project);
    }

    /** Returns what is known about a root that is a file. */
    @Nullable
    KnownFile of(Path real) {
        Path directory = real.getParent();
        ProjectCache project = directory == null ? null : projectOf(directory);
        return directory == null || project == null
                ? null
                : new FileWithTree(directory, OsStrings.of(real.getFileName()), null, project);
    }

    private synchronized @Nullable ProjectCache projectOf(Path real) {
        Optional<ProjectCache> project = byDirectory.get(real);
        if (project == null) {
            Path root = rootOf(real);
            project = root == null ? Optional.empty() : byRoot.get(root);
            if (root != null && project == null) {
                project = Optional.ofNullable(open(root));
                byRoot.put(root, project);
            }
            byDirectory.put(real, Objects.requireNonNull(project));
        }
        return project.orElse(null);
    }

    /** Returns the directory whose cache serves a path: its checkout, or else the nearest one above with a cache, or else its own. */
    private @Nullable Path rootOf(Path real) {
        Path root = autoIndexer == null ? null : new ProjectRoots(environment).checkoutAround(real);
        for (Path above = real; root == null && above != null; above = above.getParent()) {
            root = store.treeCache(above).toFile().exists() ? above : null;
        }
        return root == null && autoIndexer != null ? real : root;
    }

    private @Nullable ProjectCache open(Path root) {
        TreeCacheWriter writer = autoIndexer == null ? null : autoIndexer.treeWriter(store, root, environment);
        if (autoIndexer != null && writer == null) {
            return null;
        }
        TreeCache cache = writer == null ? new TreeCache(store.treeCache(root)) : writer.cache();
        cache.catchUp();
        return new ProjectCache(cache, writer);
    }

    /** Returns a sentence on what was done, if anything was. */
    List<String> notes() {
        return reused.get() + parsed.get() == 0
                ? List.of()
                : List.of("syntax trees remembered: " + reused.get() + ", newly parsed: " + parsed.get());
    }

    private final class DirectoryWithTrees implements Directory {
        private final Path path;
        private final @Nullable Directory indexed;
        private final ProjectCache project;

        DirectoryWithTrees(Path path, @Nullable Directory indexed, ProjectCache project) {
            this.path = path;
            this.indexed = indexed;
            this.project = project;
        }

        @Override
        public Directory subdirectory(String name, Filtering filtering) {
            return new DirectoryWithTrees(
                    path.resolve(OsStrings.toPath(name)),
                    indexed == null ? null : indexed.subdirectory(name, filtering),
                    project);
        }

        @Override
        public boolean hasSameRules(Filtering filtering) {
            return indexed != null && indexed.hasSameRules(filtering);
        }

        @Override
        public boolean omitsAll(@Nullable DirectoryReader reader) {
            return indexed != null && indexed.omitsAll(reader);
        }

        @Override
        public KnownFile file(String name, @Nullable DirectoryReader reader) {
            KnownFile known = indexed == null ? null : indexed.file(name, reader);
            return known != null && known.isRuledOut() ? known : new FileWithTree(path, name, known, project);
        }

        @Override
        public @Nullable List<DirectoryReader.Name> listing(@Nullable DirectoryReader reader) {
            return indexed == null ? null : indexed.listing(reader);
        }
    }

    private final class FileWithTree implements KnownFile {
        private final Path directory;
        private final String name;
        private final @Nullable KnownFile indexed;
        private final ProjectCache project;

        FileWithTree(Path directory, String name, @Nullable KnownFile indexed, ProjectCache project) {
            this.directory = directory;
            this.name = name;
            this.indexed = indexed;
            this.project = project;
        }

        @Override
        public boolean isRuledOut() {
            return false;
        }

        @Override
        public long size() {
            return indexed == null ? 0 : indexed.size();
        }

        @Override
        public List<LineRange> excerpts() {
            return indexed == null ? List.of() : indexed.excerpts();
        }

        /** The cache comes first, since it has a tree only if the index had none that the search could use. */
        @Override
        public byte @Nullable [] storedTree() {
            byte[] tree = project.cache.treeOf(path(), indexed == null ? Stamps.NONE : indexed.stamp());
            if (tree != null) {
                reused.incrementAndGet();
            }
            return tree != null || indexed == null ? tree : indexed.storedTree();
        }

        @Override
        public boolean wantsTree() {
            return project.writer != null && project.writer.accepts(path());
        }

        @Override
        public void keepTree(byte[] encoded) {
            parsed.incrementAndGet();
            if (project.writer != null) {
                project.writer.add(path(), encoded);
            }
        }

        private Path path() {
            return directory.resolve(OsStrings.toPath(name));
        }
    }
}
