package dev.greph.index;

import dev.greph.internal.index.build.CatalogDiff;
import dev.greph.internal.index.format.Catalog;
import dev.greph.internal.index.format.ChecksummedFile;
import dev.greph.internal.index.format.IndexSegment;
import dev.greph.internal.index.format.IndexStore;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;

/** The figures of a catalog and its segments. */
record CatalogStats(
        @Override Path root,
        @Override boolean hasSyntax,
        @Override long files,
        @Override long sourceBytes,
        @Override long textBytes,
        @Override long syntaxBytes,
        @Override Instant written,
        @Override long changedFiles)
        implements IndexStats {
    static IndexStats of(CatalogDiff diff, IndexStore store) {
        Catalog catalog = diff.now;
        Path index = store.indexOf(catalog.root);
        long text = index.resolve(IndexStore.CATALOG).toFile().length();
        long syntax = 0;
        for (IndexSegment segment : catalog.segments) {
            text += ChecksummedFile.storedLength(segment.length());
            syntax += IndexSegment.trees(index, segment.id()).toFile().length();
        }
        return new CatalogStats(
                catalog.root,
                catalog.hasSyntax,
                catalog.fileCount() - catalog.skippedIgnoreFiles.cardinality(),
                Arrays.stream(catalog.sizes).asLongStream().sum(),
                text,
                syntax,
                Instant.ofEpochMilli(catalog.writtenMillis),
                diff.count);
    }
}
