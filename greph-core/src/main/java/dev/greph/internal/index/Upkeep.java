package dev.greph.internal.index;

import dev.greph.files.OsStrings;
import dev.greph.index.IndexStats;
import dev.greph.index.Progress;
import dev.greph.internal.io.Stamps;
import java.io.IOException;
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
import java.util.function.Consumer;

/** Builds, refreshes, describes and drops the indexes of a store. */
public final class Upkeep {
    private final Store store;
    private final Map<String, String> environment;

    public Upkeep(Store store, Map<String, String> environment) {
        this.store = store;
        this.environment = environment;
    }

    public IndexStats build(Path folder, boolean syntax, Progress progress) throws IOException {
        Path root = folder.toRealPath();
        if (!Files.isDirectory(root)) {
            throw new NotDirectoryException(OsStrings.of(folder));
        } else if (!Stamps.areKeptBy(root.getFileSystem())) {
            throw new IOException("an index needs a file system that keeps change times, as those of Unix do");
        }
        var nothing = new Catalog();
        nothing.root = root;
        nothing.hasSyntax = syntax;
        return store.change(root, index -> update(nothing, index, progress));
    }

    public IndexStats refresh(Path root, Progress progress) throws IOException {
        return store.change(root, index -> update(read(index, root, false), index, progress));
    }

    private IndexStats update(Catalog old, Path index, Progress progress) throws IOException {
        Catalog now = survey(old.root);
        now.hasSyntax = old.hasSyntax;
        var changes = new Changes(old, now);
        new Indexer(now, changes.carryOver(), index, progress).run();
        now.writtenMillis = System.currentTimeMillis();
        Store.commit(now, index);
        return describe(now, index, changes.count);
    }

    private Catalog survey(Path root) throws IOException {
        return Survey.of(root.toRealPath(), store.folder.toRealPath(), environment);
    }

    /** Reads a catalog, and checks that its postings are there and, if {@code thorough}, sound. */
    private static Catalog read(Path index, Path root, boolean thorough) throws IOException {
        try {
            Catalog catalog = Store.read(index);
            for (Segment segment : catalog.segments) {
                try (var postings = new Postings(segment, index)) {
                    if (thorough) {
                        postings.checkAll();
                    }
                }
            }
            return catalog;
        } catch (DamageException | NoSuchFileException e) {
            throw new IOException(DamageException.advice(root, e), e);
        }
    }

    public IndexStats stats(Path root) throws IOException {
        return store.change(root, index -> {
            Catalog catalog = read(index, root, true);
            return describe(catalog, index, new Changes(catalog, survey(root)).count);
        });
    }

    private static IndexStats describe(Catalog catalog, Path index, int changedFiles) throws IOException {
        long text = Files.size(index.resolve(Store.CATALOG));
        long syntax = 0;
        for (Segment segment : catalog.segments) {
            Path trees = Segment.trees(index, segment.id());
            text += CheckedBytes.storedLength(segment.length());
            syntax += Files.exists(trees) ? Files.size(trees) : 0;
        }
        long source = Arrays.stream(catalog.sizes).asLongStream().sum();
        Instant written = Instant.ofEpochMilli(catalog.writtenMillis);
        return new Stats(
                catalog.root, catalog.hasSyntax, catalog.fileCount(), source, text, syntax, written, changedFiles);
    }

    private record Stats(
            @Override Path root,
            @Override boolean hasSyntax,
            @Override long files,
            @Override long sourceBytes,
            @Override long textBytes,
            @Override long syntaxBytes,
            @Override Instant written,
            @Override long changedFiles)
            implements IndexStats {}

    /** Returns the nearest root at or above a path, which need no longer exist. */
    public Optional<Path> rootOf(Path path) throws IOException {
        Path above =
                Files.exists(path) ? path.toRealPath() : path.toAbsolutePath().normalize();
        while (above != null
                && !Files.exists(store.folder.resolve(Store.nameFor(above)).resolve(Store.CATALOG))) {
            above = above.getParent();
        }
        return Optional.ofNullable(above);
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
    }
}
