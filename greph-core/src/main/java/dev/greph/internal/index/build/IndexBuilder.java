package dev.greph.internal.index.build;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.CatalogFormat;
import dev.greph.internal.index.format.CorruptIndexException;
import dev.greph.internal.index.format.IndexSegment;
import dev.greph.internal.index.format.IndexStore;
import dev.greph.internal.index.format.Postings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Builds, refreshes, checks and drops the indexes of a store. */
public record IndexBuilder(IndexStore store, Map<String, String> environment) {

    /** Builds an index in place of any that a directory has. It returns the new catalog, compared with an empty one. */
    public CatalogDiff build(Path directory, boolean syntax, BuildControl control) throws IOException {
        Path root = directory.toRealPath();
        if (!Files.isDirectory(root)) {
            throw new NotDirectoryException(OsStrings.of(directory));
        } else if (!Stamps.areKeptBy(root.getFileSystem())) {
            throw new IOException("an index needs a file system that keeps change times, as those of Unix do");
        }
        return store.change(root, index -> {
            CatalogDiff built = update(empty(root, syntax), scan(root, control), index, control);
            Files.deleteIfExists(index.resolve(IndexStore.AUTOMATIC));
            return built;
        });
    }

    /** Builds an index that may be evicted, unless there is one by now. Nothing is written if the control refuses the tree. */
    public void buildAutomatic(Path root, BuildControl control) throws IOException {
        if (Files.exists(store.indexOf(root).resolve(IndexStore.CATALOG))) {
            return;
        }
        Catalog now = scan(root, control);
        store.change(root, index -> {
            if (!Files.exists(index.resolve(IndexStore.CATALOG))) {
                IndexStore.write(index.resolve(IndexStore.AUTOMATIC), ByteBuffer.wrap(OsStrings.bytes(root)));
                update(empty(root, false), now, index, control);
            }
            return index;
        });
    }

    private static Catalog empty(Path root, boolean syntax) {
        var nothing = new Catalog();
        nothing.root = root;
        nothing.hasSyntax = syntax;
        return nothing;
    }

    /**
     * Reads what has changed into an index, or everything if it is damaged.
     *
     * @param thorough whether to look for damage in every byte
     */
    public CatalogDiff refresh(Path root, boolean thorough, BuildControl control) throws IOException {
        return store.change(root, index -> {
            if (!Files.exists(index.resolve(IndexStore.CATALOG))) {
                throw new IOException("there is no index of " + OsStrings.of(root));
            }
            Catalog old = readOrStartOver(index, root, thorough);
            try {
                return update(old, scan(root, control), index, control);
            } catch (CorruptIndexException metWhilePurging) {
                return update(empty(root, old.hasSyntax), scan(root, control), index, control);
            }
        });
    }

    private static Catalog readOrStartOver(Path index, Path root, boolean thorough) throws IOException {
        try {
            return read(index, thorough);
        } catch (CorruptIndexException | NoSuchFileException e) {
            if (e instanceof CorruptIndexException damage && damage.isOfLaterRelease) {
                throw new IOException(CorruptIndexException.advice(root, e), e);
            }
            return empty(root, hadSyntax(index));
        }
    }

    private static boolean hadSyntax(Path index) throws IOException {
        try {
            return IndexStore.read(index).hasSyntax;
        } catch (CorruptIndexException e) {
            try (Stream<Path> files = Files.list(index)) {
                return files.anyMatch(file -> file.toString().endsWith(IndexSegment.TREES));
            }
        }
    }

    private static CatalogDiff update(Catalog old, Catalog now, Path index, BuildControl control) throws IOException {
        now.hasSyntax = old.hasSyntax;
        var diff = new CatalogDiff(old, now);
        new SegmentBuilder(now, new SegmentCarryOver(old, diff, index, control).run(), index, control).run();
        now.writtenMillis = System.currentTimeMillis();
        byte[] bytes = CatalogFormat.write(now);
        control.beforeWriting(bytes.length);
        IndexStore.commit(bytes, index);
        return diff;
    }

    private Catalog scan(Path root, BuildControl control) throws IOException {
        try (var scanner = new CatalogScanner(root.toRealPath(), store, environment, control)) {
            return scanner.scan();
        }
    }

    /** Reads a catalog, and checks that its postings are there and, if {@code thorough}, that they and its trees are sound. */
    private static Catalog read(Path index, boolean thorough) throws IOException {
        Catalog catalog = IndexStore.read(index);
        for (IndexSegment segment : catalog.segments) {
            try (var postings = new Postings(segment, index, Postings.newFences())) {
                if (thorough) {
                    postings.checkAll();
                }
            }
        }
        for (int file = 0; thorough && file < catalog.fileCount(); file++) {
            if (catalog.hasTree(file)) {
                catalog.readTree(file, index);
            }
        }
        return catalog;
    }

    /** Checks every byte of an index, and returns its catalog, compared with the tree as it is now. */
    public CatalogDiff check(Path root) throws IOException {
        return store.change(root, index -> {
            Catalog tree = scan(root, BuildControl.FOREGROUND);
            try {
                return new CatalogDiff(tree, read(index, true));
            } catch (CorruptIndexException | NoSuchFileException e) {
                throw new IOException(CorruptIndexException.advice(root, e), e);
            }
        });
    }

    /** Returns the nearest root at or above a path, which need no longer exist. */
    public Optional<Path> rootOf(Path path) throws IOException {
        return Optional.ofNullable(store.rootAtOrAbove(
                Files.exists(path) ? path.toRealPath() : path.toAbsolutePath().normalize()));
    }

    public List<Path> roots(Consumer<String> warnings) {
        List<Path> roots = new ArrayList<>();
        for (String name : store.names()) {
            Path index = store.directory.resolve(name);
            try {
                if (Files.exists(index.resolve(IndexStore.CATALOG))) {
                    roots.add(IndexStore.read(index).root);
                }
            } catch (IOException e) {
                warnings.accept("the index in " + OsStrings.of(index) + " cannot be used: " + e.getMessage());
            }
        }
        roots.sort(null);
        return roots;
    }

    public void drop(Path root) throws IOException {
        store.change(root, index -> Files.deleteIfExists(index.resolve(IndexStore.CATALOG)));
        Files.deleteIfExists(store.treeCache(root));
    }
}
