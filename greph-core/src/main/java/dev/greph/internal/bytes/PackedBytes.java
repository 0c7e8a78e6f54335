package dev.greph.internal.bytes;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Treats a {@code long} as eight bytes side by side, the first one lowest. */
final class PackedBytes {
    static final long LOW_BITS = 0x0101_0101_0101_0101L;
    static final long HIGH_BITS = 0x8080_8080_8080_8080L;

    private static final VarHandle LONGS = MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
    private static final VarHandle INTS = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private PackedBytes() {}

    static long longAt(byte[] bytes, int at) {
        return (long) LONGS.get(bytes, at);
    }

    static int intAt(byte[] bytes, int at) {
        return (int) INTS.get(bytes, at);
    }

    static long repeat(byte value) {
        return (value & 0xFFL) * LOW_BITS;
    }

    /** Sets the high bit of the first zero byte, if there is one, and perhaps of later bytes. */
    static long firstZero(long word) {
        return (word - LOW_BITS) & ~word & HIGH_BITS;
    }

    /** Sets the high bit of exactly the zero bytes. */
    static long zeros(long word) {
        return ~(((word & ~HIGH_BITS) + ~HIGH_BITS) | word) & HIGH_BITS;
    }

    static int firstMarked(long marks) {
        return Long.numberOfTrailingZeros(marks) >>> 3;
    }
}
