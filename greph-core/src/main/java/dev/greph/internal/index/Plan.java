package dev.greph.internal.index;

import dev.greph.files.OsStrings;
import dev.greph.index.IndexPlan;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.io.FolderReader;
import dev.greph.internal.io.FolderReader.Name;
import dev.greph.internal.io.KnownFile;
import dev.greph.internal.io.Stamps;
import dev.greph.internal.io.WorkerGroup;
import dev.greph.internal.walk.Guide;
import java.io.File;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the indexes of a store do for one search. */
public final class Plan implements IndexPlan, Guide {
    /** When more of the files than this may match, checking the others saves less than it costs. */
    private static final double MAX_USEFUL_SHARE = 0.7;

    /** A command must learn that its filters admit some file, even if one is its own output. */
    private static final int VISITS_BEFORE_OMITTING = 2;

    /** As in the catalog of the Linux sources. It tells roughly how large a tree is before its catalog is read. */
    private static final int CATALOG_BYTES_PER_FILE = 70;

    private static final AtomicLong PLANS_MADE = new AtomicLong();

    private final Store store;
    private final @Nullable OpenIndexes cache;
    private final @Nullable AutoIndexer autoIndexer;
    private final @Nullable RememberedTrees trees;
    private final long number = PLANS_MADE.incrementAndGet();
    private final Purpose purpose;
    private final boolean byLine;
    private final Supplier<Requirement> requirement;
    private final AtomicLong visited = new AtomicLong();
    private final AtomicLong searched = new AtomicLong();
    private final AtomicLong skipped = new AtomicLong();
    private final Map<Path, Optional<Coverage>> coverages = new LinkedHashMap<>();
    private final Map<Path, String> warnings = new LinkedHashMap<>();
    private final List<String> notes = new ArrayList<>();
    private volatile Set<String> names = Set.of();

    /** What a search wants of the files that have no match. */
    public enum Purpose {
        /** Nothing. */
        MATCHING_TEXT,
        /** To hear of each. */
        ALL_TEXT,
        /** Nothing; and of the others it wants the trees. */
        CODE
    }

    /** The requirement is worked out only once there is an index to ask. A single line must meet it, if {@code byLine}. */
    public Plan(
            Store store,
            @Nullable OpenIndexes cache,
            Purpose purpose,
            boolean byLine,
            Supplier<Requirement> requirement) {
        this.byLine = byLine;
        this.store = store;
        this.cache = cache;
        this.purpose = purpose;
        this.requirement = requirement;
        autoIndexer = cache == null ? null : cache.autoIndexer;
        trees = purpose == Purpose.CODE ? new RememberedTrees(store, autoIndexer) : null;
    }

    @Override
    public @Nullable Place root(Path folder) {
        Path real;
        try {
            boolean stamped = Stamps.areKeptBy(folder.getFileSystem());
            names = stamped ? store.names() : Set.of();
            real = stamped && (!names.isEmpty() || autoIndexer != null || trees != null) ? folder.toRealPath() : null;
        } catch (IOException forTheWalkToReport) {
            return null;
        }
        if (real == null) {
            return null;
        } else if (autoIndexer != null) {
            autoIndexer.noteSearch(store, real, number);
        }
        Place place = names.isEmpty() ? null : indexedPlace(real);
        return trees == null ? place : trees.around(real, place);
    }

    @Override
    public @Nullable KnownFile rootFile(Path file) {
        try {
            return trees == null || !Stamps.areKeptBy(file.getFileSystem()) ? null : trees.of(file.toRealPath());
        } catch (IOException forTheSearchToReport) {
            return null;
        }
    }

    private Place indexedPlace(Path real) {
        for (Path above = real; above != null; above = above.getParent()) {
            Coverage coverage = above.equals(real) ? coverageOfWhole(above) : coverageAt(above);
            if (coverage != null) {
                return coverage.start(real, above.getNameCount());
            }
        }
        return new Outside(real);
    }

    private Place placeOf(Path folder) {
        Coverage coverage = coverageAt(folder);
        return coverage == null ? new Outside(folder) : coverage.start(folder, folder.getNameCount());
    }

