package dev.greph.internal.text.regex.automata;

import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.regex.automata.StateTable.Goal;
import org.jspecify.annotations.Nullable;

/** Scans text with a {@link StateTable}. A scan returns a position, {@link #NONE} or {@link #GAVE_UP}. */
public final class LazyDfa {
    public static final int NONE = -1;

    /** The DFA's states exceed the cache's budget and are rarely reused, so simulating the NFA is faster. */
    public static final int GAVE_UP = -2;

    private static final int TOLERATED_GENERATIONS = 8;
    private static final int MIN_BYTES_PER_STATE = 3;

    /** How far a scan with a {@link Skipper} runs before it looks whether it may skip again. */
    private static final int STRIDE = 128;

    final StateTable table;
    final Program program;
    int state;

    private final InputSymbols symbols;

    /** The far end of the best match that the scan under way has seen, or {@link #NONE}. */
    private int matchedAt;

    private int seenGeneration;
    private long scannedInGeneration;
    private boolean gaveUp;

    /** Passes over text in which no match can start. */
    public interface Skipper {
        /** Returns an offset no later than the next start of a match, or {@link #NONE}. */
        int skip(byte[] bytes, int at, int to);
    }

    LazyDfa(Program program, Goal goal, long budget) {
        this.program = program;
        symbols = program.symbols;
        table = new StateTable(program, goal, budget);
    }

    /** Returns a DFA that finds the end of the leftmost match, with the priorities of a backtracking engine. */
    public static LazyDfa preferred(Program program, long budget) {
        return new LazyDfa(program, Goal.PREFERRED, budget);
    }

    /** Returns a DFA that finds the far end of the longest match from a given place. */
    public static LazyDfa longest(Program program, long budget) {
        return new LazyDfa(program, Goal.LONGEST, budget);
    }

    /** Follows known transitions that bring no match, and returns the index of the first other byte, or {@code to}. */
    private int run(byte[] bytes, int from, int to) {
        int[] entries = table.entries;
        int[] columns = program.columns;
        int current = state;
        int at = from;
        for (; at < to; at++) {
            int next = entries[current + columns[bytes[at] & 0xFF]];
            if (next < 0) {
                break;
            }
            current = next;
        }
        state = current;
        scannedInGeneration += at - from;
        return at;
    }

    /**
     * Follows known transitions in either direction, those with a match too, and notes the last such in {@link #matchedAt}.
     * Returns the index of the first byte that it could not take or that leaves no thread alive, or else {@code stop}.
     */
    private int runThroughMatches(byte[] bytes, int first, int stop, int direction) {
        int[] entries = table.entries;
        int[] columns = program.columns;
        int current = state;
        int at = first;
        for (; at != stop; at += direction) {
            int next = entries[current + columns[bytes[at] & 0xFF]];
            if (next < 0) {
                if (next == StateTable.UNKNOWN || StateTable.target(next) == StateTable.DEAD) {
                    break;
                }
                matchedAt = direction > 0 ? at : at + 1;
                next = StateTable.target(next);
            }
            current = next;
        }
        state = current;
        scannedInGeneration += Math.abs(at - first);
        return at;
    }

    /** Takes any transition, and returns whether a match ended before the symbol. */
    private boolean step(int symbol) {
        int entry = table.follow(state, symbol);
        state = StateTable.target(entry);
        scannedInGeneration++;
        if (table.generation != seenGeneration) {
            seenGeneration = table.generation;
            gaveUp = seenGeneration > TOLERATED_GENERATIONS
                    && scannedInGeneration < (long) MIN_BYTES_PER_STATE * table.droppedStates;
            scannedInGeneration = 0;
        }
        return StateTable.matches(entry);
    }

    /** Goes on from {@link #state} to the end of the first match, not counting one that ends at {@code to}. */
    int earliest(byte[] bytes, int from, int to) {
        int at = run(bytes, from, to);
        while (at < to && !gaveUp) {
            int symbol = symbols.at(bytes, at, to);
            if (step(symbol)) {
                return at;
            }
            at = run(bytes, at + symbols.width(symbol), to);
        }
        return gaveUp ? GAVE_UP : NONE;
    }

    /** Returns the end of the match at or after {@code start}, in the text from {@code from} to {@code to}. */
    public int forward(byte[] bytes, int from, int to, int start, @Nullable Skipper skipper) {
        state = table.start(symbols.contextBefore(bytes, from, start));
        matchedAt = NONE;
        int at = start;
        int pause = skipper == null ? to : start;
        while (at < to && !gaveUp) {
            if (at >= pause && skipper != null) {
                if (matchedAt == NONE && table.isIdle(state)) {
                    at = skipper.skip(bytes, at, to);
                    if (at == NONE) {
                        return NONE;
                    }
                    while (!symbols.areBytes && Utf8.splits(bytes, from, at, to)) {
                        at++;
                    }
                    state = table.start(symbols.contextBefore(bytes, from, at));
                }
                pause = (int) Math.min(to, (long) at + STRIDE);
            }
            at = at < pause ? runThroughMatches(bytes, at, pause, 1) : at;
            if (at < pause) {
                int symbol = symbols.at(bytes, at, to);
                matchedAt = step(symbol) ? at : matchedAt;
                if (state == StateTable.DEAD) {
                    return matchedAt;
                }
                at += symbols.width(symbol);
            }
        }
        return gaveUp ? GAVE_UP : table.matchesAtEnd(state, CharContext.EDGE) ? to : matchedAt;
    }

    /** With a reversed program, returns the first start from {@code floor} on of a match that ends at {@code end}. */
    public int backward(byte[] bytes, int from, int to, int floor, int end) {
        state = table.start(symbols.contextAfter(bytes, end, to));
        matchedAt = NONE;
        int at = end;
        while (at > floor && !gaveUp) {
            at = runThroughMatches(bytes, at - 1, floor - 1, -1) + 1;
            if (at > floor) {
                int symbol = symbols.before(bytes, floor, at);
                matchedAt = step(symbol) ? at : matchedAt;
                if (state == StateTable.DEAD) {
                    return matchedAt;
                }
                at -= symbols.width(symbol);
            }
        }
        if (gaveUp) {
            return GAVE_UP;
        }
        return table.matchesAtEnd(state, symbols.contextBefore(bytes, from, floor)) ? floor : matchedAt;
    }
}
