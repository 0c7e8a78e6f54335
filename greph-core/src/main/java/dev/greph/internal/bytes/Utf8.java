package dev.greph.internal.bytes;

/** Reads single characters out of bytes that need not be valid UTF-8. */
public final class Utf8 {
    public static final int INVALID = -1;

    private Utf8() {}

    public static boolean isContinuation(byte value) {
        return value < (byte) 0xC0;
    }

    /** Returns how many bytes encode a code point; an invalid byte stands alone. */
    public static int width(int codePoint) {
        return codePoint < 0x80 ? 1 : codePoint < 0x800 ? 2 : codePoint < 0x1_0000 ? 3 : 4;
    }

    /** Returns the code point that starts at an index, or {@link #INVALID}. */
    public static int at(byte[] bytes, int at, int to) {
        int lead = bytes[at];
        if (lead >= 0) {
            return lead;
        }
        int width = Integer.numberOfLeadingZeros(~lead << 24);
        if (width < 2 || width > 4 || width > to - at) {
            return INVALID;
        }
        int codePoint = lead & (0x7F >> width);
        for (int i = 1; i < width; i++) {
            if (!isContinuation(bytes[at + i])) {
                return INVALID;
            }
            codePoint = codePoint << 6 | (bytes[at + i] & 0x3F);
        }
        boolean scalar = codePoint <= Character.MAX_CODE_POINT && (codePoint & ~0x7FF) != Character.MIN_SURROGATE;
        return scalar && width(codePoint) == width ? codePoint : INVALID;
    }

    public static boolean isValid(byte[] bytes) {
        return firstInvalid(bytes, 0, bytes.length) < 0;
    }

    /** Returns the offset of the first byte that is not part of a valid character, or -1. */
    public static int firstInvalid(byte[] bytes, int from, int to) {
        int at = ByteScans.indexOfNonAscii(bytes, from, to);
        while (at >= 0) {
            int codePoint = at(bytes, at, to);
            if (codePoint == INVALID) {
                return at;
            }
            at = ByteScans.indexOfNonAscii(bytes, at + width(codePoint), to);
        }
        return -1;
    }

    /** Returns the code point that ends just before an index, or {@link #INVALID}. */
    public static int before(byte[] bytes, int from, int at) {
        int start = leadOf(bytes, from, at - 1);
        int codePoint = at(bytes, start, at);
        return width(codePoint) == at - start ? codePoint : INVALID;
    }

    /** Whether an index lies between the bytes of a valid character. */
    public static boolean splits(byte[] bytes, int from, int at, int to) {
        if (at >= to || !isContinuation(bytes[at])) {
            return false;
        }
        int start = leadOf(bytes, from, at);
        return start < at && start + width(at(bytes, start, to)) > at;
    }

    private static int leadOf(byte[] bytes, int from, int within) {
        int start = within;
        while (start > from && within - start < 3 && isContinuation(bytes[start])) {
            start--;
        }
        return start;
    }
}
