package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.bytes.Utf8;

/** Searches a text with {@link Bytecode}, by trying one start after another. It belongs to one thread. */
public final class Backtracker {
    private final Bytecode program;
    private final Machine machine;

    /** How a search ended. */
    public enum Ending {
        MATCH,
        NO_MATCH,
        LIMIT_EXCEEDED
    }

    /** Creates a searcher that stores the start and end of each group at twice its number in {@code slots}, or -1. */
    public Backtracker(Bytecode program, int[] slots) {
        this.program = program;
        machine = new Machine(program, slots);
    }

    /**
     * Searches from {@code at} on. As in PCRE2, that first place is tried even if it lies within a character.
     *
     * @param anyWillDo whether a POSIX search may stop at a match that is not the longest
     */
    public Ending find(byte[] text, int from, int to, int at, boolean anyWillDo) {
        machine.begin(text, from, to, at, program.posix && !anyWillDo);
        MatchStarts starts = program.starts;
        try {
            for (int first = at, start; (start = starts.next(text, from, to, first, first == at)) >= 0; ) {
                int last = start;
                if (start == at || start == machine.skipTo || canStartAt(text, from, start, to)) {
                    if (machine.attempt(start)) {
                        return Ending.MATCH;
                    }
                    last = machine.skipTo > start ? machine.skipTo - 1 : starts.lastRuledOut(text, start, to);
                    last += isCrLfToKeep(text, last, to) ? 1 : 0;
                }
                if (last >= to) {
                    break;
                }
                first = last + 1;
            }
            return Ending.NO_MATCH;
        } catch (LimitReached e) {
            return Ending.LIMIT_EXCEEDED;
        }
    }

    private boolean isCrLfToKeep(byte[] text, int at, int to) {
        return program.rules.keepsCrLfWhole() && at < to - 1 && text[at] == '\r' && text[at + 1] == '\n';
    }

    private boolean canStartAt(byte[] text, int from, int at, int to) {
        if (at == to) {
            return true;
        }
        // PCRE2 skips UTF-8 continuation bytes even if no lead byte precedes them.
        return !program.rules.utf8()
                || !Utf8.isContinuation(text[at])
                || (program.posix && (program.hasStrayBytes || !Utf8.splits(text, from, at, to)));
    }
}
