package dev.greph.internal.index.cache;

import dev.greph.internal.files.walk.DefaultFilter;
import java.io.IOException;
import java.nio.file.Path;

/** Adds the syntax trees that one search parses to a project's cache, if a default search would read their files. */
public record TreeCacheWriter(TreeCache cache, DiskBudget budget, long maxSize, DefaultFilter filter) {

    /** Whether a file's tree may be stored. One that a search has reached through a link may not, wherever that leads. */
    public boolean accepts(Path source) {
        try {
            return cache.size() < maxSize
                    && filter.reaches(source, false)
                    && source.toRealPath().equals(source);
        } catch (IOException gone) {
            return false;
        }
    }

    /** Stores the tree of a file that it accepts. */
    public void add(Path source, byte[] tree) {
        cache.add(source, tree, budget);
    }
}
