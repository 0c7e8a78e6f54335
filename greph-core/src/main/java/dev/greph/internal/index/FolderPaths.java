package dev.greph.internal.index;

import dev.greph.internal.bytes.OsStrings;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** The paths of a catalog's folders, each made when it is first needed. */
final class FolderPaths {
    final int[] parents;

    private final Catalog catalog;
    private final AtomicReferenceArray<@Nullable Path> paths;

    FolderPaths(Catalog catalog) {
        this.catalog = catalog;
        parents = catalog.parents();
        paths = new AtomicReferenceArray<>(parents.length);
        paths.set(0, catalog.root);
    }

    Path of(int folder) {
        Path path = paths.get(folder);
        if (path == null) {
            path = of(parents[folder]).resolve(OsStrings.toPath(catalog.folderName(folder)));
            paths.set(folder, path);
        }
        return path;
    }

    Path ofFile(int file) {
        return of(folderOf(file)).resolve(OsStrings.toPath(catalog.fileName(file)));
    }

    int folderOf(int file) {
        // Empty folders share their first file with the next one, so this wants the last that starts early enough.
        int low = 0;
        int high = parents.length - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (catalog.firstFiles[middle] <= file) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
