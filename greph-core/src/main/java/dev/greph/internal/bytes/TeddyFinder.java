package dev.greph.internal.bytes;

import java.util.List;

/** Finds a few needles at once by their {@link Fingerprints}, as Hyperscan's Teddy does. */
final class TeddyFinder implements LiteralFinder {
    /** With more in a bucket, its nibbles admit most letters. */
    static final int MAX_NEEDLES = 4 * Fingerprints.BUCKETS;

    private final Needle[] needles;
    private final int shortest;
    private final Fingerprints fingerprints;
    private final Kernels kernels;

    TeddyFinder(List<Needle> needles, int shortest, Kernels kernels) {
        this.needles = needles.toArray(new Needle[0]);
        this.shortest = shortest;
        this.kernels = kernels;
        fingerprints = new Fingerprints(needles, shortest);
    }

    @Override
    public int find(byte[] bytes, int from, int to) {
        int startsEnd = to - shortest + 1;
        int at = kernels.findFingerprint(bytes, from, startsEnd, fingerprints);
        while (at >= 0 && !anyOccursAt(bytes, at, to)) {
            at = kernels.findFingerprint(bytes, at + 1, startsEnd, fingerprints);
        }
        return at;
    }

    private boolean anyOccursAt(byte[] bytes, int at, int to) {
        for (int buckets = fingerprints.buckets(bytes, at); buckets != 0; buckets &= buckets - 1) {
            for (int i = Integer.numberOfTrailingZeros(buckets); i < needles.length; i += Fingerprints.BUCKETS) {
                if (needles[i].occursAt(bytes, at, to)) {
                    return true;
                }
            }
        }
        return false;
    }
}
