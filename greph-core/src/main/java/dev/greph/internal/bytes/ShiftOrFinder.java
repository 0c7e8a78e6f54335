package dev.greph.internal.bytes;

import java.util.List;

/** Finds a few needles by their first bytes. Its speed hardly depends on how many or how short they are. */
final class ShiftOrFinder extends ShiftOr {
    /**
     * With more needles than this, a bucket accepts too many bytes at each position, and false positives become
     * frequent.
     */
    static final int MAX_NEEDLES = 4 * MAX_BUCKETS;

    private final Needle[] needles;

    ShiftOrFinder(List<Needle> needles, int shortest) {
        super(Math.min(needles.size(), MAX_BUCKETS), shortest);
        this.needles = needles.toArray(new Needle[0]);
        for (int i = 0; i < this.needles.length; i++) {
            Needle needle = this.needles[i];
            for (int position = 0; position < length; position++) {
                admit(i % MAX_BUCKETS, position, needle.byteAt(position) & 0xFF);
                admit(i % MAX_BUCKETS, position, (needle.byteAt(position) ^ needle.foldAt(position)) & 0xFF);
            }
        }
    }

    @Override
    int confirm(byte[] bytes, int last, int to, int matched) {
        int start = last + 1 - length;
        for (int left = matched; left != 0; left &= left - 1) {
            for (int i = Integer.numberOfTrailingZeros(left); i < needles.length; i += MAX_BUCKETS) {
                if (needles[i].occursAt(bytes, start, to)) {
                    return start;
                }
            }
        }
        return -1;
    }
}
