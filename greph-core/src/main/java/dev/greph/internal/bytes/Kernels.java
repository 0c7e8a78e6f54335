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

    /** Whether the two scans below are fast, which takes vectors and a recent JDK. */
    default boolean hasVectorTables() {
        return false;
    }

    /** Returns how many entries each table of {@link #findInTables} must have. */
    default int tableEntries() {
        return 256;
    }

    /** Like {@link #findProbes}, but returns the first start at which all the table lookups have a bucket in common. */
    default int findInTables(byte[] bytes, int from, int to, TableProbes probes) {
        return probes.firstHit(bytes, from, to);
    }

    /** Returns the index of the byte that completes the first run, or at which the finder stops before that. */
    default int findRun(byte[] bytes, int from, int to, ClassRunFinder run) {
        return run.findBytewise(bytes, from, to);
    }
}
