package dev.greph.internal.files.archive;

import dev.greph.internal.bytes.ByteBlocks;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.tar.TarUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.jspecify.annotations.Nullable;

/** The files of a tar. As GNU tar does, it goes on from a damaged header at the next record with a sound checksum. */
final class TarEntries implements ArchiveEntries {
    private static final int RECORD = 512;

    private final Records records;
    private TarArchiveInputStream tar;
    private boolean lost;
    private boolean ended;

    TarEntries(InputStream source) {
        records = new Records(source);
        tar = new TarArchiveInputStream(records, "UTF-8");
    }

    @Override
    public @Nullable Entry next() throws IOException {
        if (ended || records.failed || (lost && !findHeader())) {
            return null;
        }
        // If anything below fails, the reader's position in the stream is unknown.
        lost = true;
        TarArchiveEntry entry;
        do {
            entry = tar.getNextEntry();
            if (entry != null && !entry.isCheckSumOK()) {
                throw new IOException("a header is damaged");
            }
        } while (entry != null && !isRegular(entry));
        lost = false;
        ended = entry == null;
        if (ended && records.offset % RECORD != 0) {
            throw new IOException("it is cut off, or is no tar file");
        }
        return entry == null ? null : new Entry(entry.getName(), entry.getRealSize());
    }

    private static boolean isRegular(TarArchiveEntry entry) {
        return !(entry.isDirectory()
                || entry.isSymbolicLink()
                || entry.isLink()
                || entry.isCharacterDevice()
                || entry.isBlockDevice()
                || entry.isFIFO());
    }

    private boolean findHeader() throws IOException {
        records.readNBytes(Math.floorMod(-records.offset, RECORD));
        var record = new byte[RECORD];
        while (records.peek(record)) {
            if (isHeader(record)) {
                tar = new TarArchiveInputStream(records, "UTF-8");
                return true;
            }
            records.readNBytes(record, 0, RECORD);
        }
        return false;
    }

    private static boolean isHeader(byte[] record) {
        try {
            return TarUtils.verifyCheckSum(record);
        } catch (IllegalArgumentException notOctal) {
            return false;
        }
    }

    @Override
    public InputStream open() {
        return CloseShieldInputStream.wrap(tar);
    }

    @Override
    public boolean isSequential() {
        return true;
    }

    @Override
    public void close() throws IOException {
        records.source.close();
    }

    /** The tar's byte stream, which tracks its offset and whether the underlying stream has failed. */
    private static final class Records extends ByteBlocks {
        final InputStream source;
        long offset;
        boolean failed;

        Records(InputStream source) {
            this.source = new BufferedInputStream(source);
        }

        @Override
        public int read(byte[] target, int from, int length) throws IOException {
            if (failed) {
                return -1;
            }
            failed = true;
            int count = source.read(target, from, length);
            failed = false;
            offset += Math.max(0, count);
            return count;
        }

        boolean peek(byte[] record) throws IOException {
            source.mark(record.length);
            int count = readNBytes(record, 0, record.length);
            source.reset();
            offset -= count;
            return count == record.length;
        }
    }
}
