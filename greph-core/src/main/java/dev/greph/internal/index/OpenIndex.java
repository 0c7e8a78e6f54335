package dev.greph.internal.index;

import dev.greph.code.Language;
import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An index's catalog in memory, with its watcher if it has one. Any number of searches may share it. */
final class OpenIndex {
    final Path folder;
    final Catalog catalog;
    final FolderPaths paths;
    final @Nullable Watcher watcher;

    /** Whether some check has found a change. */
    volatile boolean outdated;

    private final int[][] fences;
    private @Nullable Map<Language, BitSet> filesByLanguage;

    /** Opens an index. It gets a watcher if it is told for how long that may trust a check. */
    OpenIndex(Path folder, @Nullable Duration trust) throws IOException {
        this(folder, Store.read(folder), trust);
    }

    OpenIndex(Path folder, Catalog catalog, @Nullable Duration trust) {
        this.folder = folder;
        this.catalog = catalog;
        paths = new FolderPaths(catalog);
        fences = new int[catalog.segments.size()][];
        for (int segment = 0; segment < fences.length; segment++) {
            fences[segment] = Postings.newFences();
        }
        watcher = trust == null ? null : Watcher.start(catalog, paths, folder, trust);
    }

    /** Whether the catalog lists a folder that lies in or below its root. */
    boolean lists(Path real) {
        return folderAt(real) != Catalog.NONE;
    }

    /** Returns the number of such a folder, or {@link Catalog#NONE}. */
    int folderAt(Path real) {
        int listed = 0;
        for (int depth = catalog.root.getNameCount(); depth < real.getNameCount() && listed != Catalog.NONE; depth++) {
            listed = catalog.subfolder(listed, OsStrings.of(real.getName(depth)));
        }
        return listed;
    }

    /** Opens the postings of a segment for one thread. */
    Postings postings(int segment) throws IOException {
        return new Postings(catalog.segments.get(segment), folder, fences[segment]);
    }

    /** Returns the source files of each language that has any. A pattern takes B.JAVA for Java too. */
    synchronized Map<Language, BitSet> filesByLanguage() {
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

    void close() throws IOException {
        if (watcher != null) {
            watcher.close();
        }
    }
}