    /** A new JVM takes as long to link the calls that check many files as to consult the index, so it does both at once. */
    private @Nullable Coverage coverageOfWhole(Path root) {
        File catalog =
                store.folder.resolve(Store.nameFor(root)).resolve(Store.CATALOG).toFile();
        if (cache == null && FolderReader.wouldLinkFor(catalog.length() / CATALOG_BYTES_PER_FILE)) {
            var linker = new Thread(FolderReader::link, "greph-link");
            linker.start();
            try {
                return coverageAt(root);
            } finally {
                WorkerGroup.awaitEnd(List.of(linker));
            }
        }
        return coverageAt(root);
    }

    private @Nullable Coverage coverageAt(Path root) {
        String name = Store.nameFor(root);
        if (!names.contains(name)) {
            return null;
        }
        synchronized (this) {
            return coverages
                    .computeIfAbsent(root, key -> Optional.ofNullable(open(root, store.folder.resolve(name))))
                    .orElse(null);
        }
    }

    private @Nullable Coverage open(Path root, Path folder) {
        try {
            Requirement required = requirement.get();
            boolean narrows = TrigramQuery.canNarrow(required);
            if (!narrows && purpose != Purpose.CODE) {
                return declined(root, "the pattern requires no three characters in a row, or too many literals");
            }
            OpenIndex index = cache == null ? new OpenIndex(folder, null) : cache.open(folder);
            Catalog catalog = index.catalog;
            Candidates candidates = narrows ? TrigramQuery.candidates(required, byLine, catalog, folder) : null;
            boolean hasTrees = purpose == Purpose.CODE && catalog.hasSyntax;
            if (!catalog.root.equals(root)) {
                return declined(root, "it is of another folder");
            } else if (!hasTrees
                    && (candidates == null
                            || candidates.files.cardinality() > MAX_USEFUL_SHARE * catalog.fileCount())) {
                return declined(root, "most files may match");
            }
            notes.add("using the index of " + OsStrings.of(root) + (hasTrees ? " and its syntax trees" : "")
                    + (index.watcher == null ? ", checking each file" : ", with a watcher"));
            return new Coverage(index, candidates);
        } catch (IOException e) {
            warn(root, folder, e);
            return null;
        }
    }

    private @Nullable Coverage declined(Path root, String reason) {
        notes.add("not using the index of " + OsStrings.of(root) + ": " + reason);
        return null;
    }

