package dev.greph.internal.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.patch.AbstractDelta;
import dev.greph.internal.bytes.OsStrings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Groups the differences between two texts into hunks. */
final class LineDiff {
    /** Myers's algorithm is quadratic in the number of changed lines. Past this many, lines are paired off in turn. */
    private static final int MAX_EXACT_CHANGES = 4000;

    private LineDiff() {}

    /** Lines {@code oldStart} up to {@code oldEnd} have become {@code newStart} up to {@code newEnd}. */
    private record Change(int oldStart, int oldEnd, int newStart, int newEnd) {}

    static List<Hunk> hunks(byte[] before, byte[] after, int context) {
        List<String> old = lines(before);
        List<String> fresh = lines(after);
        List<Change> changes = changes(old, fresh);
        List<Hunk> hunks = new ArrayList<>();
        for (int first = 0, last; first < changes.size(); first = last + 1) {
            last = first;
            while (last + 1 < changes.size()
                    && changes.get(last + 1).oldStart - changes.get(last).oldEnd <= 2L * context) {
                last++;
            }
            int lead = Math.min(context, changes.get(first).oldStart);
            int at = changes.get(first).oldStart - lead;
            List<String> lines = new ArrayList<>();
            for (Change change : changes.subList(first, last + 1)) {
                old.subList(at, change.oldStart).forEach(line -> lines.add(" " + line));
                old.subList(change.oldStart, change.oldEnd).forEach(line -> lines.add("-" + line));
                fresh.subList(change.newStart, change.newEnd).forEach(line -> lines.add("+" + line));
                at = change.oldEnd;
            }
            old.subList(at, at + Math.min(context, old.size() - at)).forEach(line -> lines.add(" " + line));
            hunks.add(new Hunk(changes.get(first).oldStart - lead, changes.get(first).newStart - lead, lines));
        }
        return hunks;
    }

    private static List<String> lines(byte[] bytes) {
        String text = OsStrings.decode(bytes);
        List<String> lines = new ArrayList<>();
        for (int start = 0, end; start < text.length(); start = end) {
            end = text.indexOf('\n', start) + 1;
            end = end == 0 ? text.length() : end;
            lines.add(text.substring(start, end));
        }
        return lines;
    }

    /** The lines that both texts start and end with are set aside first, so a change is not paired with its neighbours. */
    private static List<Change> changes(List<String> old, List<String> fresh) {
        int shortest = Math.min(old.size(), fresh.size());
        int head = 0;
        while (head < shortest && old.get(head).equals(fresh.get(head))) {
            head++;
        }
        int tail = 0;
        while (tail < shortest - head && old.get(old.size() - 1 - tail).equals(fresh.get(fresh.size() - 1 - tail))) {
            tail++;
        }
        List<Change> changes = new ArrayList<>();
        for (Change change : compare(old.subList(head, old.size() - tail), fresh.subList(head, fresh.size() - tail))) {
            changes.add(new Change(
                    head + change.oldStart, head + change.oldEnd, head + change.newStart, head + change.newEnd));
        }
        return changes;
    }

    private static List<Change> compare(List<String> old, List<String> fresh) {
        Set<String> oldLines = new HashSet<>(old);
        Set<String> freshLines = new HashSet<>(fresh);
        long changed = old.stream().filter(line -> !freshLines.contains(line)).count()
                + fresh.stream().filter(line -> !oldLines.contains(line)).count();
        if (changed > MAX_EXACT_CHANGES) {
            return pairedOff(old, fresh, oldLines, freshLines);
        }
        try {
            return shortest(old, fresh);
        } catch (TooManyChanges e) {
            // Lines that have only moved are on both sides, so the count above has missed them.
            return pairedOff(old, fresh, oldLines, freshLines);
        }
    }

    private static final class TooManyChanges extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Each step of the algorithm allows one more changed line. */
    private static final class StepLimit implements DiffAlgorithmListener {
        @Override
        public void diffStart() {}

        @Override
        public void diffStep(int step, int steps) {
            if (step > MAX_EXACT_CHANGES) {
                throw new TooManyChanges();
            }
        }

        @Override
        public void diffEnd() {}
    }

    private static List<Change> shortest(List<String> old, List<String> fresh) {
        List<Change> changes = new ArrayList<>();
        for (AbstractDelta<String> delta :
                DiffUtils.diff(old, fresh, new StepLimit()).getDeltas()) {
            int oldStart = delta.getSource().getPosition();
            int newStart = delta.getTarget().getPosition();
            changes.add(new Change(
                    oldStart,
                    oldStart + delta.getSource().size(),
                    newStart,
                    newStart + delta.getTarget().size()));
        }
        return changes;
    }

    /** A linear diff, which is right but not always the shortest: it first drops the lines that one side lacks. */
    private static List<Change> pairedOff(
            List<String> old, List<String> fresh, Set<String> oldLines, Set<String> freshLines) {
        List<Change> changes = new ArrayList<>();
        int i = 0;
        int j = 0;
        while (i < old.size() || j < fresh.size()) {
            int oldStart = i;
            int newStart = j;
            while ((i < old.size() || j < fresh.size())
                    && !(i < old.size() && j < fresh.size() && old.get(i).equals(fresh.get(j)))) {
                boolean gone = i < old.size() && (j == fresh.size() || !freshLines.contains(old.get(i)));
                boolean added = j < fresh.size() && (i == old.size() || !oldLines.contains(fresh.get(j)));
                i += gone || !added ? 1 : 0;
                j += added || !gone ? 1 : 0;
            }
            if (i > oldStart || j > newStart) {
                changes.add(new Change(oldStart, i, newStart, j));
            }
            i += i < old.size() ? 1 : 0;
            j += j < fresh.size() ? 1 : 0;
        }
        return changes;
    }
}
