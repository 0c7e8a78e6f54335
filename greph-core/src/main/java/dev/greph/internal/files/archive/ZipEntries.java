package dev.greph.internal.files.archive;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.Objects;
import java.util.zip.CRC32;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;
import org.apache.commons.io.input.ChecksumInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/**
 * The files of a zip. Its directory, at the end, says where each one starts, so a damaged one does not hide the rest. A
 * zip whose directory is lost or out of reach is read from the front instead.
 */
final class ZipEntries {
    /** A zip that is not a file on disk is buffered in memory up to this size, so that its central directory can be read. */
    private static final int MAX_HELD_BYTES = 64 << 20;

    private ZipEntries() {}

    /** Opens a zip from its file if it is on disk, and otherwise from its stream. */
    static ArchiveEntries of(InputStream source, @Nullable Path file) throws IOException {
        InputStream shielded = CloseShieldInputStream.wrap(source);
        if (file != null) {
            return of(ZipFile.builder().setPath(file), shielded);
        }
        byte[] held = source.readNBytes(MAX_HELD_BYTES);
        var head = new ByteArrayInputStream(held);
        return held.length < MAX_HELD_BYTES
                ? of(ZipFile.builder().setSeekableByteChannel(new SeekableInMemoryByteChannel(held)), head)
                : new FromTheFront(new SequenceInputStream(head, shielded), false);
    }

    private static ArchiveEntries of(ZipFile.Builder zip, InputStream front) {
        try {
            return new ByDirectory(zip.setIgnoreLocalFileHeader(true)
                    .setZstdInputStreamFactory(Compression.ZSTD::decompress)
                    .get());
        } catch (IOException noDirectory) {
            return new FromTheFront(front, true);
        }
    }

    private static void checkReadable(ZipArchiveEntry entry, boolean isReadable) throws IOException {
        if (entry.getGeneralPurposeBit().usesEncryption()) {
            throw new IOException("it is encrypted");
        } else if (!isReadable) {
            throw new IOException("its method of compression is not supported");
        }
    }

    private static final class ByDirectory implements ArchiveEntries {
        private final ZipFile zip;
        private final Iterator<ZipArchiveEntry> entries;
        private @Nullable ZipArchiveEntry current;

        ByDirectory(ZipFile zip) {
            this.zip = zip;
            entries = Collections.list(zip.getEntriesInPhysicalOrder()).iterator();
        }

        @Override
        public @Nullable Entry next() {
            while (entries.hasNext()) {
                current = entries.next();
                if (!current.isDirectory() && !current.isUnixSymlink()) {
                    return new Entry(current.getName(), current.getSize());
                }
            }
            return null;
        }

        @Override
        public InputStream open() throws IOException {
            ZipArchiveEntry entry = Objects.requireNonNull(current);
            checkReadable(entry, zip.canReadEntryData(entry));
            return ChecksumInputStream.builder()
                    .setInputStream(zip.getInputStream(entry))
                    .setChecksum(new CRC32())
                    .setExpectedChecksumValue(entry.getCrc())
                    .get();
        }

        @Override
        public boolean isSequential() {
            return false;
        }

        @Override
        public void close() throws IOException {
            zip.close();
        }
    }

    private static final class FromTheFront implements ArchiveEntries {
        private final ZipArchiveInputStream zip;
        private final boolean lacksDirectory;
        private @Nullable ZipArchiveEntry current;
        private boolean ended;

        FromTheFront(InputStream source, boolean lacksDirectory) {
            this.lacksDirectory = lacksDirectory;
            zip = new ZipArchiveInputStream(new BufferedInputStream(source), "UTF-8", true, true) {
                @Override
                protected InputStream createZstdInputStream(InputStream compressed) throws IOException {
                    return Compression.ZSTD.decompress(compressed);
                }
            };
        }

        @Override
        public @Nullable Entry next() throws IOException {
            if (ended) {
                return null;
            }
            // Without the central directory, the next entry cannot be found after a failure.
            ended = true;
            do {
                current = zip.getNextEntry();
            } while (current != null && current.isDirectory());
            if (current == null && lacksDirectory) {
                throw new IOException("it is cut off, or is no zip file");
            }
            ended = current == null;
            return current == null ? null : new Entry(current.getName(), current.getSize());
        }

        @Override
        public InputStream open() throws IOException {
            checkReadable(Objects.requireNonNull(current), zip.canReadEntryData(current));
            return CloseShieldInputStream.wrap(zip);
        }

        @Override
        public boolean isSequential() {
            return true;
        }

        @Override
        public void close() throws IOException {
            zip.close();
        }
    }
}
