package dev.greph.index;

import dev.greph.files.Scope;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.index.BuildControl;
import dev.greph.internal.index.IndexFigures;
import dev.greph.internal.index.OpenIndexes;
import java.nio.file.Path;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Gives the internal classes this package's interfaces, so that they need not know of it. */
final class Published {
    private Published() {}

    static final class Cache extends OpenIndexes implements IndexCache {
        Cache(@Nullable BooleanSupplier busy, Scope within) {
            super(busy, Boundary.of(within));
        }
    }

    private record Stats(
            @Override Path root,
            @Override boolean hasSyntax,
            @Override long files,
            @Override long sourceBytes,
            @Override long textBytes,
            @Override long syntaxBytes,
            @Override Instant written,
            @Override long changedFiles)
            implements IndexStats {}

    static IndexStats stats(IndexFigures figures) {
        return new Stats(
                figures.root(),
                figures.hasSyntax(),
                figures.files(),
                figures.sourceBytes(),
                figures.textBytes(),
                figures.syntaxBytes(),
                figures.written(),
                figures.changedFiles());
    }

    static BuildControl reportingTo(Progress progress) {
        return new BuildControl() {
            @Override
            public void report(long done, long total) {
                progress.report(done, total);
            }
        };
    }
}
