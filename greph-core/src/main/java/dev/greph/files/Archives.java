package dev.greph.files;

import dev.greph.internal.bytes.ByteBlocks;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Predicate;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.ArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the files in zip, jar, war and tar archives, and in the archives within them, without unpacking to disk. */
public final class Archives {
    private static final int MAX_DEPTH = 5;
    private static final int MAX_MEMBER_BYTES = 256 << 20;
    private static final long MAX_TOTAL_BYTES = 8L << 30;
    private static final int EMPTY_ZIP_BYTES = 22;
    private static final List<String> ZIP_ENDINGS = List.of(".zip", ".jar", ".war", ".ear");
    private static final List<String> TAR_ENDINGS = List.of(".tar", ".tgz", ".tbz2", ".txz");

    private final Predicate<String> wanted;
    private final MemberVisitor visitor;
    private long expanded;

    /** Receives the files of an archive. */
    @FunctionalInterface
    public interface MemberVisitor {
        /** Takes a file named like {@code lib.jar!/path/A.java}, and returns whether to go on. */
        boolean visit(String name, byte[] content) throws IOException;
    }

    private Archives(Predicate<String> wanted, MemberVisitor visitor) {
        this.wanted = wanted;
        this.visitor = visitor;
    }

    /** Whether a name is that of an archive, which for a tar may be compressed. */
    public static boolean isArchive(String name) {
        boolean compressedTar = Compression.ofName(name).isPresent()
                && name.startsWith(".tar.", name.lastIndexOf('.') - ".tar".length());
        return compressedTar || endsInAny(name, ZIP_ENDINGS) || endsInAny(name, TAR_ENDINGS);
    }

    private static boolean endsInAny(String name, List<String> endings) {
        return endings.stream().anyMatch(name::endsWith);
    }

    /**
     * Gives the visitor each file whose path within its own archive is wanted. The stream stays open.
     *
     * @throws IOException if the archive is damaged, nested more than 5 deep, has a file of more than 256 MiB, or expands
     *     to more than 8 GiB
     */
    public static void read(String name, InputStream archive, Predicate<String> wanted, MemberVisitor visitor)
            throws IOException {
        new Archives(wanted, visitor).readLevel(name, archive, 1);
    }

    private boolean readLevel(String name, InputStream source, int depth) throws IOException {
        if (depth > MAX_DEPTH) {
            throw new IOException("archives are nested more than " + MAX_DEPTH + " deep, in " + name);
        }
        var whole = new Counted(new BufferedInputStream(source));
        try (ArchiveInputStream<?> archive = open(name, whole)) {
            boolean goesOn = true;
            ArchiveEntry entry;
            while (goesOn && (entry = archive.getNextEntry()) != null) {
                String path = entry.getName().replaceFirst("^\\.?/+", "");
                var member = new Counted(archive);
                if (!entry.isDirectory() && isArchive(path)) {
                    goesOn = readLevel(name + "!/" + path, member, depth + 1);
                } else if (!entry.isDirectory() && wanted.test(path)) {
                    byte[] content = new Counted(archive, path).readAllBytes();
                    goesOn = visitor.visit(name + "!/" + path, content);
                } else {
                    member.transferTo(OutputStream.nullOutputStream());
                }
            }
            // A sound zip ends in its directory, and its reader stops there. One that is cut off merely has no more
            // entries.
            if (goesOn && archive instanceof ZipArchiveInputStream && whole.ended && whole.own != EMPTY_ZIP_BYTES) {
                throw new IOException((depth == 1 ? "it" : name) + " is cut off, or is no zip file");
            }
            return goesOn;
        }
    }

    private ArchiveInputStream<?> open(String name, InputStream source) throws IOException {
        if (endsInAny(name, ZIP_ENDINGS)) {
            return new ZipArchiveInputStream(source, "UTF-8", true, true);
        }
        InputStream shielded = new BufferedInputStream(source);
        Optional<Compression> compression = Compression.ofName(name);
        return new TarArchiveInputStream(
                compression.isPresent() ? compression.get().decompress(shielded) : shielded, "UTF-8");
    }

    /** Counts what is read against the limit, and leaves its source open. */
    private final class Counted extends ByteBlocks {
        private final InputStream source;
        private final @Nullable String heldFile;
        private long own;
        private boolean ended;

        Counted(InputStream source) {
            this(source, null);
        }

        /** A file that is read into memory has a limit of its own. */
        Counted(InputStream source, @Nullable String heldFile) {
            this.source = source;
            this.heldFile = heldFile;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            int count = source.read(target, offset, length);
            expanded += Math.max(0, count);
            own += Math.max(0, count);
            ended |= count < 0;
            if (heldFile != null && own > MAX_MEMBER_BYTES) {
                throw new IOException(heldFile + " expands to more than " + (MAX_MEMBER_BYTES >> 20) + " MiB");
            } else if (expanded > MAX_TOTAL_BYTES) {
                throw new IOException("it expands to more than " + (MAX_TOTAL_BYTES >> 30) + " GiB");
            } else if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            return count;
        }
    }
}
