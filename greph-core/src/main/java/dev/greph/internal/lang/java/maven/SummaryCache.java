package dev.greph.internal.lang.java.maven;

import dev.greph.internal.files.io.AtomicFiles;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectInputFilter;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;

/** Stores the summaries of one build's poms in a file, with the fingerprints of all the files that they were made from. */
final class SummaryCache {
    /** The version of the stored summaries. Raise it when the same poms would get another summary. */
    private static final int FORMAT = 1;

    /** The age at which a cache is dropped. That of a deleted project would otherwise stay for ever. */
    private static final Duration MAX_AGE = Duration.ofDays(30);

    private static final ObjectInputFilter OWN_CLASSES = ObjectInputFilter.Config.createFilter(
            SummaryCache.class.getPackageName() + ".*;java.lang.*;java.util.*;!*");

    private final Path directory;
    private final Path file;
    private final String key;

    private record Content(String key, Map<String, Long> fingerprints, Map<String, PomSummary> summaries)
            implements Serializable {}

    /** Takes a key that holds everything but files on which the summaries depend. */
    SummaryCache(Path directory, String key) {
        this.directory = directory;
        this.key = FORMAT + key;
        file = directory.resolve(Integer.toHexString(this.key.hashCode()));
    }

    /** Returns the summaries by the paths of their poms, or none if any file has changed. */
    Map<String, PomSummary> load(InputFiles files) {
        try (var bytes = new BufferedInputStream(Files.newInputStream(file));
                var in = new ObjectInputStream(bytes)) {
            in.setObjectInputFilter(OWN_CLASSES);
            return in.readObject() instanceof Content content
                            && key.equals(content.key)
                            && files.adoptIfUnchanged(content.fingerprints)
                    ? content.summaries
                    : Map.of();
        } catch (IOException | ClassNotFoundException | RuntimeException absentOrDamaged) {
            return Map.of();
        }
    }

    void store(InputFiles files, Map<String, PomSummary> summaries) {
        try {
            var bytes = new ByteArrayOutputStream();
            try (var out = new ObjectOutputStream(bytes)) {
                out.writeObject(new Content(key, new HashMap<>(files.fingerprints()), new HashMap<>(summaries)));
            }
            Files.createDirectories(directory);
            if (directory.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(directory, PosixFilePermissions.fromString("rwx------"));
            }
            AtomicFiles.write(file, bytes.toByteArray());
            deleteOldFiles();
        } catch (IOException unwritable) {
            // Without a cache, the next run reads the poms again.
        }
    }

    private void deleteOldFiles() throws IOException {
        Instant oldest = Instant.now().minus(MAX_AGE);
        try (Stream<Path> all = Files.list(directory)) {
            for (Path each : all.toList()) {
                if (Files.getLastModifiedTime(each).toInstant().isBefore(oldest)) {
                    Files.delete(each);
                }
            }
        }
    }
}