    private synchronized void warn(Path root, Path folder, IOException failure) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        if (warnings.containsKey(root) || (failure instanceof NoSuchFileException gone && !Store.misses(folder, gone))) {
            return;
        } else if (autoIndexer != null) {
            autoIndexer.noteDamage(store, root);
        }
        // An index that nobody asked for must not add to what a command prints.
        if (!Store.isAutomatic(folder)) {
            warnings.put(root, DamageException.advice(root, failure));
        }
    }

    @Override
    public void visiting(@Nullable KnownFile file) {
        visited.incrementAndGet();
        (file != null && file.isRuledOut() ? skipped : searched).incrementAndGet();
    }

    private boolean omits() {
        return purpose != Purpose.ALL_TEXT && visited.get() >= VISITS_BEFORE_OMITTING;
    }

    @Override
    public boolean omitsRuledOut() {
        if (omits()) {
            skipped.incrementAndGet();
            return true;
        }
        return false;
    }

    @Override
    public synchronized List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        all.addAll(trees == null ? List.of() : trees.notes());
        return List.copyOf(all);
    }

    @Override
    public synchronized List<String> warnings() {
        return List.copyOf(warnings.values());
    }

    @Override
    public long filesSkipped() {
        return skipped.get();
    }

    @Override
    public long filesSearched() {
        return searched.get();
    }

    /** A folder that no index in use knows, though one below it may be a root. */
    private final class Outside implements Place {
        private final Path path;

        Outside(Path path) {
            this.path = path;
        }

        @Override
        public Place folder(String name) {
            return placeOf(path.resolve(OsStrings.toPath(name)));
        }

        @Override
        public boolean omitsAll(boolean followsLinks, @Nullable FolderReader reader) {
            return false;
        }

        @Override
        public @Nullable KnownFile file(String name, @Nullable FolderReader reader) {
            return null;
        }

        @Override
        public @Nullable List<Name> listing(@Nullable FolderReader reader) {
            return null;
        }
    }

    /** One index, and the files in it that this search must read even if they have not changed. */
    private final class Coverage {
        private final OpenIndex index;
        private final Catalog catalog;
        private final Candidates candidates;
        private final BitSet wanted;
        private final Freshness freshness;

        Coverage(OpenIndex index, @Nullable Candidates found) {
            this.index = index;
            catalog = index.catalog;
            candidates = found == null ? new Candidates(catalog) : found;
            wanted = candidates.files;
            wanted.set(0, found == null ? catalog.fileCount() : 0);
            wanted.or(catalog.unindexedFiles);
            if (purpose != Purpose.MATCHING_TEXT) {
                wanted.or(catalog.oddFiles);
            }
            freshness = new Freshness(index);
        }

        /** Returns the place of a path whose first so many names are the root's. */
        Place start(Path path, int rootDepth) {
            Place place = new Inside(0);
            for (int depth = rootDepth; depth < path.getNameCount(); depth++) {
                place = Objects.requireNonNull(place.folder(OsStrings.of(path.getName(depth))));
            }
            if (place instanceof Inside inside) {
                inside.expectChecks();
            }
            return place;
        }

        private final class Inside implements Place {
            private final int folder;

            Inside(int folder) {
                this.folder = folder;
            }

            void expectChecks() {
                FolderReader.noteEntries(freshness.uncheckedFiles(folder));
            }

            @Override
            public Place folder(String name) {
                int child = catalog.subfolder(folder, name);
                return child == Catalog.NONE
                        ? placeOf(index.paths.of(folder).resolve(OsStrings.toPath(name)))
                        : new Inside(child);
            }

            @Override
            public boolean omitsAll(boolean followsLinks, @Nullable FolderReader reader) {
                int after = catalog.afters[folder];
                int first = catalog.firstFiles[folder];
                int end = catalog.firstFiles[after];
                boolean omitted = omits()
                        && isClear(wanted, first, end)
                        && isClear(catalog.partialFolders, folder, after)
                        && (!followsLinks || isClear(catalog.linkingFolders, folder, after))
                        && freshness.isUnchangedBelow(folder, reader);
                if (omitted) {
                    skipped.addAndGet(end - first);
                }
                return omitted;
            }

            @Override
            public @Nullable List<Name> listing(@Nullable FolderReader reader) {
                if (!omits()
                        || catalog.partialFolders.get(folder)
                        || catalog.linkingFolders.get(folder)
                        || !freshness.isUnchanged(folder, reader)) {
                    return null;
                }
                List<Name> names = new ArrayList<>();
                for (int file = catalog.firstFiles[folder]; file < catalog.firstFiles[folder + 1]; file++) {
                    if (wanted.get(file) || catalog.names[catalog.nameStarts[file]] == '.') {
                        names.add(new Name(catalog.nameBytes(file), FolderReader.REGULAR_FILE));
                    }
                }
                skipped.addAndGet(catalog.firstFiles[folder + 1] - catalog.firstFiles[folder] - (long) names.size());
                for (int child = folder + 1; child < catalog.afters[folder]; child = catalog.afters[child]) {
                    names.add(new Name(catalog.nameBytes(catalog.fileCount() + child), FolderReader.FOLDER));
                }
                return names;
            }

            private static boolean isClear(BitSet bits, int from, int to) {
                int next = bits.nextSetBit(from);
                return next < 0 || next >= to;
            }

            @Override
            public @Nullable KnownFile file(String name, @Nullable FolderReader reader) {
                int file = catalog.file(folder, name);
                boolean useful =
                        file != Catalog.NONE && (!wanted.get(file) || hasTree(file) || candidates.hasExcerpts(file));
                return useful && freshness.isUnchanged(file, folder, reader) ? new Known(file) : null;
            }
        }

        private boolean hasTree(int file) {
            return purpose == Purpose.CODE && catalog.hasTree(file);
        }

        private final class Known implements KnownFile {
            private final int file;

            Known(int file) {
                this.file = file;
            }

            @Override
            public boolean isRuledOut() {
                return !wanted.get(file);
            }

            @Override
            public long size() {
                return catalog.sizes[file];
            }

            @Override
            public List<Excerpt> excerpts() {
                return candidates.excerptsOf(file);
            }

            @Override
            public byte @Nullable [] storedTree() {
                try {
                    if (hasTree(file)) {
                        return catalog.readTree(file, index.folder);
                    }
                } catch (IOException e) {
                    warn(catalog.root, index.folder, e);
                }
                return null;
            }
        }
    }
}
