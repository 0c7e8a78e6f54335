package dev.greph.internal.bytes;

/**
 * A test for single places in a text, which can also be put to a whole block at once. Both methods take a range of
 * places, and read at fixed distances after each, which must be in bounds.
 */
sealed interface BlockFilter permits Probes, RangeProbes {
    /**
     * Returns false only if no place in a range passes. The length is a multiple of eight. An implementation is a loop
     * over words without an exit, since that is the kind that the JIT vectorizes.
     */
    boolean mayHit(byte[] bytes, int from, int to);

    /** Returns the length, a multiple of eight, up to which {@link #firstHit} is quicker than further narrowing. */
    int shortRange();

    /** Returns the first place in a short range that passes, or -1. */
    int firstHit(byte[] bytes, int from, int to);
}
