package dev.greph.internal.io;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What an index knows about a file that has not changed since. */
public interface KnownFile {
    /** Whole lines, from one offset up to another. */
    record Excerpt(int start, int end, int linesBefore) {}

    /** Whether the file has no match, and need not be read. */
    boolean isRuledOut();

    long size();

    /** Returns the only runs of lines that may have a match, in order; or none, if that is not known. */
    List<Excerpt> excerpts();

    /** Returns the file's encoded syntax tree, if there is one. */
    byte @Nullable [] storedTree();
}
