package dev.greph.internal.index;

import dev.greph.code.Language;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.files.io.FolderReader;
import dev.greph.internal.files.io.FolderReader.Name;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.files.io.WorkerGroup;
import dev.greph.internal.files.walk.Guide;
import java.io.File;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the indexes of a store do for one search. */
public class Plan implements Guide {
    /** When more of the files than this may match, checking the others saves less than it costs. */
    private static final double MAX_USEFUL_SHARE = 0.7;

    /** A command must learn that its filters admit some file, even if one is its own output. */
    private static final int VISITS_BEFORE_OMITTING = 2;

    /** As in the catalog of the Linux sources. It tells roughly how large a tree is before its catalog is read. */
    private static final int CATALOG_BYTES_PER_FILE = 70;

    private static final AtomicLong PLANS_MADE = new AtomicLong();

    final Purpose purpose;
    final AtomicLong skipped = new AtomicLong();

    private final Store store;
    private final @Nullable OpenIndexes cache;
    private final @Nullable AutoIndexer autoIndexer;
    private final @Nullable RememberedTrees trees;
    private final long number = PLANS_MADE.incrementAndGet();
    private final boolean byLine;
    private final Supplier<Requirement> requirement;
    private final AtomicLong visited = new AtomicLong();
    private final AtomicLong searched = new AtomicLong();
    private final Map<Path, Freshness> opened = new HashMap<>();
    private final Map<Path, String> warnings = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private volatile @Nullable Function<Language, Requirement> byLanguage;
    private volatile @Nullable Set<String> names;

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

    /** Holds each source file to the requirement of its language, in place of the one for all files. */
    public final void requireByLanguage(Function<Language, Requirement> requirements) {
        byLanguage = requirements;
    }

    @Override
    public final @Nullable Place root(Path folder) {
        if (!Stamps.areKeptBy(folder.getFileSystem()) || (names().isEmpty() && autoIndexer == null && trees == null)) {
            return null;
        }
        Path real;
        try {
            real = folder.toRealPath();
        } catch (IOException forTheWalkToReport) {
            return null;
        }
        if (autoIndexer != null) {
            autoIndexer.noteSearch(store, real, number);
        }
        Place place = names().isEmpty() ? null : placeOfRoot(real);
        return trees == null ? place : trees.around(real, place);
    }

    @Override
    public final @Nullable KnownFile rootFile(Path file) {
        try {
            return trees == null || !Stamps.areKeptBy(file.getFileSystem()) ? null : trees.of(file.toRealPath());
        } catch (IOException forTheSearchToReport) {
            return null;
        }
    }

    private Set<String> names() {
        Set<String> known = names;
        if (known == null) {
            known = store.names();
            names = known;
        }
        return known;
    }

    private Place placeOfRoot(Path real) {
        for (Path above = real; above != null; above = above.getParent()) {
            Place place = above.equals(real) ? placeInWhole(real) : placeIn(above, real);
            if (place != null) {
                return place;
            }
        }
        return new Outside(real);
    }

    /** Returns the place of a folder that the index above it, if any, does not list. */
    final Place placeOf(Path folder) {
        Place place = placeIn(folder, folder);
        return place == null ? new Outside(folder) : place;
    }

    /** A new JVM takes as long to link the calls that check many files as to consult the index, so it does both at once. */
    private @Nullable Place placeInWhole(Path root) {
        File catalog = store.indexOf(root).resolve(Store.CATALOG).toFile();
        if (cache == null && FolderReader.wouldLinkFor(catalog.length() / CATALOG_BYTES_PER_FILE)) {
            var linker = new Thread(FolderReader::link, "greph-link");
            linker.start();
            try {
                return placeIn(root, root);
            } finally {
                WorkerGroup.awaitEnd(List.of(linker));
            }
        }
        return placeIn(root, root);
    }

    /** Returns the place of a folder in the index of a root, or null if there is none that helps. */
    private @Nullable Place placeIn(Path root, Path folder) {
        if (!names().contains(Store.nameFor(root))) {
            return null;
        }
        try {
            return cover(root, folder);
        } catch (IOException e) {
            warn(root, store.indexOf(root), e);
            return null;
        }
    }

