package dev.greph.internal.index;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.files.io.Stamps;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What Linux tells about file systems, mounts, mappings and watches. Other systems tell nothing. */
final class Kernel {
    /** The file systems that only this kernel writes to, so that it can report every change. */
    private static final Set<String> LOCAL_TYPES =
            Set.of("ext2", "ext3", "ext4", "xfs", "btrfs", "tmpfs", "overlay", "zfs", "f2fs");

    /** The smallest limit that a kernel has by default. */
    private static final int USUAL_WATCH_LIMIT = 8192;

    /** A mapping's permissions, offset, device, inode and path. */
    private static final Pattern SHARED_AND_WRITABLE =
            Pattern.compile(" .w.s \\w+ (?<device>\\S+) \\d+ +(?<path>/.*)", Pattern.UNIX_LINES);

    private Kernel() {}

    static boolean isLocal(String fileSystemType) {
        return System.getProperty("os.name").equals("Linux") && LOCAL_TYPES.contains(fileSystemType);
    }

    /** Whether a write through a mapping may never change a file's times. */
    static boolean hidesMappedWrites(String fileSystemType) {
        return fileSystemType.equals("tmpfs");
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
     * Returns the stamps of the files below a folder that some process has mapped for writing, and maybe of others. Only
     * the first write to a mapped page changes the file's times, so such a file can change while its stamp does not.
     */
    static Set<Long> stampsOfMappedFiles(Path folder) throws IOException {
        Set<Long> stamps = new HashSet<>();
        String below = OsStrings.of(folder) + "/";
        String device = deviceOf(folder);
        for (String process : Objects.requireNonNullElse(new File("/proc").list(), new String[0])) {
            Matcher mapping =
                    SHARED_AND_WRITABLE.matcher(Character.isDigit(process.charAt(0)) ? mappingsOf(process) : "");
            while (mapping.find()) {
                // A file may be mapped through a hard link anywhere on its device. Btrfs and overlayfs list another
                // device.
                if (mapping.group("device").equals(device)
                        || mapping.group("path").startsWith(below)) {
                    stamps.add(Stamps.of(OsStrings.toPath(mapping.group("path"))));
                }
            }
        }
        return stamps;
    }

    /** Returns a device's major and minor numbers as a list of mappings shows them. */
    private static String deviceOf(Path path) throws IOException {
        long number = (Long) Files.getAttribute(path, "unix:dev");
        return "%02x:%02x".formatted(number >> 8 & 0xFFF, (number & 0xFF) | (number >> 12 & 0xFFF00));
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
