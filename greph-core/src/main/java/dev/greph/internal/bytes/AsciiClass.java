package dev.greph.internal.bytes;

/**
 * A set of ASCII bytes.
 *
 * @param low a bit for each of the bytes from 0 to 63
 * @param high a bit for each of the bytes from 64 to 127
 */
public record AsciiClass(long low, long high) {
    public static final AsciiClass EMPTY = new AsciiClass(0, 0);

    public static final AsciiClass ALL = new AsciiClass(-1, -1);

    /** The number of ASCII bytes. */
    public static final int LIMIT = 0x80;

    /** Returns this set and one more byte. */
    public AsciiClass with(int member) {
        return member < Long.SIZE ? new AsciiClass(low | 1L << member, high) : new AsciiClass(low, high | 1L << member);
    }

    /** Whether the set holds a byte, which may be given signed or unsigned. */
    public boolean contains(int value) {
        return (value & -LIMIT) == 0 && ((value < Long.SIZE ? low : high) >>> value & 1) != 0;
    }

    public boolean overlaps(AsciiClass other) {
        return ((low & other.low) | (high & other.high)) != 0;
    }

    /** Returns the lowest member, or {@link #LIMIT} if there is none. */
    int first() {
        return low != 0 ? Long.numberOfTrailingZeros(low) : Long.SIZE + Long.numberOfTrailingZeros(high);
    }

    /** Returns the highest member, or -1 if there is none. */
    int last() {
        return LIMIT - 1 - (high != 0 ? Long.numberOfLeadingZeros(high) : Long.SIZE + Long.numberOfLeadingZeros(low));
    }

    /** Returns every byte from the lowest member to the highest. */
    AsciiClass withoutGaps() {
        AsciiClass range = this;
        for (int value = first(); value < last(); value++) {
            range = range.with(value);
        }
        return range;
    }

    /** Returns how many stretches of consecutive bytes the set has. */
    int rangeCount() {
        return Long.bitCount(low & ~(low << 1)) + Long.bitCount(high & ~(high << 1 | low >>> 63));
    }

    public int size() {
        return Long.bitCount(low) + Long.bitCount(high);
    }

    /** Returns roughly what fraction of source code consists of these bytes. */
    public double frequency() {
        double sum = 0;
        for (int value = 0; value < LIMIT; value++) {
            sum += contains(value) ? 1.0 / (1 << Needle.rarityOf(value)) : 0;
        }
        return Math.min(1, sum);
    }
}
