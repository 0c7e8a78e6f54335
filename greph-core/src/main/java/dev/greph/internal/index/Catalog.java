package dev.greph.internal.index;

import dev.greph.files.OsStrings;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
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

    private final Map<Integer, Map<String, Integer>> listings = new ConcurrentHashMap<>();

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
        return Math.max(NONE, listing(folder).getOrDefault(name, NONE));
    }

    /** Returns the subfolder that has a name, or {@link #NONE}. */
    int subfolder(int folder, String name) {
        int found = listing(folder).getOrDefault(name, 0);
        return found < 0 ? -found : NONE;
    }

    /** Maps names to files, and to negated folders. */
    private Map<String, Integer> listing(int folder) {
        Map<String, Integer> listing = listings.get(folder);
        if (listing == null) {
            listing = new HashMap<>(2 * (firstFiles[folder + 1] - firstFiles[folder]));
            for (int file = firstFiles[folder]; file < firstFiles[folder + 1]; file++) {
                listing.put(fileName(file), file);
            }
            for (int child = folder + 1; child < afters[folder]; child = afters[child]) {
                listing.put(folderName(child), -child);
            }
            listings.put(folder, listing);
        }
        return listing;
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
