package dev.greph.internal.lang.java.maven;

import dev.greph.internal.bytes.Hashes;
import dev.greph.internal.files.io.Boundary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The only way in which this package looks at files. It keeps to the boundary, and notes a fingerprint of every path that it
 * is asked about, absent ones included, so that a stored answer can be checked against them.
 */
final class InputFiles {
    private static final long ABSENT = -1;

    /** The fingerprint of a path that exists, and whose content does not matter. */
    private static final long PRESENT = -2;

    private final @Nullable Boundary boundary;
    private final Map<String, Long> fingerprints = new HashMap<>();

    InputFiles(@Nullable Boundary boundary) {
        this.boundary = boundary;
    }

    boolean isBounded() {
        return boundary != null;
    }

    Map<String, Long> fingerprints() {
        return fingerprints;
    }

    /** Whether some files are as they were. If so, they count as looked at. */
    boolean adoptIfUnchanged(Map<String, Long> earlier) {
        boolean isUnchanged = earlier.entrySet().stream()
                .allMatch(each -> each.getValue() == PRESENT
                        ? Files.exists(Path.of(each.getKey()))
                        : fingerprint(Path.of(each.getKey())) == each.getValue());
        fingerprints.putAll(isUnchanged ? earlier : Map.of());
        return isUnchanged;
    }

    /** Whether a path exists, where its content does not matter. */
    boolean isPresent(Path path) {
        return fingerprints.computeIfAbsent(
                        path.toString(),
                        key -> (boundary == null ? Files.exists(path) : boundary.admits(path)) ? PRESENT : ABSENT)
                != ABSENT;
    }

    private boolean exists(Path path) {
        return fingerprints.compute(
                        path.toString(), (key, known) -> known == null || known == PRESENT ? fingerprint(path) : known)
                != ABSENT;
    }

    boolean isFile(Path path) {
        return exists(path) && Files.isRegularFile(path);
    }

    byte[] read(Path file) throws IOException {
        if (!isFile(file)) {
            throw new IOException("there is no such file");
        }
        return Boundary.readAllBytes(file, boundary);
    }

    /** Returns the names in a directory, or none if it cannot be listed. */
    List<String> list(Path directory) {
        try {
            return exists(directory) ? namesIn(directory) : List.of();
        } catch (IOException unlistable) {
            return List.of();
        }
    }

    private static List<String> namesIn(Path directory) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            return files.map(file -> String.valueOf(file.getFileName()))
                    .sorted()
                    .toList();
        }
    }

    /** A checksum of the content, since a pom can be changed twice within the resolution of its time stamp. */
    private long fingerprint(Path path) {
        try {
            if (boundary != null && !boundary.admits(path)) {
                return ABSENT;
            } else if (!Files.isRegularFile(path)) {
                return Integer.toUnsignedLong(namesIn(path).hashCode());
            }

            byte[] content = Boundary.readAllBytes(path, boundary);
            int checksum = Hashes.crc32c(content, 0, content.length);
            return ((long) content.length << Integer.SIZE) | Integer.toUnsignedLong(checksum);
        } catch (IOException unreadable) {
            return ABSENT;
        }
    }
}
