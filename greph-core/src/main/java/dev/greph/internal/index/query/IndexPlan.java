package dev.greph.internal.index.query;

import dev.greph.code.Language;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.KnownFile;
import dev.greph.internal.files.io.Stamps;
import dev.greph.internal.files.io.WorkerGroup;
import dev.greph.internal.files.walk.WalkGuide;
import dev.greph.internal.index.cache.AutoIndexer;
import dev.greph.internal.index.cache.OpenIndex;
import dev.greph.internal.index.cache.OpenIndexes;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.CatalogFormat;
import dev.greph.internal.index.format.CorruptIndexException;
import dev.greph.internal.index.format.IndexStore;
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
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What the indexes of a store do for one search. */
public class IndexPlan implements WalkGuide {
    /** When more of the files than this may match, checking the others saves less than it costs. */
    private static final double MAX_USEFUL_SHARE = 0.7;

    /**
     * rg warns if it searched no file at all, and the first file may be its own output. So two files are visited, even if they are
     * ruled out, before any are omitted.
     */
    private static final int VISITS_BEFORE_OMITTING = 2;

    /** The size of a catalog per file, measured on the Linux sources. It gives a rough count before a catalog is read. */
    private static final int CATALOG_BYTES_PER_FILE = 70;

    private static final AtomicLong PLANS_MADE = new AtomicLong();

    final Purpose purpose;
    final AtomicLong skipped = new AtomicLong();

    private final IndexStore store;
    private final @Nullable OpenIndexes cache;
    private final @Nullable AutoIndexer autoIndexer;
    private final @Nullable CachedTrees trees;
    private final long number = PLANS_MADE.incrementAndGet();
    private final boolean byLine;
    private final Map<String, String> environment;
    private final Supplier<Requirement> requirement;
    private final AtomicLong visited = new AtomicLong();
    private final AtomicLong searched = new AtomicLong();
    private final Map<Path, FreshnessCheck> opened = new HashMap<>();
    private final Map<Path, String> warnings = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();
    private volatile @Nullable Function<Language, Requirement> byLanguage;
    private volatile @Nullable Set<String> names;

    /** What a search wants of the files that have no match. */
    public enum Purpose {
        /** The search ignores them. */
        MATCHING_TEXT,
        /** The search reports each, as {@code --files-without-match} does. */
        ALL_TEXT,
        /** The search ignores them, and needs the syntax trees of the others. */
        CODE
    }

    /**
     * Makes a plan.
     *
     * @param byLine whether a single line must meet the requirement
     * @param requirement the literals that a match needs. They are worked out only once there is an index to ask.
     * @param environment the search's variables, which locate the home directory and git's global ignore file
     */
    public IndexPlan(
            IndexStore store,
            @Nullable OpenIndexes cache,
            Purpose purpose,
            boolean byLine,
            Supplier<Requirement> requirement,
            Map<String, String> environment) {
        this.environment = environment;
        this.byLine = byLine;
        this.store = store;
        this.cache = cache;
        this.purpose = purpose;
        this.requirement = requirement;
        autoIndexer = cache == null ? null : cache.autoIndexer;
        trees = purpose == Purpose.CODE ? new CachedTrees(store, autoIndexer, environment) : null;
    }

    /** Holds each source file to the requirement of its language, in place of the one for all files. */
    public final void requireByLanguage(Function<Language, Requirement> requirements) {
        byLanguage = requirements;
    }

    @Override
    public final @Nullable Directory root(Path directory) {
        if (!Stamps.areKeptBy(directory.getFileSystem())
                || (names().isEmpty() && autoIndexer == null && trees == null)) {
            return null;
        }
        Path real;
        try {
            real = directory.toRealPath();
        } catch (IOException forTheWalkToReport) {
            return null;
        }
        if (autoIndexer != null) {
            autoIndexer.noteSearch(store, real, number, environment);
        }
        Directory guide = names().isEmpty() ? null : guideToRoot(real);
        return trees == null ? guide : trees.around(real, guide);
    }

