package dev.greph.internal.index.build;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.io.DirectoryReader;
import dev.greph.internal.files.io.Mounts;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes sure that every later write to a file changes its stamp.
 *
 * <p>A write through a memory mapping updates a file's times only when it makes a clean page dirty. So a file that some process
 * has mapped, in whatever container and as whatever user, could change unnoticed after it is indexed. Syncing the file makes its
 * pages clean again.
 */
final class MappedWriteBarrier {
    /** The longest that a page is taken to stay dirty. The kernel cleans it within 35 seconds, or 10 minutes in laptop mode. */
    private static final Duration MAX_DIRTY_AGE = Duration.ofMinutes(15);

    private final @Nullable Boundary boundary;
    private final boolean inMemory;
    private final boolean revealsWriters;

    /** Takes the real path of a tree that has no other mounts in it. */
    MappedWriteBarrier(Path root, @Nullable Boundary boundary) {
        this.boundary = boundary;
        Mounts mounts = Mounts.current();
        inMemory = mounts.isInMemory(root);
        revealsWriters = mounts.revealsWriters(root);
    }

    /** Protects a file that has been stamped and is about to be read. Returns false if its file system cannot do that. */
    boolean protect(Path file) throws IOException {
        if (!inMemory && mayHaveDirtyPages(file) && !hasNoWriter(file)) {
            try (FileChannel channel =
                    boundary == null ? FileChannel.open(file) : boundary.open(file, StandardOpenOption.READ)) {
                channel.force(false);
            }
        }
        return !inMemory;
    }

    private static boolean mayHaveDirtyPages(Path file) throws IOException {
        var changed = (FileTime) Files.getAttribute(file, "unix:ctime");
        return changed.toMillis() > System.currentTimeMillis() - MAX_DIRTY_AGE.toMillis();
    }

    /** Whether the kernel says that nobody has the file open for writing. That takes microseconds; a sync waits for the disk. */
    private boolean hasNoWriter(Path file) {
        try (DirectoryReader reader = revealsWriters ? DirectoryReader.acquire() : null) {
            if (reader == null) {
                return false;
            }
            reader.keepWithin(boundary);
            return reader.hasNoWriter(Objects.requireNonNull(file.getParent()), OsStrings.bytes(file.getFileName()));
        }
    }
}
