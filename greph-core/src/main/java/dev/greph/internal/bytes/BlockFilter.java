package dev.greph.internal.bytes;

/**
 * A test of whether a match may start at an offset, which can also be applied to a whole block at once. The scanning
 * methods take a range of offsets and read at fixed distances after each one, so the caller must keep those reads in
 * bounds.
 */
sealed interface BlockFilter permits Probes, RangeProbes {
    /**
     * Returns false only if no offset in the range passes the test. The range's length must be a multiple of eight.
     * Implementations loop over words without an early exit, because the JIT vectorizes only such loops.
     */
    boolean mayHit(byte[] bytes, int from, int to);

    /** Returns the length, a multiple of eight, up to which {@link #firstHit} is quicker than further narrowing. */
    int shortRange();

    /** Returns the first offset in a short range that passes, or -1. */
    int firstHit(byte[] bytes, int from, int to);
}
