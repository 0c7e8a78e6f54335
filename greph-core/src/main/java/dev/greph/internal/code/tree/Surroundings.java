package dev.greph.internal.code.tree;

import dev.greph.code.SourceLanguage;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a run knows about the other files around a source. A language whose names depend on those files defines its own kind,
 * and finds it on the source's tree.
 */
public interface Surroundings {
    /** Finds out about the files around each source, for one run. */
    interface Finder extends AutoCloseable {
        /** Returns null if the source's language needs no other file. The file is null for text that lies in none. */
        @Nullable
        Surroundings around(SourceLanguage language, @Nullable Path file);

        @Override
        void close();
    }
}
