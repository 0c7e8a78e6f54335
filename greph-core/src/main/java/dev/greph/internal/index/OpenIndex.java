package dev.greph.internal.index;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** An index's catalog in memory, with its watcher if it has one. Any number of searches may share it. */
final class OpenIndex {
    final Path folder;
    final Catalog catalog;
    final FolderPaths paths;
    final @Nullable Watcher watcher;

    OpenIndex(Path folder, boolean watched) throws IOException {
        this.folder = folder;
        catalog = Store.read(folder);
        paths = new FolderPaths(catalog);
        watcher = watched ? Watcher.start(catalog, paths, folder) : null;
    }
}
