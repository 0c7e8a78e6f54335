package dev.greph.internal.io;

import org.jspecify.annotations.Nullable;

/** What an index knows about a file that has not changed since. */
public interface KnownFile {
    /** Whether the file has no match, and need not be read. */
    boolean isRuledOut();

    long size();

    /** Returns the file's encoded syntax tree, if there is one. */
    byte @Nullable [] storedTree();
}
