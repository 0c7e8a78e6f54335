package dev.greph.internal.text.regex.automata;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.text.regex.automata.StateTable.Goal;

/**
 * Finds the first line with a match, for a program that cannot consume the terminator.
 *
 * <p>Each step of a DFA waits for the load before it. Lines are independent, though, so where matches are far apart
 * four lanes of lines are stepped together, and their loads overlap.
 */
public final class LineDfa {
    private static final int LANES = 4;
    private static final int MIN_LANE = 192;
    private static final int MAX_LANE = 4096;

    private final LazyDfa dfa;
    private final byte terminator;
    private final int[] starts = new int[LANES + 1];
    private final int[] states = new int[LANES];

    /** Shrinks where matches are close together, because the work on the lanes after the first match is wasted. */
    private int laneLength = MIN_LANE;

    public LineDfa(Program program, byte terminator, long budget) {
        this.terminator = terminator;
        dfa = new LazyDfa(program, Goal.EARLIEST, budget);
    }

    /**
     * Searches whole lines, and returns an offset within the first matching line, or one of {@link LazyDfa}'s negative
     * results.
     */
    public int find(byte[] bytes, int from, int to) {
        int at = from;
        while (to - at >= LANES * MIN_LANE) {
            int length = Math.min(laneLength, (to - at) / LANES);
            starts[0] = at;
            for (int lane = 1; lane <= LANES; lane++) {
                starts[lane] = nextLine(bytes, Math.max(starts[lane - 1], at + lane * length - 1), to);
            }
            int found = length < MIN_LANE ? findPlainly(bytes, at, starts[LANES]) : findInLanes(bytes);
            if (found != LazyDfa.NONE) {
                laneLength = Math.max(MIN_LANE / 2, Math.min(MAX_LANE, laneLength / 4 + (found - from) / 8));
                return found;
            }
            laneLength = Math.min(MAX_LANE, 2 * laneLength);
            at = starts[LANES];
        }
        return findPlainly(bytes, at, to);
    }

    private int nextLine(byte[] bytes, int within, int to) {
        int found = ByteScans.indexOf(bytes, within, to, terminator);
        return found < 0 ? to : found + 1;
    }

    /** The unoptimized equivalent of {@link #find}, which steps through one line at a time. */
    public int findPlainly(byte[] bytes, int from, int to) {
        dfa.state = dfa.table.start(CharContext.EDGE);
        return finish(bytes, from, from, to);
    }

    private int finish(byte[] bytes, int from, int at, int to) {
        int found = dfa.earliest(bytes, at, to);
        boolean unterminated = found == LazyDfa.NONE && to > from && bytes[to - 1] != terminator;
        return unterminated && dfa.table.matchesAtEnd(dfa.state, CharContext.EDGE) ? to : found;
    }

    private int findInLanes(byte[] bytes) {
        int shortest = Integer.MAX_VALUE;
        for (int lane = 0; lane < LANES; lane++) {
            shortest = Math.min(shortest, starts[lane + 1] - starts[lane]);
        }
        int steps = stepTogether(bytes, dfa.table.start(CharContext.EDGE), shortest);
        int generation = dfa.table.generation;
        int found = LazyDfa.NONE;
        for (int lane = 0; lane < LANES && found == LazyDfa.NONE; lane++) {
            dfa.state = states[lane];
            found = dfa.table.generation == generation
                    ? finish(bytes, starts[lane], starts[lane] + steps, starts[lane + 1])
                    : findPlainly(bytes, starts[lane], starts[lane + 1]);
        }
        return found;
    }

    /** Steps all lanes until one meets a match or an unknown transition, and returns the number of steps. */
    private int stepTogether(byte[] bytes, int start, int limit) {
        int[] entries = dfa.table.entries;
        int[] columns = dfa.program.columns;
        int from0 = starts[0];
        int from1 = starts[1];
        int from2 = starts[2];
        int from3 = starts[3];
        int state0 = start;
        int state1 = start;
        int state2 = start;
        int state3 = start;
        int steps = 0;
        for (; steps < limit; steps++) {
            int next0 = entries[state0 + columns[bytes[from0 + steps] & 0xFF]];
            int next1 = entries[state1 + columns[bytes[from1 + steps] & 0xFF]];
            int next2 = entries[state2 + columns[bytes[from2 + steps] & 0xFF]];
            int next3 = entries[state3 + columns[bytes[from3 + steps] & 0xFF]];
            if ((next0 | next1 | next2 | next3) < 0) {
                break;
            }
            state0 = next0;
            state1 = next1;
            state2 = next2;
            state3 = next3;
        }
        states[0] = state0;
        states[1] = state1;
        states[2] = state2;
        states[3] = state3;
        return steps;
    }
}
