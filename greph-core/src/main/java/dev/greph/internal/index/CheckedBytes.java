package dev.greph.internal.index;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.BitSet;
import java.util.zip.CRC32C;

/** Bytes followed by a checksum for each block of them. A block is checked when it is first read. */
final class CheckedBytes {
    private static final int BLOCK = 4096;

    final int length;

    private final ByteBuffer bytes;
    private final long seed;
    private final BitSet checked = new BitSet();
    private final CRC32C checksum = new CRC32C();

    /** The seed tells the blocks of one file from those of another. */
    CheckedBytes(ByteBuffer bytes, int length, long seed) {
        this.bytes = bytes.order(ByteOrder.LITTLE_ENDIAN);
        this.length = length;
        this.seed = seed;
    }

    static long storedLength(int length) {
        return length + Integer.BYTES * ((length + BLOCK - 1L) / BLOCK);
    }

    /** Fills in the checksums, for which the buffer must have room. */
    void seal() {
        for (int block = 0; (long) block * BLOCK < length; block++) {
            bytes.putInt(length + Integer.BYTES * block, checksumOf(block));
        }
    }

    private int checksumOf(int block) {
        checksum.reset();
        checksum.update(bytes.slice(block * BLOCK, Math.min(BLOCK, length - block * BLOCK)));
        return (int) checksum.getValue() ^ Long.hashCode(seed) ^ block;
    }

    void check(int from, int to) throws DamageException {
        if (from < 0 || to < from || to > length) {
            throw new DamageException("a segment points outside itself");
        }
        for (int block = from / BLOCK; block * BLOCK < to; block++) {
            if (!checked.get(block) && checksumOf(block) != bytes.getInt(length + Integer.BYTES * block)) {
                throw new DamageException("a segment's checksum is wrong");
            }
            checked.set(block);
        }
    }

    int intAt(int offset) throws DamageException {
        check(offset, offset + Integer.BYTES);
        return bytes.getInt(offset);
    }

    byte[] range(int from, int to) throws DamageException {
        check(from, to);
        var range = new byte[to - from];
        bytes.get(from, range);
        return range;
    }
}
