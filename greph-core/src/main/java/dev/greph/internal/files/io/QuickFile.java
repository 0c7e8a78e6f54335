package dev.greph.internal.files.io;

import org.jspecify.annotations.Nullable;

/** A file that a walk has found. It can often be read through its open directory, which is quicker than opening its path. */
public interface QuickFile {
    /** Reads the file's start into {@link #quickReader()}, and returns how much; or -1 if it must be opened as usual. */
    int readQuickly();

    /** Opens the file in {@link #quickReader()}, and returns false if it must be opened as usual. */
    boolean openQuickly();

    /** Returns a reader that is lent until the visit ends. */
    DirectoryReader quickReader();

    /** Returns what the file must be opened through, if its walk has a boundary. */
    @Nullable
    Boundary boundary();

    /** Returns what an index knows about the file. */
    @Nullable
    KnownFile known();
}
