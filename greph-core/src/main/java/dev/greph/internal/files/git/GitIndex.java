package dev.greph.internal.files.git;

import com.googlecode.javaewah.EWAHCompressedBitmap;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.bytes.OsStrings;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.DateTimeException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.jgit.lib.Constants;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.jspecify.annotations.Nullable;

/**
 * Git's index, in the format of gitformat-index(5). It tells the submodules, what a sparse checkout leaves out, and which
 * files need not be read. JGit's own reader refuses a split or a sparse index. An index is immutable.
 */
final class GitIndex {
    private static final int SIGNATURE = 0x44495243; // "DIRC"
    private static final int SPLIT_EXTENSION = 0x6C696E6B; // "link"
    private static final int HAS_EXTENDED_FLAGS = 0x4000;
    private static final int SKIP_WORK_TREE = 0x4000;

    private final Map<String, Staged> byPath = new HashMap<>();
    private final Instant written;

    /** One entry. In a sparse index, a directory that is left out has one for all its files, with a path that ends in a slash. */
    private record Staged(
            String path, Instant ctime, Instant mtime, int mode, int size, ObjectId id, boolean skipsWorkTree) {
        Staged at(String otherPath) {
            return new Staged(otherPath, ctime, mtime, mode, size, id, skipsWorkTree);
        }
    }

    private GitIndex(List<Staged> entries, Instant written) {
        entries.forEach(entry -> byPath.put(entry.path, entry));
        this.written = written;
    }

    /** Reads a checkout's index. As in git, one that does not exist is empty. */
    static GitIndex of(Checkout checkout) throws IOException {
        Path file = checkout.indexFile();
        Instant written;
        try {
            written = Files.getLastModifiedTime(file).toInstant();
        } catch (NoSuchFileException e) {
            return new GitIndex(List.of(), Instant.MIN);
        }
        try {
            return new GitIndex(read(file, checkout.gitDir()), written);
        } catch (BufferUnderflowException
                | IndexOutOfBoundsException
                | IllegalArgumentException
                | DateTimeException e) {
            throw new IOException("the index " + file + " is damaged", e);
        }
    }

