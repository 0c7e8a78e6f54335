package dev.greph.internal.files.archive;

import dev.greph.internal.library.OptionalLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Predicate;

/** Reads the files in zip, jar, war and tar archives, and in the archives within them, without unpacking to disk. */
public final class Archives {
    private static final List<String> ZIP_ENDINGS = List.of(".zip", ".jar", ".war", ".ear");
    private static final List<String> TAR_ENDINGS = List.of(".tar", ".tgz", ".tbz2", ".txz");

    /** Receives the files of an archive. */
    @FunctionalInterface
    public interface MemberVisitor {
        /** Takes a file named like {@code lib.jar!/path/A.java}, and returns whether to go on. */
        boolean visit(String name, byte[] content) throws IOException;
    }

    private Archives() {}

    /** Whether a name is that of an archive, which for a tar may be compressed. */
    public static boolean isArchive(String name) {
        boolean compressedTar = Compression.ofName(name).isPresent()
                && name.startsWith(".tar.", name.lastIndexOf('.') - ".tar".length());
        return compressedTar || isZip(name) || endsInAny(name, TAR_ENDINGS);
    }

    static boolean isZip(String name) {
        return endsInAny(name, ZIP_ENDINGS);
    }

    private static boolean endsInAny(String name, List<String> endings) {
        return endings.stream().anyMatch(name::endsWith);
    }

    /**
     * Gives the visitor each regular file whose path within its own archive is wanted. The stream stays open.
     *
     * <p>An entry that is damaged, encrypted, larger than 256 MiB or nested more than 5 deep is skipped. The others are
     * still visited, and the exception that names it comes at the end.
     *
     * @throws IOException if there is such an entry, if the archive is damaged or expands to more than 8 GiB, or if the
     *     visitor throws it
     */
    public static void read(String name, InputStream archive, Predicate<String> wanted, MemberVisitor visitor)
            throws IOException {
        OptionalLibrary.ARCHIVES.require();
        new ArchiveReader(name, wanted, visitor).read(archive, null);
    }

    /**
     * Does the same for a file. This is the better way for a zip: from a stream, one of more than 64 MiB cannot be read
     * past a damaged entry.
     */
    public static void readFile(String name, Path archive, Predicate<String> wanted, MemberVisitor visitor)
            throws IOException {
        OptionalLibrary.ARCHIVES.require();
        try (InputStream in = Files.newInputStream(archive)) {
            new ArchiveReader(name, wanted, visitor).read(in, Files.isRegularFile(archive) ? archive : null);
        }
    }
}
