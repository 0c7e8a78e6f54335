package dev.greph.internal.text.match;

import dev.greph.internal.text.regex.automata.LazyDfa;
import dev.greph.internal.text.regex.automata.LineDfa;
import dev.greph.internal.text.regex.automata.PikeVm;
import org.jspecify.annotations.Nullable;

/** One thread's linear-time engines for a query. The DFAs answer until one gives up, and then the NFA does. */
final class Engines {
    int start;
    int end;

    private final CompiledQuery query;
    private final Automata automata;
    private final byte terminator;
    private boolean usesDfas;
    private @Nullable LineDfa lines;
    private @Nullable LazyDfa preferredEnds;
    private @Nullable LazyDfa longestEnds;
    private @Nullable LazyDfa starts;
    private LazyDfa.@Nullable Skipper skipper;
    private @Nullable PikeVm simulation;
    private @Nullable PikeVm withGroups;

    Engines(CompiledQuery query, byte terminator) {
        this.query = query;
        this.terminator = terminator;
        automata = query.automata;
        usesDfas = automata.symbols.suitDfa() && query.cacheLimit > 0;
    }

    /** Returns an offset within the first line that has a match, or -1. The range must consist of whole lines. */
    int findLine(byte[] bytes, int from, int to) {
        if (usesDfas) {
            if (lines == null) {
                lines = new LineDfa(automata.forward(), terminator, query.cacheLimit);
            }
            int found = lines.find(bytes, from, to);
            if (found != LazyDfa.GAVE_UP) {
                return found;
            }
            usesDfas = false;
        }
        boolean matched = simulate(bytes, from, to, from);
        return !matched || (start == to && (to == from || bytes[to - 1] == terminator)) ? -1 : start;
    }

    /** Finds the leftmost match from {@code at} on. */
    boolean find(byte[] bytes, int from, int to, int at) {
        if (usesDfas) {
            end = preferredEnd(bytes, from, to, at);
            start = end < 0 ? end : startOf(bytes, from, to, at);
            end = start >= 0 && query.prefersLongest ? longestEnd(bytes, from, to) : end;
            if (start != LazyDfa.GAVE_UP && end != LazyDfa.GAVE_UP) {
                return start >= 0;
            }
            usesDfas = false;
        }
        return simulate(bytes, from, to, at);
    }

    private int preferredEnd(byte[] bytes, int from, int to, int at) {
        if (preferredEnds == null) {
            preferredEnds = LazyDfa.preferred(automata.forward(), query.cacheLimit);
            skipper = query.spansLines ? automata.skipper() : null;
        }
        return preferredEnds.forward(bytes, from, to, at, skipper);
    }

    private int startOf(byte[] bytes, int from, int to, int at) {
        if (starts == null) {
            starts = LazyDfa.longest(automata.reversed(), query.cacheLimit);
        }
        return starts.backward(bytes, from, to, at, end);
    }

    private int longestEnd(byte[] bytes, int from, int to) {
        if (longestEnds == null) {
            longestEnds = LazyDfa.longest(automata.forward(), query.cacheLimit);
        }
        return longestEnds.forward(bytes, from, to, start, null);
    }

    private boolean simulate(byte[] bytes, int from, int to, int at) {
        if (simulation == null) {
            simulation = new PikeVm(automata.forward(), 0);
        }
        boolean found = simulation.find(bytes, from, to, at, query.prefersLongest);
        start = simulation.start();
        end = simulation.end();
        return found;
    }

    /** Returns the slots of the groups if exactly this range matches, and otherwise null. */
    int @Nullable [] groups(byte[] bytes, int from, int to, int matchStart, int matchEnd) {
        if (withGroups == null) {
            withGroups = new PikeVm(automata.forward(), query.groupCount);
        }
        return withGroups.matchExactly(bytes, from, to, matchStart, matchEnd) ? withGroups.slots() : null;
    }
}
