package dev.greph.internal.diff;

import org.jspecify.annotations.Nullable;

/**
 * Chooses where one side's changes stand. A group of changed items can slide down by one if its first item equals the item
 * after it, and the diff stays as short. Groups are slid together where they can be, and then next to a change of the other side.
 *
 * <p>There is one group, often an empty one, before each unchanged item and after the last. So both sides have equally many.
 */
final class Slider {
    /** Whether each item is changed. There is one extra element at the end, which is always false. */
    final boolean[] changed;

    private final int[] items;
    private final @Nullable IndentHeuristic heuristic;

    // The current group.
    private int start;
    private int end;

    Slider(int[] items, boolean[] changed, @Nullable IndentHeuristic heuristic) {
        this.items = items;
        this.changed = changed;
        this.heuristic = heuristic;
    }

    /** Moves this side's groups. The other side is not changed, and only follows with its current group. */
    void placeGroups(Slider other) {
        selectGroupAt(0);
        other.selectGroupAt(0);
        while (true) {
            if (start < end) {
                placeGroup(other);
            }
            if (end == items.length) {
                return;
            }
            selectGroupAt(end + 1);
            other.selectGroupAt(other.end + 1);
        }
    }

    private void placeGroup(Slider other) {
        int size;
        int highestEnd;
        boolean meetsOtherChange;
        do {
            size = end - start;
            while (canSlideUp()) {
                slideUp(other);
            }
            highestEnd = end;
            meetsOtherChange = other.start < other.end;
            while (end < items.length && items[start] == items[end]) {
                slideDown(other);
                meetsOtherChange |= other.start < other.end;
            }
        } while (size != end - start);

        if (meetsOtherChange) {
            while (other.start == other.end) {
                slideUp(other);
            }
        } else if (heuristic != null && highestEnd < end) {
            for (int best = heuristic.bestEnd(size, highestEnd, end); end > best; ) {
                slideUp(other);
            }
        }
    }

    private boolean canSlideUp() {
        return start > 0 && items[start - 1] == items[end - 1];
    }

    private void slideUp(Slider other) {
        changed[--start] = true;
        changed[--end] = false;
        start = startOfGroup(start);
        other.end = other.start - 1;
        other.start = other.startOfGroup(other.end);
    }

    private void slideDown(Slider other) {
        changed[start++] = false;
        changed[end] = true;
        end = endOfGroup(end);
        other.selectGroupAt(other.end + 1);
    }

    private void selectGroupAt(int index) {
        start = index;
        end = endOfGroup(index);
    }

    int endOfGroup(int from) {
        int index = from;
        while (changed[index]) {
            index++;
        }
        return index;
    }

    private int startOfGroup(int from) {
        int index = from;
        while (index > 0 && changed[index - 1]) {
            index--;
        }
        return index;
    }
}
