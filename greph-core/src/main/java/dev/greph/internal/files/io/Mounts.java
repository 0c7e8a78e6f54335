package dev.greph.internal.files.io;

import dev.greph.internal.bytes.OsStrings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Linux's table of mounts, as this process sees it at one moment. On other systems it is empty. */
public final class Mounts {
    /** The file systems that only this kernel writes to, and on which every write can be made to change a file's times. */
    private static final Set<String> LOCAL_DISKS =
            Set.of("ext2", "ext3", "ext4", "xfs", "btrfs", "overlay", "zfs", "f2fs");

    /** The file systems that keep files only in memory. They need not track dirty pages, so a write through a mapping may change no time. */
    private static final Set<String> IN_MEMORY = Set.of("tmpfs", "devtmpfs", "ramfs", "rootfs", "hugetlbfs");

    private static final int MOUNT_POINT_FIELD = 4;

    private final String table;

    /** The lines for each mount point, in the table's order. The last is of the mount on top. */
    private final Map<Path, List<String>> lines = new HashMap<>();

    Mounts(String table) {
        this.table = table;
        for (String line : table.isEmpty() ? new String[0] : table.split("\n", 0)) {
            String point = line.split(" ", -1)[MOUNT_POINT_FIELD]
                    .replace("\\040", " ")
                    .replace("\\011", "\t")
                    .replace("\\012", "\n")
                    .replace("\\134", "\\");
            lines.computeIfAbsent(OsStrings.toPath(point), key -> new ArrayList<>())
                    .add(line);
        }
    }

    public static Mounts current() {
        return new Mounts(ProcFiles.read("self/mountinfo"));
    }

    /** Returns the present table, which is this object if nothing has changed. */
    public Mounts reread() {
        String now = ProcFiles.read("self/mountinfo");
        return now.equals(table) ? this : new Mounts(now);
    }

    public boolean isMountPoint(Path real) {
        return lines.containsKey(real);
    }

    /** Whether two tables have the same mounts at, above and below a real path. */
    public boolean agreesWith(Mounts other, Path real) {
        return linesAround(real).equals(other.linesAround(real));
    }

    private Map<Path, List<String>> linesAround(Path real) {
        Map<Path, List<String>> around = new HashMap<>(lines);
        around.keySet().removeIf(point -> !point.startsWith(real) && !real.startsWith(point));
        return around;
    }

    /** Returns the type of the file system that holds a real path, or an empty string if that is unknown. */
    String typeOf(Path real) {
        for (Path above = real; above != null; above = above.getParent()) {
            List<String> stacked = lines.get(above);
            if (stacked != null) {
                String line = stacked.get(stacked.size() - 1);
                int start = line.indexOf(" - ") + " - ".length();
                return line.substring(start, line.indexOf(' ', start));
            }
        }
        return "";
    }

    public boolean isOnLocalDisk(Path real) {
        return LOCAL_DISKS.contains(typeOf(real));
    }

    public boolean isInMemory(Path real) {
        return IN_MEMORY.contains(typeOf(real));
    }

    /**
     * Whether leases and inotify events account for every writer of the files at a real path. On overlayfs they do not: a
     * mapping holds the underlying file, so the overlay's file seems closed while it can still be written.
     */
    public boolean revealsWriters(Path real) {
        return isOnLocalDisk(real) && !typeOf(real).equals("overlay");
    }
}