    /** Reads the entries of a file, and those of its shared index in a directory, unless that is null. */
    private static List<Staged> read(Path file, @Nullable Path gitDir) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(Files.readAllBytes(file));
        int version = bytes.getInt() == SIGNATURE ? bytes.getInt() : 0;
        if (version < 2 || version > 4) {
            throw new IOException("the index " + file + " is not of version 2, 3 or 4");
        }
        List<Staged> entries = readEntries(bytes, version);
        // Extensions follow, each with a name and a length, and then a checksum.
        while (bytes.remaining() > Constants.OBJECT_ID_LENGTH) {
            int name = bytes.getInt();
            ByteBuffer extension = bytes.slice(bytes.position() + Integer.BYTES, bytes.getInt());
            if (name == SPLIT_EXTENSION && gitDir != null) {
                return mergeWithShared(entries, extension, gitDir);
            }
            bytes.position(bytes.position() + extension.remaining());
        }
        return entries;
    }

    private static List<Staged> readEntries(ByteBuffer bytes, int version) {
        List<Staged> entries = new ArrayList<>();
        byte[] path = {};
        for (int left = bytes.getInt(); left > 0; left--) {
            Interrupts.check();
            int start = bytes.position();
            Instant ctime = readTime(bytes);
            Instant mtime = readTime(bytes);
            // The device and the inode lie before the mode, and the owner and the group after it.
            int mode = bytes.getInt(start + 24);
            int size = bytes.position(start + 36).getInt();
            ObjectId id = readId(bytes);
            int extendedFlags = (bytes.getShort() & HAS_EXTENDED_FLAGS) == 0 ? 0 : bytes.getShort();
            // Version 4 stores how much to cut from the end of the previous path, and then only what follows.
            path = readPath(bytes, path, version == 4 ? path.length - readVarint(bytes) : 0);
            if (version < 4) {
                bytes.position(start + ((bytes.position() - start + 7) & ~7));
            }
            entries.add(new Staged(
                    OsStrings.decode(path), ctime, mtime, mode, size, id, (extendedFlags & SKIP_WORK_TREE) != 0));
        }
        return entries;
    }

    private static Instant readTime(ByteBuffer bytes) {
        return Instant.ofEpochSecond(Integer.toUnsignedLong(bytes.getInt()), bytes.getInt());
    }

    private static ObjectId readId(ByteBuffer bytes) {
        byte[] raw = new byte[Constants.OBJECT_ID_LENGTH];
        bytes.get(raw);
        return ObjectId.fromRaw(raw);
    }

    private static int readVarint(ByteBuffer bytes) {
        int value = -1;
        byte next;
        do {
            next = bytes.get();
            value = ((value + 1) << 7) | (next & 0x7F);
        } while (next < 0);
        return value;
    }

    private static byte[] readPath(ByteBuffer bytes, byte[] previous, int kept) {
        int length = 0;
        while (bytes.get(bytes.position() + length) != 0) {
            length++;
        }
        byte[] path = Arrays.copyOfRange(previous, 0, kept + length);
        bytes.get(path, kept, length).get();
        return path;
    }

    /** A split index names a shared one, and marks which of its entries are deleted or replaced. Replacements come first. */
    private static List<Staged> mergeWithShared(List<Staged> own, ByteBuffer link, Path gitDir) throws IOException {
        ObjectId sharedId = readId(link);
        if (sharedId.equals(ObjectId.zeroId())) {
            return own;
        }
        List<Staged> shared = read(gitDir.resolve("sharedindex." + sharedId.name()), null);
        var deleted = new EWAHCompressedBitmap();
        var replaced = new EWAHCompressedBitmap();
        if (link.hasRemaining()) {
            var bitmaps = new DataInputStream(
                    new ByteArrayInputStream(link.array(), link.arrayOffset() + link.position(), link.remaining()));
            deleted.deserialize(bitmaps);
            replaced.deserialize(bitmaps);
        }
        int used = 0;
        for (int position : replaced) {
            shared.set(position, own.get(used++).at(shared.get(position).path));
        }
        List<Staged> merged = new ArrayList<>();
        int from = 0;
        for (int position : deleted) {
            merged.addAll(shared.subList(from, position));
            from = position + 1;
        }
        merged.addAll(shared.subList(from, shared.size()));
        merged.addAll(own.subList(used, own.size()));
        return merged;
    }

    /**
     * Whether a file's size and timestamps prove that it has the given content. A file as new as the index proves
     * nothing, since it may have changed within the same clock tick.
     */
    boolean provesContent(String path, Path file, ObjectId content) throws IOException {
        Staged entry = byPath.get(path);
        if (entry == null || !content.equals(entry.id) || !entry.mtime.isBefore(written)) {
            return false;
        }
        // Unpacking an archive can keep a file's size and modification time, but not its ctime.
        boolean isUnix = file.getFileSystem().supportedFileAttributeViews().contains("unix");
        Map<String, Object> now =
                Files.readAttributes(file, isUnix ? "unix:size,lastModifiedTime,ctime" : "size,lastModifiedTime");
        return Long.valueOf(Integer.toUnsignedLong(entry.size)).equals(now.get("size"))
                && FileTime.from(entry.mtime).equals(now.get("lastModifiedTime"))
                && (!isUnix || FileTime.from(entry.ctime).equals(now.get("ctime")));
    }

    /** Whether a sparse checkout leaves a file out of the work tree, so that its absence is no deletion. */
    boolean isLeftOut(String path) {
        Staged entry = byPath.get(path);
        for (int slash = path.indexOf('/'); entry == null && slash >= 0; slash = path.indexOf('/', slash + 1)) {
            entry = byPath.get(path.substring(0, slash + 1));
        }
        return entry != null && entry.skipsWorkTree;
    }

    /** Returns the commit that is staged for a submodule, or null if the path is not one. */
    @Nullable
    ObjectId submoduleCommit(String path) {
        Staged entry = byPath.get(path);
        return entry != null && FileMode.GITLINK.equals(entry.mode) ? entry.id : null;
    }
}
