package dev.greph.internal.files.archive;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** The regular files of one archive, in order. Directories, links and devices are left out. */
interface ArchiveEntries extends Closeable {
    /** A file's path, and the size that the archive claims for it or -1. */
    record Entry(String path, long size) {}

    /** Moves to the next file, or returns null at the end. After a failure, it goes on with what can still be read. */
    @Nullable
    Entry next() throws IOException;

    /** Opens the current file. */
    InputStream open() throws IOException;

    /** Whether a file that is not read must still be decompressed to reach the next. */
    boolean isSequential();
}
