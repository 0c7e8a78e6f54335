package dev.greph.internal.index;

import dev.greph.files.OsStrings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** An index's catalog in memory, with its watcher if it has one. Any number of searches may share it. */
final class OpenIndex {
    final Path folder;
    final Catalog catalog;
    final FolderPaths paths;
    final @Nullable Watcher watcher;

    /** Whether some check has found a change. */
    volatile boolean outdated;

    /** Opens an index. It gets a watcher if it is told for how long that may trust a check. */
    OpenIndex(Path folder, @Nullable Duration trust) throws IOException {
        this.folder = folder;
        catalog = Store.read(folder);
        paths = new FolderPaths(catalog);
        watcher = trust == null ? null : Watcher.start(catalog, paths, folder, trust);
    }

    /** Whether the catalog lists a folder that lies in or below its root. */
    boolean lists(Path real) {
        int listed = 0;
        for (int depth = catalog.root.getNameCount(); depth < real.getNameCount() && listed != Catalog.NONE; depth++) {
            listed = catalog.subfolder(listed, OsStrings.of(real.getName(depth)));
        }
        return listed != Catalog.NONE;
    }

    void close() throws IOException {
        if (watcher != null) {
            watcher.close();
        }
    }
}
