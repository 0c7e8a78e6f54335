package dev.greph.internal.index.format;

import dev.greph.internal.bytes.OsStrings;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** The paths of a catalog's directories, each made when it is first needed. */
public final class CatalogPaths {
    public final int[] parents;

    private final Catalog catalog;
    private final AtomicReferenceArray<@Nullable Path> paths;

    public CatalogPaths(Catalog catalog) {
        this.catalog = catalog;
        parents = catalog.parents();
        paths = new AtomicReferenceArray<>(parents.length);
        paths.set(0, catalog.root);
    }

    public Path of(int directory) {
        Path path = paths.get(directory);
        if (path == null) {
            path = of(parents[directory]).resolve(OsStrings.toPath(catalog.directoryName(directory)));
            paths.set(directory, path);
        }
        return path;
    }

    public Path ofFile(int file) {
        return of(directoryOf(file)).resolve(OsStrings.toPath(catalog.fileName(file)));
    }

    public int directoryOf(int file) {
        // Empty directories share their first file with the next one, so this wants the last that starts early enough.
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
