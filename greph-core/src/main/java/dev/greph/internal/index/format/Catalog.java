package dev.greph.internal.index.format;

import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The directories and files of an indexed tree, as arrays that do not change once it is complete. Directories are numbered in
 * pre-order and files directory by directory, so what lies below a directory is one range of each.
 */
public final class Catalog {
    public static final int NONE = -1;

    public int version = CatalogFormat.VERSION;

    /** The {@code Credentials.HASH} of the process that read the files, or 0 if the format did not record it. */
    public long credentials;

    public Path root = Path.of("/");
    public boolean hasSyntax;
    public long writtenMillis;
    public List<IndexSegment> segments = List.of();

    /** The names of the files and then of the directories, each ended by NUL, and where each starts. */
    public byte[] names = {};

    public int[] nameStarts = {0};

    // For each directory: the number after its last descendant, its first file, and its stamp.
    // firstFiles has one more item, the count of files.
    public int[] subtreeEnds = {};
    public int[] firstFiles = {0};
    public long[] directoryStamps = {};

    /** For each directory, a hash of the ignore rules under which it was listed. */
    public long[] ruleHashes = {};

    public OmittedEntries omitted = new OmittedEntries();

    // For each file.
    public long[] stamps = {};
    public int[] sizes = {};
    public int[] fileSegments = {};
    public long[] treeOffsets = {};

    /** Files without postings: binary, UTF-16, too large or unreadable. */
    public BitSet unindexedFiles = new BitSet();

    /** Files that start with a byte order mark or are not UTF-8, about which a command may warn even without a match. */
    public BitSet irregularEncodings = new BitSet();

    /** Ignore files that a default search skips. They have no postings, and are listed only so that a change to one is noticed. */
    public BitSet skippedIgnoreFiles = new BitSet();

    private final Map<Integer, int[]> tables = new ConcurrentHashMap<>();

    public int fileCount() {
        return stamps.length;
    }

    public int directoryCount() {
        return subtreeEnds.length;
    }

    public byte[] nameBytes(int file) {
        return Arrays.copyOfRange(names, nameStarts[file], nameStarts[file + 1] - 1);
    }

    public String fileName(int file) {
        return OsStrings.decode(nameBytes(file));
    }

    public String directoryName(int directory) {
        return fileName(fileCount() + directory);
    }

    /** Returns the file that has a name in a directory, or {@link #NONE}. */
    public int file(int directory, String name) {
        int found = find(directory, name);
        return found < fileCount() ? found : NONE;
    }

    /** Returns the subdirectory that has a name, or {@link #NONE}. */
    public int subdirectory(int directory, String name) {
        int found = find(directory, name);
        return found >= fileCount() ? found - fileCount() : NONE;
    }

    /** Returns the number of a name in {@link #names}, or {@link #NONE}. */
    private int find(int directory, String name) {
        byte[] wanted = OsStrings.encode(name);
        int[] table = table(directory);
        int mask = table.length - 1;
        for (int slot = hash(wanted, 0, wanted.length) & mask; table[slot] != 0; slot = (slot + 1) & mask) {
            int found = table[slot] - 1;
            if (Arrays.equals(names, nameStarts[found], nameStarts[found + 1] - 1, wanted, 0, wanted.length)) {
                return found;
            }
        }
        return NONE;
    }

    /** Returns a directory's hash table, which holds each name's number plus one. A map would take ten times the memory. */
    private int[] table(int directory) {
        int[] table = tables.get(directory);
        if (table == null) {
            int count = firstFiles[directory + 1] - firstFiles[directory];
            for (int child = directory + 1; child < subtreeEnds[directory]; child = subtreeEnds[child]) {
                count++;
            }
            table = new int[Integer.highestOneBit(count | 1) * 4];
            for (int file = firstFiles[directory]; file < firstFiles[directory + 1]; file++) {
                enter(file, table);
            }
            for (int child = directory + 1; child < subtreeEnds[directory]; child = subtreeEnds[child]) {
                enter(fileCount() + child, table);
            }
            tables.put(directory, table);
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

    public boolean hasTree(int file) {
        return treeOffsets[file] != NONE && fileSegments[file] != NONE;
    }

    public byte[] readTree(int file, Path index) throws IOException {
        return TreeFile.read(
                IndexSegment.trees(index, segments.get(fileSegments[file]).id()), treeOffsets[file]);
    }

    public int[] parents() {
        var parents = new int[directoryCount()];
        parents[0] = NONE;
        for (int directory = 0; directory < directoryCount(); directory++) {
            for (int child = directory + 1; child < subtreeEnds[directory]; child = subtreeEnds[child]) {
                parents[child] = directory;
            }
        }
        return parents;
    }
}
