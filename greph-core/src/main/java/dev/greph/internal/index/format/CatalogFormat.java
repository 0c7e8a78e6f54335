package dev.greph.internal.index.format;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.Hashes;
import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;

/** Converts a catalog to and from the bytes of its file. It writes version 2, and reads version 1 too. */
public final class CatalogFormat {
    public static final int VERSION = 2;

    /** A version above this is taken for corruption, and not for the format of a later release. */
    private static final int MAX_PLAUSIBLE_VERSION = 100;

    private static final byte[] MAGIC = "GREPHIDX".getBytes(StandardCharsets.US_ASCII);
    private static final int CHECKSUM_OFFSET = MAGIC.length + Integer.BYTES;
    private static final int HEADER = CHECKSUM_OFFSET + Integer.BYTES;

    private ByteBuffer buffer;

    private CatalogFormat(byte[] bytes) {
        buffer = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    public static byte[] write(Catalog catalog) {
        var out = new CatalogFormat(new byte[HEADER]);
        out.buffer.put(MAGIC).putInt(VERSION).putInt(0);
        out.put(OsStrings.bytes(catalog.root));
        out.room(Long.BYTES + 2 * Integer.BYTES)
                .putLong(catalog.writtenMillis)
                .putInt(catalog.hasSyntax ? 1 : 0)
                .putInt(catalog.segments.size());
        for (IndexSegment segment : catalog.segments) {
            out.room(Long.BYTES + Integer.BYTES).putLong(segment.id()).putInt(segment.length());
            out.put(segment.owners());
            out.put(segment.starts());
            out.put(segment.linesBefore());
        }
        out.put(catalog.names);
        out.put(catalog.nameStarts);
        out.put(catalog.subtreeEnds);
        out.put(catalog.firstFiles);
        out.put(catalog.directoryStamps);
        out.put(catalog.omitted.other.toByteArray());
        out.put(catalog.omitted.links.toByteArray());
        out.put(catalog.stamps);
        out.put(catalog.sizes);
        out.put(catalog.fileSegments);
        out.put(catalog.treeOffsets);
        out.put(catalog.unindexedFiles.toByteArray());
        out.put(catalog.irregularEncodings.toByteArray());
        out.room(Long.BYTES).putLong(catalog.credentials);
        out.put(catalog.ruleHashes);
        out.put(catalog.omitted.ignored.toByteArray());
        out.put(catalog.omitted.hidden.toByteArray());
        out.put(catalog.skippedIgnoreFiles.toByteArray());
        int length = out.buffer.position();
        out.buffer.putInt(CHECKSUM_OFFSET, Hashes.crc32c(out.buffer.array(), HEADER, length));
        return Arrays.copyOf(out.buffer.array(), length);
    }

    /** Whether a catalog's file is of version 1. It reads only the header. */
    static boolean isVersionOne(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] header = in.readNBytes(HEADER);
            return header.length == HEADER && new CatalogFormat(header).buffer.getInt(MAGIC.length) == 1;
        }
    }

    public static Catalog read(byte[] bytes) throws IOException {
        var in = new CatalogFormat(bytes);
        if (bytes.length < HEADER || !Arrays.equals(bytes, 0, MAGIC.length, MAGIC, 0, MAGIC.length)) {
            throw new CorruptIndexException("its catalog has the wrong header");
        }
        int version = in.buffer.position(MAGIC.length).getInt();
        if (version < 1 || version > VERSION) {
            throw new CorruptIndexException(
                    "its format is version " + version + ", and this release reads " + VERSION,
                    version > VERSION && version <= MAX_PLAUSIBLE_VERSION);
        } else if (in.buffer.getInt() != Hashes.crc32c(bytes, HEADER, bytes.length)) {
            throw new CorruptIndexException("its catalog's checksum is wrong");
        }
        try {
            Catalog catalog = in.readBody(version);
            require(hasSoundDirectories(catalog) && hasSoundFiles(catalog));
            for (int number = 0; number < catalog.segments.size(); number++) {
                require(hasSoundChunks(catalog, number));
            }
            return catalog;
        } catch (BufferUnderflowException | IllegalArgumentException e) {
            throw new CorruptIndexException("its catalog contradicts itself");
        }
    }

    private Catalog readBody(int version) {
        var catalog = new Catalog();
        catalog.version = version;
        catalog.root = OsStrings.toPath(OsStrings.decode(bytes()));
        catalog.writtenMillis = buffer.getLong();
        catalog.hasSyntax = buffer.getInt() != 0;
        catalog.segments = new ArrayList<>();
        for (int left = buffer.getInt(); left > 0; left--) {
            catalog.segments.add(new IndexSegment(buffer.getLong(), buffer.getInt(), ints(), ints(), ints()));
        }
        catalog.names = bytes();
        catalog.nameStarts = ints();
        catalog.subtreeEnds = ints();
        catalog.firstFiles = ints();
        catalog.directoryStamps = longs();
        catalog.omitted.other.or(BitSet.valueOf(bytes()));
        catalog.omitted.links.or(BitSet.valueOf(bytes()));
        catalog.stamps = longs();
        catalog.sizes = ints();
        catalog.fileSegments = ints();
        catalog.treeOffsets = longs();
        catalog.unindexedFiles = BitSet.valueOf(bytes());
        catalog.irregularEncodings = BitSet.valueOf(bytes());
        if (version == 1) {
            // Version 1 listed hidden and ignored files, or else marked their directory as one that searches must list.
            catalog.ruleHashes = new long[catalog.directoryCount()];
            return catalog;
        }
        catalog.credentials = buffer.getLong();
        catalog.ruleHashes = longs();
        catalog.omitted.ignored.or(BitSet.valueOf(bytes()));
        catalog.omitted.hidden.or(BitSet.valueOf(bytes()));
        catalog.skippedIgnoreFiles = BitSet.valueOf(bytes());
        return catalog;
    }

    private static boolean hasSoundDirectories(Catalog catalog) {
        int directories = catalog.directoryCount();
        require(catalog.ruleHashes.length == directories && catalog.omitted.other.length() <= directories);
        require(directories > 0
                && catalog.directoryStamps.length == directories
                && catalog.firstFiles.length == directories + 1);
        for (int directory = 0; directory < directories; directory++) {
            require(catalog.subtreeEnds[directory] > directory && catalog.subtreeEnds[directory] <= directories);
        }
        return catalog.subtreeEnds[0] == directories && rises(catalog.firstFiles, 0, catalog.fileCount());
    }

    private static boolean hasSoundFiles(Catalog catalog) {
        int files = catalog.fileCount();

        return catalog.sizes.length == files
                && catalog.fileSegments.length == files
                && catalog.treeOffsets.length == files
                && catalog.nameStarts.length == files + catalog.directoryCount() + 1
                && areBelow(catalog.fileSegments, catalog.segments.size())
                && rises(catalog.nameStarts, 1, catalog.names.length)
                && hasSoundNames(catalog.names, catalog.nameStarts);
    }

    private static boolean hasSoundNames(byte[] names, int[] starts) {
        for (int i = 1; i < starts.length; i++) {
            if (names[starts[i] - 1] != 0) {
                return false;
            }
        }
        return ByteScans.count(names, 0, names.length, (byte) 0) == starts.length - 1;
    }

    /** Whether each file that has chunks in a segment belongs to it, and has them within itself and in order. */
    private static boolean hasSoundChunks(Catalog catalog, int number) {
        IndexSegment segment = catalog.segments.get(number);
        int[] owners = segment.owners();
        int[] starts = segment.starts();
        require(segment.length() > 0
                && starts.length == owners.length
                && segment.linesBefore().length == owners.length);
        int files = catalog.stamps.length;
        for (int chunk = 0; chunk < owners.length; chunk++) {
            int file = owners[chunk];
            int least = chunk > 0 && owners[chunk - 1] == file ? starts[chunk - 1] : 0;
            if (file != Catalog.NONE
                    && (file < 0
                            || file >= files
                            || catalog.fileSegments[file] != number
                            || starts[chunk] < least
                            || starts[chunk] > catalog.sizes[file])) {
                return false;
            }
        }
        return true;
    }

    /** Whether numbers go from 0 to {@code last} in steps of at least so much. */
    private static boolean rises(int[] numbers, int step, int last) {
        for (int i = 1; i < numbers.length; i++) {
            if (numbers[i] < (long) numbers[i - 1] + step) {
                return false;
            }
        }
        return numbers[0] == 0 && numbers[numbers.length - 1] == last;
    }

    private static boolean areBelow(int[] numbers, int limit) {
        for (int number : numbers) {
            if (number < Catalog.NONE || number >= limit) {
                return false;
            }
        }
        return true;
    }

    private static void require(boolean condition) {
        if (!condition) {
            throw new IllegalArgumentException();
        }
    }

    private ByteBuffer room(int bytes) {
        if (buffer.remaining() < bytes) {
            buffer = ByteBuffer.allocate(2 * buffer.position() + bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .put(buffer.flip());
        }
        return buffer;
    }

    /** Writes an array's length, and returns the space for its items. */
    private ByteBuffer claim(int count, int width) {
        room(Integer.BYTES + count * width).putInt(count);
        return next(count * width);
    }

    /** Reads an array's length, and returns its items. */
    private ByteBuffer items(int width) {
        int count = buffer.getInt();
        require(count >= 0 && count <= buffer.remaining() / width);
        return next(count * width);
    }

    private ByteBuffer next(int length) {
        ByteBuffer part = buffer.slice(buffer.position(), length).order(ByteOrder.LITTLE_ENDIAN);
        buffer.position(buffer.position() + length);
        return part;
    }

    private void put(byte[] values) {
        claim(values.length, Byte.BYTES).put(values);
    }

    private void put(int[] values) {
        claim(values.length, Integer.BYTES).asIntBuffer().put(values);
    }

    private void put(long[] values) {
        claim(values.length, Long.BYTES).asLongBuffer().put(values);
    }

    private byte[] bytes() {
        ByteBuffer items = items(Byte.BYTES);
        var values = new byte[items.remaining()];
        items.get(values);
        return values;
    }

    private int[] ints() {
        ByteBuffer items = items(Integer.BYTES);
        var values = new int[items.remaining() / Integer.BYTES];
        items.asIntBuffer().get(values);
        return values;
    }

    private long[] longs() {
        ByteBuffer items = items(Long.BYTES);
        var values = new long[items.remaining() / Long.BYTES];
        items.asLongBuffer().get(values);
        return values;
    }
}
