package dev.greph.internal.index;

import dev.greph.files.OsStrings;
import dev.greph.internal.io.Stamps;
import java.io.File;
import java.io.FileInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/** What Linux tells about file systems, mounts, mappings and watches. Other systems tell nothing. */
final class Kernel {
    /** The file systems that only this kernel writes to, so that it can report every change. */
    private static final Set<String> LOCAL_TYPES =
            Set.of("ext2", "ext3", "ext4", "xfs", "btrfs", "tmpfs", "overlay", "zfs", "f2fs");

    /** The smallest limit that a kernel has by default. */
    private static final int USUAL_WATCH_LIMIT = 8192;

    private Kernel() {}

    static boolean isLocal(String fileSystemType) {
        return System.getProperty("os.name").equals("Linux") && LOCAL_TYPES.contains(fileSystemType);
    }

    /** Returns a path if it exists, and otherwise the nearest folder above it that does. */
    static Path nearestExisting(Path path) {
        Path existing = path;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        return existing;
    }

    /** Returns bytes that change whenever something is mounted or unmounted. */
    static byte[] mounts() throws IOException {
        return read("/proc/self/mountinfo");
    }

    /** Returns how many watches all of a user's programs may have together. */
    static int watchLimit() {
        try {
            return Integer.parseInt(OsStrings.decode(read("/proc/sys/fs/inotify/max_user_watches"))
                    .strip());
        } catch (IOException | NumberFormatException e) {
            return USUAL_WATCH_LIMIT;
        }
    }

    /**
     * Returns the stamps of the files below a folder that some process has mapped for writing. Only the first write to
     * a mapped page changes the file's times, so such a file can change while its stamp does not.
     */
    static Set<Long> stampsOfMappedFiles(Path folder) {
        Set<Long> stamps = new HashSet<>();
        String start = " " + OsStrings.of(folder) + "/";
        for (String process : Objects.requireNonNullElse(new File("/proc").list(), new String[0])) {
            String mappings = Character.isDigit(process.charAt(0)) ? mappingsOf(process) : "";
            for (int at = mappings.indexOf(start); at >= 0; at = mappings.indexOf(start, at + 1)) {
                // A line has the addresses, a space, and then permissions such as rw-s, where the s means shared.
                int permissions = mappings.indexOf(' ', mappings.lastIndexOf('\n', at) + 1) + 1;
                int end = mappings.indexOf('\n', at);
                if (mappings.charAt(permissions + 1) == 'w' && mappings.charAt(permissions + 3) == 's' && end > 0) {
                    stamps.add(Stamps.of(OsStrings.toPath(mappings.substring(at + 1, end))));
                }
            }
        }
        return stamps;
    }

    private static String mappingsOf(String process) {
        try {
            return OsStrings.decode(read("/proc/" + process + "/maps"));
        } catch (IOException goneOrAnotherUsers) {
            return "";
        }
    }

    /** The filter keeps the JDK from asking for the size and position of a file that has neither. */
    private static byte[] read(String path) throws IOException {
        try (InputStream file = new FilterInputStream(new FileInputStream(path)) {}) {
            return file.readAllBytes();
        }
    }
}
