package dev.greph.internal.bytes;

/** Finds one needle by scanning for two of its rarest bytes. */
final class PairFinder implements LiteralFinder {
    private final Needle needle;
    private final Probes probes;
    private final Kernels kernels;

    PairFinder(Needle needle, Kernels kernels) {
        this.needle = needle;
        this.kernels = kernels;
        probes = Probes.of(needle);
    }

    @Override
    public int find(byte[] bytes, int from, int to) {
        int startsEnd = to - needle.length() + 1;
        int at = kernels.findPair(bytes, from, startsEnd, probes);
        while (at >= 0 && !needle.occursAt(bytes, at, to)) {
            at = kernels.findPair(bytes, at + 1, startsEnd, probes);
        }
        return at;
    }
}
