package dev.greph.internal.text.regions;

import dev.greph.code.Region;
import java.util.Arrays;

/**
 * Divides a text into consecutive stretches, each of which is a comment, a string, or the code between those. A string
 * with interpolated code is several stretches.
 */
public final class RegionMap {
    private int[] starts = new int[16];
    private Region[] regions = new Region[16];
    private int size = 1;

    /** Starts a map in which everything is code. */
    public RegionMap() {
        regions[0] = Region.CODE;
    }

    /** Starts a stretch that lasts until the next one. Offsets must not decrease, and a later call for an offset wins. */
    public void begin(int offset, Region region) {
        if (starts[size - 1] >= offset) {
            size--;
        }
        if (size > 0 && region == Region.CODE && regions[size - 1] == Region.CODE) {
            return;
        } else if (size == starts.length) {
            starts = Arrays.copyOf(starts, 2 * size);
            regions = Arrays.copyOf(regions, 2 * size);
        }
        starts[size] = size == 0 ? 0 : Math.max(offset, starts[size - 1] + 1);
        regions[size++] = region;
    }

    public Region regionAt(int offset) {
        return regions[indexOf(offset)];
    }

    /** Returns where the stretch that holds an offset starts. */
    public int startAt(int offset) {
        return starts[indexOf(offset)];
    }

    /** Returns where the stretch that holds an offset ends. The last one ends at {@link Integer#MAX_VALUE}. */
    public int endAt(int offset) {
        int next = indexOf(offset) + 1;
        return next < size ? starts[next] : Integer.MAX_VALUE;
    }

    private int indexOf(int offset) {
        int found = Arrays.binarySearch(starts, 0, size, offset);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }
}
