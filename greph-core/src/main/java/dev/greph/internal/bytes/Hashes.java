package dev.greph.internal.bytes;

import java.util.zip.CRC32C;

/** The 64-bit FNV-1a hash, and a checksum. The names and the contents of stored indexes depend on them. */
public final class Hashes {
    public static final long START = 0xCBF2_9CE4_8422_2325L;

    private static final long PRIME = 0x100_0000_01B3L;

    private Hashes() {}

    public static long of(byte[] bytes) {
        long hash = START;
        for (byte next : bytes) {
            hash = add(hash, next & 0xFF);
        }
        return hash;
    }

    public static long of(String text) {
        return add(START, text);
    }

    /** Continues a hash with the characters of a text. */
    public static long add(long hash, String text) {
        long result = hash;
        for (int i = 0; i < text.length(); i++) {
            result = add(result, text.charAt(i));
        }
        return result;
    }

    public static long add(long hash, long value) {
        return (hash ^ value) * PRIME;
    }

    /** Returns the CRC-32C of a range, which the processor computes many times faster. */
    public static int crc32c(byte[] bytes, int from, int to) {
        var checksum = new CRC32C();
        checksum.update(bytes, from, to - from);
        return (int) checksum.getValue();
    }
}
