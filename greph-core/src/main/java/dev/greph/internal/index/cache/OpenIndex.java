package dev.greph.internal.index.cache;

import dev.greph.code.Language;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.CatalogPaths;
import dev.greph.internal.index.format.Postings;
import dev.greph.internal.index.watch.TreeWatcher;
import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An index's catalog in memory. Any number of searches may share it. */
public final class OpenIndex {
    public final Path directory;
    public final Catalog catalog;
    public final CatalogPaths paths;

    /** Null unless the index is kept open between searches. */
    final @Nullable IndexMonitor monitor;

    private final int[][] fences;
    private @Nullable Map<Language, BitSet> filesByLanguage;

    /** Opens an index for one search. */
    public OpenIndex(Path directory, Catalog catalog) {
        this(directory, catalog, null);
    }

    OpenIndex(Path directory, Catalog catalog, @Nullable IndexMonitor monitor) {
        this.directory = directory;
        this.catalog = catalog;
        this.monitor = monitor;
        paths = new CatalogPaths(catalog);
        fences = new int[catalog.segments.size()][];
        for (int segment = 0; segment < fences.length; segment++) {
            fences[segment] = Postings.newFences();
        }
    }

    public @Nullable TreeWatcher watcher() {
        return monitor == null ? null : monitor.watcher();
    }

    /** Notes that a search has found the index out of date. */
    public void noteOutdated() {
        if (monitor != null) {
            monitor.noteOutdated();
        }
    }

    /** Whether the catalog lists a directory that lies in or below its root. */
    boolean lists(Path real) {
        return directoryAt(real) != Catalog.NONE;
    }

    /** Returns the number of a directory that lies in or below the root, or {@link Catalog#NONE}. */
    public int directoryAt(Path real) {
        int listed = 0;
        for (int depth = catalog.root.getNameCount(); depth < real.getNameCount() && listed != Catalog.NONE; depth++) {
            listed = catalog.subdirectory(listed, OsStrings.of(real.getName(depth)));
        }
        return listed;
    }

    /** Opens the postings of a segment for one thread. */
    public Postings postings(int segment) throws IOException {
        return new Postings(catalog.segments.get(segment), directory, fences[segment]);
    }

    /** Returns the source files of each language that has any. An extension in capitals counts too, as it does for a pattern. */
    public synchronized Map<Language, BitSet> filesByLanguage() {
        if (filesByLanguage == null) {
            filesByLanguage = new EnumMap<>(Language.class);
            for (int file = 0; file < catalog.fileCount(); file++) {
                String name = catalog.fileName(file);
                Language language = Language.ofFile(name)
                        .or(() -> Language.ofFile(name.toLowerCase(Locale.ROOT)))
                        .orElse(null);
                if (language != null) {
                    filesByLanguage
                            .computeIfAbsent(language, first -> new BitSet())
                            .set(file);
                }
            }
        }
        return filesByLanguage;
    }
}
