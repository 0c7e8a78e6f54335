package dev.greph.internal.diff;

import dev.greph.internal.bytes.OsStrings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Compares two lists of lines or words. */
public final class Diff {
    private Diff() {}

    /** Returns the changes in order. A change that could stand at several places is put at the last of them. */
    public static List<Change> between(List<String> before, List<String> after) {
        return compare(before, after, false);
    }

    /** Returns the changes in order. A change that could stand at several places is put where {@code git diff} shows it. */
    public static List<Change> alignedByIndent(List<String> before, List<String> after) {
        return compare(before, after, true);
    }

    /** Splits text into lines that keep their line ends, escaped as by {@link OsStrings}. */
    public static List<String> lines(byte[] bytes) {
        String text = OsStrings.decode(bytes);
        List<String> lines = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end) {
            end = text.indexOf('\n', start) + 1;
            end = end == 0 ? text.length() : end;
            lines.add(text.substring(start, end));
        }
        return lines;
    }

    private static List<Change> compare(List<String> before, List<String> after, boolean byIndent) {
        Map<String, Integer> ids = new HashMap<>();
        int[] oldIds = idsOf(before, ids);
        int[] newIds = idsOf(after, ids);
        // An item that only one side has is certainly changed. Leaving those out makes most comparisons linear.
        int[] oldShared = indexesOfShared(oldIds, newIds);
        int[] newShared = indexesOfShared(newIds, oldIds);
        var myers = new Myers(select(oldIds, oldShared), select(newIds, newShared));
        boolean[] removed = changedItems(oldIds.length, oldShared, myers.removed);
        boolean[] added = changedItems(newIds.length, newShared, myers.added);

        var oldSide = new Slider(oldIds, removed, byIndent ? new IndentHeuristic(before) : null);
        var newSide = new Slider(newIds, added, byIndent ? new IndentHeuristic(after) : null);
        oldSide.placeGroups(newSide);
        newSide.placeGroups(oldSide);

        List<Change> changes = new ArrayList<>();
        for (int i = 0, j = 0; i < oldIds.length || j < newIds.length; i++, j++) {
            if (oldSide.changed[i] || newSide.changed[j]) {
                var change = new Change(i, oldSide.endOfGroup(i), j, newSide.endOfGroup(j));
                changes.add(change);
                i = change.oldEnd();
                j = change.newEnd();
            }
        }
        return changes;
    }

    /** Numbers the items, so that equal ones have the same number. */
    private static int[] idsOf(List<String> items, Map<String, Integer> ids) {
        return items.stream()
                .mapToInt(item -> ids.computeIfAbsent(item, unseen -> ids.size()))
                .toArray();
    }

    private static int[] indexesOfShared(int[] ids, int[] others) {
        var present = new BitSet();
        for (int id : others) {
            present.set(id);
        }
        return IntStream.range(0, ids.length).filter(i -> present.get(ids[i])).toArray();
    }

    private static int[] select(int[] ids, int[] indexes) {
        return IntStream.of(indexes).map(i -> ids[i]).toArray();
    }

    private static boolean[] changedItems(int count, int[] shared, BitSet changedAmongShared) {
        var changed = new boolean[count + 1];
        Arrays.fill(changed, 0, count, true);
        for (int i = 0; i < shared.length; i++) {
            changed[shared[i]] = changedAmongShared.get(i);
        }
        return changed;
    }
}
