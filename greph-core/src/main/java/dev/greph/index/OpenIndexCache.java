package dev.greph.index;

import dev.greph.files.Scope;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.index.cache.OpenIndexes;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Gives the internal cache its public interface, so that the internal packages need not depend on this one. */
final class OpenIndexCache extends OpenIndexes implements IndexCache {
    OpenIndexCache(@Nullable BooleanSupplier busy, Scope within) {
        super(busy, Boundary.of(within));
    }
}
