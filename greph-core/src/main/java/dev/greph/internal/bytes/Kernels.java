package dev.greph.internal.bytes;

/** The inner loops, as the portable and the vector implementations both provide them. Searches return -1 for none. */
interface Kernels {
    int indexOf(byte[] bytes, int from, int to, byte wanted);

    int indexOfNonAscii(byte[] bytes, int from, int to);

    int count(byte[] bytes, int from, int to, byte wanted);

    /** Returns the first start in the range at which all probes hit. Probes at every such start must be in bounds. */
    int findProbes(byte[] bytes, int from, int to, Probes probes);

    /** Does the same for probes that each admit a range of bytes. */
    int findRanges(byte[] bytes, int from, int to, RangeProbes probes);
}
