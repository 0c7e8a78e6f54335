package dev.greph.internal.index;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.Stamps;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Builds, refreshes, describes and drops the indexes of a store. */
public final class Upkeep {
    private final Store store;
    private final Map<String, String> environment;

    public Upkeep(Store store, Map<String, String> environment) {
        this.store = store;
        this.environment = environment;
    }

    public IndexFigures build(Path folder, boolean syntax, BuildControl control) throws IOException {
        Path root = folder.toRealPath();
        if (!Files.isDirectory(root)) {
            throw new NotDirectoryException(OsStrings.of(folder));
        } else if (!Stamps.areKeptBy(root.getFileSystem())) {
            throw new IOException("an index needs a file system that keeps change times, as those of Unix do");
        }
        return store.change(root, index -> {
            Catalog now = survey(root, false, control);
            IndexFigures stats = update(empty(root, syntax), now, index, control);
            Files.deleteIfExists(index.resolve(Store.AUTOMATIC));
            return stats;
        });
    }

    /** Builds an index that may be evicted, unless there is one by now. Nothing is written if the control refuses the tree. */
    void buildAutomatic(Path root, BuildControl control) throws IOException {
        if (Files.exists(store.indexOf(root).resolve(Store.CATALOG))) {
            return;
        }
        Catalog now = survey(root, true, control);
        store.change(root, index -> {
            if (!Files.exists(index.resolve(Store.CATALOG))) {
                Store.write(index.resolve(Store.AUTOMATIC), ByteBuffer.wrap(OsStrings.bytes(root)));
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

    /** Reads what has changed into an index, or everything if it is damaged. */
    public IndexFigures refresh(Path root, BuildControl control) throws IOException {
        return refresh(root, Set.of(), true, control);
    }

    /**
     * Does the same.
     *
     * @param suspects the stamps of files to read again even if they seem unchanged
     * @param thorough whether to look for damage in every byte
     */
    IndexFigures refresh(Path root, Set<Long> suspects, boolean thorough, BuildControl control) throws IOException {
        return store.change(root, index -> {
            if (!Files.exists(index.resolve(Store.CATALOG))) {
                throw new IOException("there is no index of " + OsStrings.of(root));
            }
            Catalog old = readOrStartOver(index, root, thorough);
            forget(old, suspects);
            return update(old, survey(root, Store.isAutomatic(index), control), index, control);
        });
    }

    private static Catalog readOrStartOver(Path index, Path root, boolean thorough) throws IOException {
        try {
            return read(index, thorough);
        } catch (DamageException | NoSuchFileException e) {
            if (e instanceof DamageException damage && damage.isOfLaterRelease) {
                throw new IOException(DamageException.advice(root, e), e);
            }
            return empty(root, hadSyntax(index));
        }
    }

    private static boolean hadSyntax(Path index) throws IOException {
        try {
            return Store.read(index).hasSyntax;
        } catch (DamageException e) {
            try (Stream<Path> files = Files.list(index)) {
                return files.anyMatch(file -> file.toString().endsWith(Segment.TREES));
            }
        }
    }

    /** Makes the files with these stamps count as changed. */
    private static void forget(Catalog catalog, Set<Long> stamps) {
        for (int file = 0; file < catalog.fileCount() && !stamps.isEmpty(); file++) {
            if (stamps.contains(catalog.stamps[file])) {
                catalog.stamps[file] = Stamps.NONE;
            }
        }
    }

    private static IndexFigures update(Catalog old, Catalog now, Path index, BuildControl control) throws IOException {
        now.hasSyntax = old.hasSyntax;
        forget(now, Kernel.stampsOfMappedFiles(now.root));
        var changes = new Changes(old, now);
        new Indexer(now, changes.carryOver(), index, control).run();
        now.writtenMillis = System.currentTimeMillis();
        Store.commit(now, index, control);
        return describe(now, index, changes.count);
    }

    private Catalog survey(Path root, boolean automatic, BuildControl control) throws IOException {
        Path existing = Kernel.nearestExisting(store.folder);
        Path realStore = existing.toRealPath().resolve(existing.relativize(store.folder));
        return new Survey(root.toRealPath(), realStore, automatic, control).take(environment);
    }

    /** Reads a catalog, and checks that its postings are there and, if {@code thorough}, that they and its trees are sound. */
    private static Catalog read(Path index, boolean thorough) throws IOException {
        Catalog catalog = Store.read(index);
        for (Segment segment : catalog.segments) {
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

    public IndexFigures stats(Path root) throws IOException {
        return store.change(root, index -> {
            Catalog catalog;
            try {
                catalog = read(index, true);
            } catch (DamageException | NoSuchFileException e) {
                throw new IOException(DamageException.advice(root, e), e);
            }
            Catalog now = survey(root, Store.isAutomatic(index), BuildControl.FOREGROUND);
            return describe(catalog, index, new Changes(catalog, now).count);
        });
    }

    public boolean isAutomatic(Path root) {
        return Store.isAutomatic(store.indexOf(root));
    }

    private static IndexFigures describe(Catalog catalog, Path index, int changedFiles) throws IOException {
        long text = Files.size(index.resolve(Store.CATALOG));
        long syntax = 0;
        for (Segment segment : catalog.segments) {
            Path trees = Segment.trees(index, segment.id());
            text += CheckedBytes.storedLength(segment.length());
            syntax += Files.exists(trees) ? Files.size(trees) : 0;
        }
        long source = Arrays.stream(catalog.sizes).asLongStream().sum();
        Instant written = Instant.ofEpochMilli(catalog.writtenMillis);
        return new IndexFigures(
                catalog.root, catalog.hasSyntax, catalog.fileCount(), source, text, syntax, written, changedFiles);
    }

    /** Returns the nearest root at or above a path, which need no longer exist. */
    public Optional<Path> rootOf(Path path) throws IOException {
        return Optional.ofNullable(store.rootAtOrAbove(
                Files.exists(path) ? path.toRealPath() : path.toAbsolutePath().normalize()));
    }

    public List<Path> roots(Consumer<String> warnings) {
        List<Path> roots = new ArrayList<>();
        for (String name : store.names()) {
            Path index = store.folder.resolve(name);
            try {
                if (Files.exists(index.resolve(Store.CATALOG))) {
                    roots.add(Store.read(index).root);
                }
            } catch (IOException e) {
                warnings.accept("the index in " + OsStrings.of(index) + " cannot be used: " + e.getMessage());
            }
        }
        roots.sort(null);
        return roots;
    }

    public void drop(Path root) throws IOException {
        store.change(root, index -> Files.deleteIfExists(index.resolve(Store.CATALOG)));
        Files.deleteIfExists(store.treeLog(root));
    }
}
