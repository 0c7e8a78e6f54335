package dev.greph.internal.files.io;

import dev.greph.internal.bytes.OsStrings;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A stamp is a hash of a file's identity, size, and modification and change times. Whatever writes to a file or to a
 * directory's listing changes its stamp, and no program can set a change time back.
 */
public final class Stamps {
    /**
     * The stamp of a file that is missing, or was modified so recently that another write might not change its
     * timestamps.
     */
    public static final long NONE = 0;

    /** The kernel's clock for files ticks at least every 10 ms. */
    public static final long SETTLING_MILLIS = 20;

    /** Some file systems store timestamps with a resolution of two seconds. */
    private static final long COARSE_SETTLING_MILLIS = 2000 + SETTLING_MILLIS;

    private static final long NANOS_PER_SECOND = 1_000_000_000;
    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final long MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;
    private static final long SHARED = 1;
    private static final long KNOWN = 2;

    private Stamps() {}

    /** Whether a file system keeps change times. */
    public static boolean areKeptBy(FileSystem system) {
        return system.equals(FileSystems.getDefault()) && File.separatorChar == '/';
    }

    /** Whether the file has more than one hard link. */
    public static boolean hasOtherLinks(long stamp) {
        return (stamp & SHARED) != 0;
    }

    /**
     * Returns the stamp of a name, without following a link. It is the portable equivalent of {@link
     * DirectoryReader#stamp}.
     */
    public static long of(Path path) {
        long now = System.currentTimeMillis();
        try {
            Map<String, Object> known =
                    Files.readAttributes(path, "unix:ino,size,lastModifiedTime,ctime,nlink", LinkOption.NOFOLLOW_LINKS);
            return of(
                    number(known, "ino"),
                    number(known, "size"),
                    number(known, "lastModifiedTime"),
                    number(known, "ctime"),
                    number(known, "nlink"),
                    now);
        } catch (IOException e) {
            return NONE;
        }
    }

    /** Returns the stamp of a name in a directory, through a reader if there is one. */
    public static long of(Path directory, byte[] name, @Nullable DirectoryReader reader) {
        return reader == null
                ? of(directory.resolve(OsStrings.toPath(OsStrings.decode(name))))
                : reader.stamp(directory, name, 0, name.length);
    }

    private static long number(Map<String, Object> attributes, String name) {
        Object value = Objects.requireNonNull(attributes.get(name));
        if (value instanceof FileTime time) {
            Instant instant = time.toInstant();
            return nanos(instant.getEpochSecond(), instant.getNano());
        }
        return ((Number) value).longValue();
    }

    static long nanos(long seconds, long fraction) {
        return seconds * NANOS_PER_SECOND + fraction;
    }

    /** Makes a stamp. The file's times are in nanoseconds; {@code now} is in milliseconds, and was taken before they were read. */
    static long of(long identity, long size, long modified, long changed, long names, long now) {
        long settling = changed % NANOS_PER_MILLI == 0 ? COARSE_SETTLING_MILLIS : SETTLING_MILLIS;
        if (changed / NANOS_PER_MILLI + settling > now) {
            return NONE;
        }
        long hash = mix(mix(mix(mix(identity) + size) + modified) + changed);
        return (hash & ~SHARED) | KNOWN | (names > 1 ? SHARED : 0);
    }

    private static long mix(long value) {
        long product = (value ^ value >>> 32) * MULTIPLIER;
        return (product ^ product >>> 29) * MULTIPLIER ^ product >>> 32;
    }
}
