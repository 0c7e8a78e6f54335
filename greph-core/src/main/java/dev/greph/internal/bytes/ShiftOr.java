package dev.greph.internal.bytes;

import java.util.Arrays;

/**
 * Finds short sequences of byte classes with the shift-or algorithm of Baeza-Yates and Gonnet.
 *
 * <p>Up to eight sequences, called buckets, share one 64-bit state. Bit {@code position * buckets + bucket} is 0 if the
 * text just read matches that bucket up to that position. The scan takes four bytes per step, so the state has three
 * spare positions at the top, through which a match stays visible until the end of the step.
 */
abstract class ShiftOr implements LiteralFinder {
    static final int MAX_BUCKETS = 8;

    private static final int STEP = 4;

    /** How many bytes each bucket describes. */
    final int length;

    private final int buckets;
    private final long matchBits;
    private long startState = -1;

    /** Entry {@code 256 * n + value} is for a byte that has {@code n} more bytes of its step after it. */
    private final long[] masks = new long[STEP << 8];

    /** Starts with buckets that admit nothing. The length is cut down to what fits in the state. */
    ShiftOr(int buckets, int wantedLength) {
        this.buckets = buckets;
        length = Math.min(wantedLength, Long.SIZE / buckets - (STEP - 1));
        matchBits = lowBits(STEP * buckets) << ((length - 1) * buckets);
        for (int later = 0; later < STEP; later++) {
            Arrays.fill(masks, later << 8, (later + 1) << 8, lowBits(length * buckets) << (later * buckets));
        }
    }

    private static long lowBits(int count) {
        return (1L << count) - 1;
    }

    /** Lets a bucket have a byte at a position. Only constructors call this. */
    final void admit(int bucket, int position, int value) {
        for (int later = 0; later < STEP; later++) {
            masks[later << 8 | value] &= ~(1L << ((position + later) * buckets + bucket));
        }
    }

    /**
     * Lets a bucket match any byte at a position, even a position before the start of the range. Only constructors call
     * this.
     */
    final void admitAnything(int bucket, int position) {
        startState &= ~(1L << (position * buckets + bucket));
        for (int value = 0; value < 256; value++) {
            admit(bucket, position, value);
        }
    }

    /**
     * Returns the result of the search, or -1 to go on.
     *
     * @param last the index of the byte that completed a bucket
     * @param matched a bit for each such bucket
     */
    abstract int confirm(byte[] bytes, int last, int to, int matched);

    @Override
    public final int find(byte[] bytes, int from, int to) {
        long[] table = masks;
        long wanted = matchBits;
        int shift = STEP * buckets;
        long state = startState;
        int at = from;
        for (; at <= to - STEP; at += STEP) {
            long next = state << shift
                    | (table[0x300 + (bytes[at] & 0xFF)]
                            | table[0x200 + (bytes[at + 1] & 0xFF)]
                            | table[0x100 + (bytes[at + 2] & 0xFF)]
                            | table[bytes[at + 3] & 0xFF]);
            if ((~next & wanted) != 0) {
                int found = findBytewise(bytes, at, at + STEP, to, state);
                if (found >= 0) {
                    return found;
                }
            }
            state = next;
        }
        return findBytewise(bytes, at, to, to, state);
    }

    private int findBytewise(byte[] bytes, int from, int until, int to, long before) {
        long state = before;
        for (int at = from; at < until; at++) {
            state = state << buckets | masks[bytes[at] & 0xFF];
            int matched = (int) (~state >>> ((length - 1) * buckets)) & ((1 << buckets) - 1);
            int found = matched == 0 ? -1 : confirm(bytes, at, to, matched);
            if (found >= 0) {
                return found;
            }
        }
        return -1;
    }
}
