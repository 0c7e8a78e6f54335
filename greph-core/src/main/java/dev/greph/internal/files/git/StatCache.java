package dev.greph.internal.files.git;

import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import org.eclipse.jgit.dircache.DirCache;
import org.eclipse.jgit.dircache.DirCacheEntry;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.jspecify.annotations.Nullable;

/** Git's index, used only to know a file's content without reading it. It is thread-safe. */
final class StatCache {
    private final DirCache index;
    private final Instant written;

    private StatCache(DirCache index, Instant written) {
        this.index = index;
        this.written = written;
    }

    /** JGit cannot read a split or a sparse index. Without one, each file is read, and the answer is the same. */
    static StatCache of(Repository repository) {
        try {
            Instant written = Files.getLastModifiedTime(
                            repository.getIndexFile().toPath())
                    .toInstant();
            return new StatCache(DirCache.read(repository.getIndexFile(), repository.getFS()), written);
        } catch (IOException unusable) {
            return new StatCache(DirCache.newInCore(), Instant.MIN);
        }
    }

    /** Whether a file is known to have some content. One that was written as late as the index may have changed unseen. */
    boolean vouchesFor(String path, Path file, ObjectId content) throws IOException {
        DirCacheEntry entry = entryOf(path);
        if (entry == null
                || !content.equals(entry.getObjectId())
                || !entry.getLastModifiedInstant().isBefore(written)) {
            return false;
        }
        // Unpacking an archive can keep a file's size and modification time, but not the time of its last status
        // change.
        boolean isUnix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
        Map<String, Object> now =
                Files.readAttributes(file, isUnix ? "unix:size,lastModifiedTime,ctime" : "size,lastModifiedTime");
        return Long.valueOf(entry.getLength()).equals(now.get("size"))
                && FileTime.from(entry.getLastModifiedInstant()).equals(now.get("lastModifiedTime"))
                && (!(now.get("ctime") instanceof FileTime changed) || changed.toMillis() == entry.getCreationTime());
    }

    /** Whether a sparse checkout leaves a file out of the work tree. */
    boolean isLeftOut(String path) {
        DirCacheEntry entry = entryOf(path);
        return entry != null && entry.isSkipWorkTree();
    }

    private @Nullable DirCacheEntry entryOf(String path) {
        byte[] bytes = OsStrings.encode(path);
        int position = index.findEntry(bytes, bytes.length);
        return position < 0 ? null : index.getEntry(position);
    }
}
