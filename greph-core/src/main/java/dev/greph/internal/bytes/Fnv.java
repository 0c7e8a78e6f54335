package dev.greph.internal.bytes;

/** The 64-bit FNV-1a hash. The names of stored indexes depend on it. */
public final class Fnv {
    public static final long START = 0xCBF2_9CE4_8422_2325L;

    private static final long PRIME = 0x100_0000_01B3L;

    private Fnv() {}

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
}
