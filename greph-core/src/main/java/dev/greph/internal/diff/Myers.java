package dev.greph.internal.diff;

import dev.greph.internal.bytes.Interrupts;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;

/**
 * Finds the fewest removals and additions that turn one sequence into another, with the linear-space algorithm of Myers,
 * "An O(ND) Difference Algorithm and Its Variations".
 *
 * <p>A point (x, y) stands after x old and y new items, and lies on the diagonal x - y. Paths grow from both corners of a
 * range, by one edit in each round. Where they meet, the range is split in two, and each half is solved in the same way.
 */
final class Myers {
    /**
     * The search is quadratic in the number of edits. After a limit of rounds it splits the range at the furthest point that it
     * has reached. The diff is then still right, but perhaps not the shortest, and its time is the input's length times the
     * limit. So the limit is this budget of steps divided by that length, within the two bounds below. The lower one is git's.
     */
    private static final int STEPS = 1 << 23;

    private static final int MIN_ROUNDS = 256;
    private static final int MAX_ROUNDS = 1024;

    private static final int UNREACHED = -1;

    final BitSet removed = new BitSet();
    final BitSet added = new BitSet();

    private final int[] before;
    private final int[] after;
    private final int rounds;

    // For each diagonal, how many old items the best path from that corner has passed. Diagonal 0 is at MAX_ROUNDS + 1.
    private final int[] forward = new int[2 * MAX_ROUNDS + 3];
    private final int[] backward = new int[2 * MAX_ROUNDS + 3];

    private final Deque<Change> unsolved = new ArrayDeque<>();

    Myers(int[] before, int[] after) {
        this.before = before;
        this.after = after;
        rounds = (int) Math.max(MIN_ROUNDS, Math.min(MAX_ROUNDS, STEPS / (1L + before.length + after.length)));
        unsolved.push(new Change(0, before.length, 0, after.length));
        while (!unsolved.isEmpty()) {
            Interrupts.check();
            Change range = withoutCommonEnds(unsolved.pop());
            if (range.oldStart() == range.oldEnd() || range.newStart() == range.newEnd()) {
                removed.set(range.oldStart(), range.oldEnd());
                added.set(range.newStart(), range.newEnd());
            } else {
                bisect(range);
            }
        }
    }

    private Change withoutCommonEnds(Change range) {
        int head = commonRun(range, 0, 0, true);
        var rest = new Change(range.oldStart() + head, range.oldEnd(), range.newStart() + head, range.newEnd());
        int tail = commonRun(rest, 0, 0, false);
        return new Change(rest.oldStart(), rest.oldEnd() - tail, rest.newStart(), rest.newEnd() - tail);
    }

    /** Counts the equal items that follow a point, which is measured from the start of a range or back from its end. */
    private int commonRun(Change range, int x, int y, boolean fromStart) {
        int most = Math.min(range.oldEnd() - range.oldStart() - x, range.newEnd() - range.newStart() - y);
        int step = fromStart ? 1 : -1;
        int i = fromStart ? range.oldStart() + x : range.oldEnd() - 1 - x;
        int j = fromStart ? range.newStart() + y : range.newEnd() - 1 - y;
        int run = 0;
        for (; run < most && before[i] == after[j]; i += step, j += step) {
            run++;
        }
        return run;
    }

    private void bisect(Change range) {
        int width = range.oldEnd() - range.oldStart();
        int height = range.newEnd() - range.newStart();
        forward[slot(0)] = 0;
        backward[slot(0)] = 0;
        int furthestX = 0;
        int furthestY = 0;
        for (int round = 1; round <= rounds; round++) {
            // The paths meet on a forward step if the number of edits is odd, and on a backward step if it is even.
            boolean isOdd = (width - height) % 2 != 0;
            for (int diagonal = round; diagonal >= -round; diagonal -= 2) {
                int x = extend(range, forward, diagonal, round, true);
                if (x == UNREACHED) {
                    continue;
                }
                if (isOdd && reach(backward, width - height - diagonal, round - 1) + x >= width) {
                    split(range, x, x - diagonal);
                    return;
                } else if (2L * x - diagonal > (long) furthestX + furthestY) {
                    furthestX = x;
                    furthestY = x - diagonal;
                }
            }
            for (int diagonal = -round; diagonal <= round; diagonal += 2) {
                int x = extend(range, backward, diagonal, round, false);
                if (x != UNREACHED && !isOdd && reach(forward, width - height - diagonal, round) + x >= width) {
                    split(range, width - x, height - (x - diagonal));
                    return;
                }
            }
        }
        split(range, furthestX, furthestY);
    }

    /** Adds one edit to the better of the paths on the two neighbouring diagonals, and follows the equal items after it. */
    private int extend(Change range, int[] paths, int diagonal, int round, boolean fromStart) {
        int byRemoval = reach(paths, diagonal - 1, round - 1);
        int byAddition = reach(paths, diagonal + 1, round - 1);
        int x = Math.max(
                byRemoval != UNREACHED && byRemoval < range.oldEnd() - range.oldStart() ? byRemoval + 1 : UNREACHED,
                byAddition - diagonal <= range.newEnd() - range.newStart() ? byAddition : UNREACHED);
        paths[slot(diagonal)] = x == UNREACHED ? x : x + commonRun(range, x, x - diagonal, fromStart);
        return paths[slot(diagonal)];
    }

    private static int reach(int[] paths, int diagonal, int round) {
        return Math.abs(diagonal) <= round ? paths[slot(diagonal)] : UNREACHED;
    }

    private static int slot(int diagonal) {
        return diagonal + MAX_ROUNDS + 1;
    }

    private void split(Change range, int x, int y) {
        unsolved.push(new Change(range.oldStart(), range.oldStart() + x, range.newStart(), range.newStart() + y));
        unsolved.push(new Change(range.oldStart() + x, range.oldEnd(), range.newStart() + y, range.newEnd()));
    }
}