    @Override
    public final @Nullable KnownFile rootFile(Path file) {
        if (trees == null || !Stamps.areKeptBy(file.getFileSystem())) {
            return null;
        }
        try {
            Path real = file.toRealPath();
            if (autoIndexer != null) {
                autoIndexer.noteSearch(store, real, number, environment);
            }
            return trees.of(real);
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

    private Directory guideToRoot(Path real) {
        for (Path above = real; above != null; above = above.getParent()) {
            Directory guide = above.equals(real) ? guideInWhole(real) : guideIn(above, real);
            if (guide != null) {
                return guide;
            }
        }
        return new Outside(real);
    }

    /** Returns the guide to a directory that the index above it, if any, does not list. */
    final Directory guideTo(Path directory) {
        Directory guide = guideIn(directory, directory);
        return guide == null ? new Outside(directory) : guide;
    }

    /** Opens the index of a root. In a new JVM, linking the system calls takes as long, so another thread does that meanwhile. */
    private @Nullable Directory guideInWhole(Path root) {
        File catalog = store.indexOf(root).resolve(IndexStore.CATALOG).toFile();
        if (cache == null && DirectoryReader.wouldLinkFor(catalog.length() / CATALOG_BYTES_PER_FILE)) {
            var linker = new Thread(DirectoryReader::link, "greph-link");
            linker.start();
            try {
                return guideIn(root, root);
            } finally {
                WorkerGroup.awaitEnd(List.of(linker));
            }
        }
        return guideIn(root, root);
    }

    /** Returns the guide to a directory in the index of a root, or null if there is none that helps. */
    private @Nullable Directory guideIn(Path root, Path directory) {
        if (!names().contains(IndexStore.nameFor(root))) {
            return null;
        }
        try {
            return cover(root, directory);
        } catch (IOException e) {
            warn(root, store.indexOf(root), e);
            return null;
        }
    }

    private synchronized @Nullable Directory cover(Path root, Path directory) throws IOException {
        Requirement required = requirement.get();
        Function<Language, Requirement> languages = byLanguage;
        boolean narrows = TrigramQuery.canNarrow(required);
        String tooShort = "the pattern requires no three characters in a row, or too many literals";
        if (warnings.containsKey(root) || (!narrows && purpose != Purpose.CODE && cache == null)) {
            return warnings.containsKey(root) ? null : declined(root, tooShort);
        }
        FreshnessCheck freshness = open(root);
        OpenIndex index = freshness.index;
        Catalog catalog = index.catalog;
        if (!catalog.root.equals(root)) {
            return declined(root, "it is of another directory");
        } else if (catalog.version < CatalogFormat.VERSION && IndexStore.isAutomatic(index.directory)) {
            store.discardVersionOne();
            return null;
        }
        int top = index.directoryAt(directory);
        if (top == Catalog.NONE) {
            return null;
        }
        narrows = narrows || (cache != null && TrigramQuery.canNarrowBroadly(required, catalog));
        Candidates candidates = languages != null
                ? TrigramQuery.candidatesByLanguage(languages, index, top)
                : narrows ? TrigramQuery.candidates(required, byLine, index, top) : null;
        boolean hasTrees = purpose == Purpose.CODE && catalog.hasSyntax;
        int first = catalog.firstFiles[top];
        int end = catalog.firstFiles[catalog.subtreeEnds[top]];
        // Ruling a file out costs nothing once a watcher has proved it unchanged,
        // and a parse saved is worth many checks.
        boolean cheap = purpose == Purpose.CODE || freshness.uncheckedFiles(top) <= (end - first) / 10;
        if (hasTrees
                || (candidates != null
                        && (cheap
                                || candidates.files.get(first, end).cardinality()
                                        <= MAX_USEFUL_SHARE * (end - first)))) {
            notes.add("using the index of " + OsStrings.of(root) + (hasTrees ? " and its syntax trees" : "")
                    + (index.watcher() == null ? ", checking each file" : ", with a watcher"));
            DirectoryReader.noteEntries(freshness.uncheckedFiles(top));
            return new IndexGuide(this, freshness, candidates, true).top(top);
        }
        declined(root, narrows || purpose == Purpose.CODE ? "most files may match" : tooShort);
        // The catalog still saves listing the directories that the watcher has proved unchanged.
        return index.watcher() == null ? null : new IndexGuide(this, freshness, null, false).top(top);
    }

    private FreshnessCheck open(Path root) throws IOException {
        FreshnessCheck freshness = opened.get(root);
        if (freshness == null) {
            Path directory = store.indexOf(root);
            freshness = new FreshnessCheck(
                    cache == null
                            ? new OpenIndex(directory, IndexStore.read(directory))
                            : cache.open(directory, environment));
            opened.put(root, freshness);
        }
        return freshness;
    }

    private @Nullable Directory declined(Path root, String reason) {
        notes.add("not using the index of " + OsStrings.of(root) + ": " + reason);
        return null;
    }

    final synchronized void warn(Path root, Path directory, IOException failure) {
        Interrupts.check();
        if (warnings.containsKey(root)
                || (failure instanceof NoSuchFileException gone && !IndexStore.misses(directory, gone))) {
            return;
        } else if (autoIndexer != null) {
            autoIndexer.noteDamage(store, root, environment);
        }
        // An index that nobody asked for must not add to what a command prints.
        if (!IndexStore.isAutomatic(directory)) {
            warnings.put(root, CorruptIndexException.advice(root, failure));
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

    /** A directory that no index in use knows, though one below it may be a root. */
    private final class Outside implements Directory {
        private final Path path;

        Outside(Path path) {
            this.path = path;
        }

        @Override
        public Directory subdirectory(String name, Filtering filtering) {
            return guideTo(path.resolve(OsStrings.toPath(name)));
        }
    }
}
