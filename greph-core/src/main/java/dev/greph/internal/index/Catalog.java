package dev.greph.internal.index;

import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The folders and files of an indexed tree, as arrays that do not change once it is complete. Folders are numbered in
 * pre-order and files folder by folder, so what lies below a folder is one range of each.
 */
final class Catalog {
    static final int NONE = -1;

    Path root = Path.of("/");
    boolean hasSyntax;
    long writtenMillis;
    List<Segment> segments = List.of();

    /** The names of the files and then of the folders, each ended by NUL, and where each starts. */
    byte[] names = {};

    int[] nameStarts = {0};

    // For each folder. The last of firstFiles is the count of files.
    int[] afters = {};
    int[] firstFiles = {0};
    long[] folderStamps = {};

    /** Folders with something that is not in the index: an ignored name, a device, or a fault to report. */
    BitSet partialFolders = new BitSet();

    /** Folders with a symbolic link. */
    BitSet linkingFolders = new BitSet();

    // For each file.
    long[] stamps = {};
    int[] sizes = {};
    int[] fileSegments = {};
    long[] treeOffsets = {};

    /** Files without postings: binary, UTF-16, too large or unreadable. */
    BitSet unindexedFiles = new BitSet();

    /** Files that start with a byte order mark or are not UTF-8, on which a command may remark even without a match. */
    BitSet oddFiles = new BitSet();

    private final Map<Integer, int[]> tables = new ConcurrentHashMap<>();

    int fileCount() {
        return stamps.length;
    }

    int folderCount() {
        return afters.length;
    }

    byte[] nameBytes(int file) {
        return Arrays.copyOfRange(names, nameStarts[file], nameStarts[file + 1] - 1);
    }

    String fileName(int file) {
        return OsStrings.decode(nameBytes(file));
    }

    String folderName(int folder) {
        return fileName(fileCount() + folder);
    }

    /** Returns the file that has a name in a folder, or {@link #NONE}. */
    int file(int folder, String name) {
        int found = find(folder, name);
        return found < fileCount() ? found : NONE;
    }

    /** Returns the subfolder that has a name, or {@link #NONE}. */
    int subfolder(int folder, String name) {
        int found = find(folder, name);
        return found >= fileCount() ? found - fileCount() : NONE;
    }

    /** Returns the number of a name in {@link #names}, or {@link #NONE}. */
    private int find(int folder, String name) {
        byte[] wanted = OsStrings.encode(name);
        int[] table = table(folder);
        int mask = table.length - 1;
        for (int slot = hash(wanted, 0, wanted.length) & mask; table[slot] != 0; slot = (slot + 1) & mask) {
            int found = table[slot] - 1;
            if (Arrays.equals(names, nameStarts[found], nameStarts[found + 1] - 1, wanted, 0, wanted.length)) {
                return found;
            }
        }
        return NONE;
    }

    /** Returns a folder's hash table, which holds each name's number plus one. A map would take ten times the memory. */
    private int[] table(int folder) {
        int[] table = tables.get(folder);
        if (table == null) {
            int count = firstFiles[folder + 1] - firstFiles[folder];
            for (int child = folder + 1; child < afters[folder]; child = afters[child]) {
                count++;
            }
            table = new int[Integer.highestOneBit(count | 1) * 4];
            for (int file = firstFiles[folder]; file < firstFiles[folder + 1]; file++) {
                enter(file, table);
            }
            for (int child = folder + 1; child < afters[folder]; child = afters[child]) {
                enter(fileCount() + child, table);
            }
            tables.put(folder, table);
        }
        return table;
    }

    private void enter(int name, int[] table) {
        int slot = hash(names, nameStarts[name], nameStarts[name + 1] - 1) & (table.length - 1);
        while (table[slot] != 0) {
            slot = (slot + 1) & (table.length - 1);
        }
        table[slot] = name + 1;
    }

    private static int hash(byte[] bytes, int from, int to) {
        int hash = 0;
        for (int at = from; at < to; at++) {
            hash = (hash + bytes[at]) * 0x9E37_79B1;
        }
        return hash ^ hash >>> 16;
    }

    boolean hasTree(int file) {
        return treeOffsets[file] != NONE && fileSegments[file] != NONE;
    }

    byte[] readTree(int file, Path index) throws IOException {
        return TreeFile.read(
                Segment.trees(index, segments.get(fileSegments[file]).id()), treeOffsets[file]);
    }

    int[] parents() {
        var parents = new int[folderCount()];
        parents[0] = NONE;
        for (int folder = 0; folder < folderCount(); folder++) {
            for (int child = folder + 1; child < afters[folder]; child = afters[child]) {
                parents[child] = folder;
            }
        }
        return parents;
    }
}