    private synchronized @Nullable Place cover(Path root, Path folder) throws IOException {
        Requirement required = requirement.get();
        Function<Language, Requirement> languages = byLanguage;
        boolean narrows = TrigramQuery.canNarrow(required);
        String tooShort = "the pattern requires no three characters in a row, or too many literals";
        if (warnings.containsKey(root) || (!narrows && purpose != Purpose.CODE && cache == null)) {
            return warnings.containsKey(root) ? null : declined(root, tooShort);
        }
        Freshness freshness = open(root);
        OpenIndex index = freshness.index;
        Catalog catalog = index.catalog;
        if (!catalog.root.equals(root)) {
            return declined(root, "it is of another folder");
        }
        int top = index.folderAt(folder);
        if (top == Catalog.NONE) {
            return null;
        }
        Candidates candidates = languages != null
                ? TrigramQuery.candidatesByLanguage(languages, index, top)
                : narrows ? TrigramQuery.candidates(required, byLine, index, top) : null;
        boolean hasTrees = purpose == Purpose.CODE && catalog.hasSyntax;
        int first = catalog.firstFiles[top];
        int end = catalog.firstFiles[catalog.afters[top]];
        // Ruling a file out costs nothing where a watcher vouches for it, and a parse saved is worth many checks.
        boolean cheap = purpose == Purpose.CODE || freshness.uncheckedFiles(top) <= (end - first) / 10;
        if (hasTrees
                || (candidates != null
                        && (cheap
                                || candidates.files.get(first, end).cardinality()
                                        <= MAX_USEFUL_SHARE * (end - first)))) {
            notes.add("using the index of " + OsStrings.of(root) + (hasTrees ? " and its syntax trees" : "")
                    + (index.watcher == null ? ", checking each file" : ", with a watcher"));
            FolderReader.noteEntries(freshness.uncheckedFiles(top));
            return new Coverage(this, freshness, candidates, true).placeOf(top);
        }
        declined(root, narrows || purpose == Purpose.CODE ? "most files may match" : tooShort);
        // The catalog still saves listing the folders that the watcher vouches for.
        return index.watcher == null ? null : new Coverage(this, freshness, null, false).placeOf(top);
    }

    private Freshness open(Path root) throws IOException {
        Freshness freshness = opened.get(root);
        if (freshness == null) {
            Path folder = store.indexOf(root);
            freshness = new Freshness(cache == null ? new OpenIndex(folder, null) : cache.open(folder));
            opened.put(root, freshness);
        }
        return freshness;
    }

    private @Nullable Place declined(Path root, String reason) {
        notes.add("not using the index of " + OsStrings.of(root) + ": " + reason);
        return null;
    }

    final synchronized void warn(Path root, Path folder, IOException failure) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        if (warnings.containsKey(root)
                || (failure instanceof NoSuchFileException gone && !Store.misses(folder, gone))) {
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
    public final void visiting(@Nullable KnownFile file) {
        visited.incrementAndGet();
        (file != null && file.isRuledOut() ? skipped : searched).incrementAndGet();
    }

    /** Whether files that are ruled out may be kept from the visitors by now. */
    final boolean omits() {
        return purpose != Purpose.ALL_TEXT && visited.get() >= VISITS_BEFORE_OMITTING;
    }

    @Override
    public final boolean omitsRuledOut() {
        if (omits()) {
            skipped.incrementAndGet();
            return true;
        }
        return false;
    }

    /** Returns a sentence for each index that the walk met, on whether and how it was used. */
    public final synchronized List<String> notes() {
        List<String> all = new ArrayList<>(notes);
        all.addAll(trees == null ? List.of() : trees.notes());
        return List.copyOf(all);
    }

    /** Returns a sentence for each index that is damaged. */
    public final synchronized List<String> warnings() {
        return List.copyOf(warnings.values());
    }

    public final long filesSkipped() {
        return skipped.get();
    }

    public final long filesSearched() {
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
}
