package dev.greph.internal.bytes;

import java.util.List;

/**
 * Finds several needles in one pass, by looking up a vector of text at a time in small tables. The idea is known as
 * Teddy, from Hyperscan.
 */
final class TeddyFinder implements LiteralFinder {
    /**
     * With more needles than this, a bucket accepts too many bytes at each position, and false positives become
     * frequent.
     */
    static final int MAX_NEEDLES = 3 * TableProbes.BUCKETS;

    private final Needle[] needles;
    private final int shortest;
    private final TableProbes probes;
    private final Kernels kernels;

    TeddyFinder(List<Needle> needles, Kernels kernels) {
        this.needles = needles.toArray(new Needle[0]);
        this.kernels = kernels;
        shortest = Needle.shortestOf(needles);
        probes = new TableProbes(needles, kernels.tableEntries());
    }

    @Override
    public int find(byte[] bytes, int from, int to) {
        int startsEnd = to - shortest + 1;
        int at = kernels.findInTables(bytes, from, startsEnd, probes);
        while (at >= 0 && !anyOccursAt(bytes, at, to)) {
            at = kernels.findInTables(bytes, at + 1, startsEnd, probes);
        }
        return at;
    }

    private boolean anyOccursAt(byte[] bytes, int start, int to) {
        for (int left = probes.bucketsAt(bytes, start); left != 0; left &= left - 1) {
            for (int n = Integer.numberOfTrailingZeros(left); n < needles.length; n += TableProbes.BUCKETS) {
                if (needles[n].occursAt(bytes, start, to)) {
                    return true;
                }
            }
        }
        return false;
    }
}
