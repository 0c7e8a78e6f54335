package dev.greph.internal.bytes;

/**
 * A cursor that writes or reads variable-length unsigned integers in an array, seven bits per byte with the low bits
 * first.
 */
public final class Varints {
    public static final int MAX_LENGTH = 5;

    private static final int MORE = 0x80;

    public final byte[] bytes;
    public int position;

    public Varints(byte[] bytes) {
        this.bytes = bytes;
    }

    public void put(int value) {
        int rest = value;
        for (; (rest & -MORE) != 0; rest >>>= 7) {
            bytes[position++] = (byte) (rest | MORE);
        }
        bytes[position++] = (byte) rest;
    }

    public int next() {
        int first = bytes[position++];
        return first >= 0 ? first : continued(first);
    }

    /** Returns the next eight bytes, the first one lowest, without moving on. Near the array's end, all bits are set. */
    public long peek() {
        return position <= bytes.length - Long.BYTES ? PackedBytes.longAt(bytes, position) : -1;
    }

    private int continued(int first) {
        int value = first & ~-MORE;
        for (int shift = 7, last = first; last < 0; shift += 7) {
            last = bytes[position++];
            value |= (last & ~-MORE) << shift;
        }
        return value;
    }
}
