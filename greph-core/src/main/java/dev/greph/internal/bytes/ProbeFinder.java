package dev.greph.internal.bytes;

/** Finds one needle by scanning for three of its rarest bytes. */
final class ProbeFinder implements LiteralFinder {
    private final Needle needle;
    private final Probes probes;
    private final Kernels kernels;

    ProbeFinder(Needle needle, Kernels kernels) {
        this.needle = needle;
        this.kernels = kernels;
        probes = Probes.of(needle);
    }

    @Override
    public int find(byte[] bytes, int from, int to) {
        return findStartingBefore(bytes, from, to, to);
    }

    int findStartingBefore(byte[] bytes, int from, int limit, int to) {
        int startsEnd = Math.min(limit, to - needle.length() + 1);
        int at = kernels.findProbes(bytes, from, startsEnd, probes);
        while (at >= 0 && !needle.occursAt(bytes, at, to)) {
            at = kernels.findProbes(bytes, at + 1, startsEnd, probes);
        }
        return at;
    }
}
