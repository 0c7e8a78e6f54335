package dev.greph.internal.text.regex.automata;

import dev.greph.internal.bytes.Interrupts;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The states and transitions of a DFA, built on demand and discarded when they exceed their memory budget.
 *
 * <p>A state is the offset of its row. An entry is the next state if nothing else happened; anything that a scan must
 * stop for is negative. Whether a match ends at a place depends on the symbol after it, so a match is a property of the
 * transition on that symbol.
 */
final class StateTable {
    static final int UNKNOWN = -1;
    static final int DEAD = 0;

    /** Wide classes past this many keep their transitions in a map. */
    private static final int MAX_WIDE_COLUMNS = 32;

    private static final int STATE_OVERHEAD = 96;
    private static final int RESTARTS = 1 << 8;

    /** Which match a DFA looks for. */
    enum Goal {
        /** The one that ends first, starting anywhere. */
        EARLIEST,
        /** The one that a backtracker would find, starting anywhere. */
        PREFERRED,
        /** The longest from where the scan starts. */
        LONGEST
    }

    int[] entries = {};

    /** Changes when all states are dropped. */
    int generation;

    /** How many states the previous generation had. */
    int droppedStates;

    private final Program program;
    private final Goal goal;
    private final long budget;
    private final WideClasses wideClasses;
    private final int firstEndColumn;
    private final int width;
    private final List<StateKey> keys = new ArrayList<>();
    private final Map<StateKey, Integer> states = new HashMap<>();
    private final Map<Long, Integer> overflow = new HashMap<>();
    private final int[] starts = new int[CharContext.ALL.length];
    private long used;

    private final InstructionSet visited;
    private final InstructionSet reached;
    private int[] stack = new int[16];
    private int[] successors = new int[16];
    private int successorCount;

    /**
     * What identifies a state. The first word holds the context of the last symbol and whether a match may still start.
     * The others are the state's NFA instructions, in order of priority.
     */
    private static final class StateKey {
        final int[] words;

        StateKey(int[] words) {
            this.words = words;
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof StateKey that && Arrays.equals(words, that.words);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(words);
        }
    }

    StateTable(Program program, Goal goal, long budget) {
        this.program = program;
        this.goal = goal;
        this.budget = budget;
        wideClasses = new WideClasses(program);
        int wideColumns = program.symbols.areBytes ? 0 : Math.min(MAX_WIDE_COLUMNS, 2 * program.wideSets.size() + 4);
        firstEndColumn = program.wideColumn + 1 + wideColumns;
        width = firstEndColumn + CharContext.ALL.length;
        visited = new InstructionSet(program.operations.length);
        reached = new InstructionSet(program.operations.length);
        intern(new int[] {0});
    }

    static boolean matches(int entry) {
        return entry < UNKNOWN && (entry & 1) != 0;
    }

    static int target(int entry) {
        return entry >= 0 ? entry : (-2 - entry) >> 1;
    }

    int start(CharContext behind) {
        if (starts[behind.ordinal()] == DEAD) {
            int header = header(behind);
            starts[behind.ordinal()] =
                    intern(goal == Goal.LONGEST ? new int[] {header, program.start} : new int[] {header | RESTARTS});
        }
        return starts[behind.ordinal()];
    }

    /** Whether no match is under way in a state. */
    boolean isIdle(int state) {
        return keys.get(state / width).words.length == 1;
    }

    private int header(CharContext behind) {
        return program.assertions.length == 0 ? 0 : behind.ordinal();
    }

    /** Returns the entry for a symbol. Making it may start a new generation. */
    int follow(int state, int symbol) {
        if (symbol < 0x80 || program.symbols.areBytes) {
            int entry = entries[state + program.columns[symbol]];
            return entry != UNKNOWN ? entry : make(state, symbol, program.columns[symbol]);
        }
        int column = program.wideColumn + 1 + wideClasses.of(symbol);
        int entry =
                column < firstEndColumn ? entries[state + column] : overflow.getOrDefault(key(state, column), UNKNOWN);
        return entry != UNKNOWN ? entry : make(state, symbol, column);
    }

    private static long key(int state, int column) {
        return (long) state * InputSymbols.INVALID_BASE + column;
    }

    /** Whether a match ends where a scan stops, with this context ahead of it. */
    boolean matchesAtEnd(int state, CharContext ahead) {
        int index = state + firstEndColumn + ahead.ordinal();
        if (entries[index] == UNKNOWN) {
            entries[index] = advance(keys.get(state / width).words, -1, ahead) ? 1 : 0;
        }
        return entries[index] == 1;
    }

    private int make(int state, int symbol, int column) {
        int[] words = keys.get(state / width).words;
        CharContext ahead = program.symbols.context(symbol);
        boolean matched = advance(words, symbol, ahead);
        boolean restarts = (words[0] & RESTARTS) != 0 && !matched;
        int[] nextWords = Arrays.copyOf(successors, successorCount);
        nextWords[0] = restarts ? header(ahead) | RESTARTS : successorCount > 1 ? header(ahead) : 0;
        if (goal != Goal.PREFERRED) {
            Arrays.sort(nextWords, 1, nextWords.length);
        }
        boolean full = used > budget;
        if (full) {
            dropAll();
        }
        int target = intern(nextWords);
        int entry = matched || target == DEAD ? -2 - (2 * target + (matched ? 1 : 0)) : target;
        if (!full && column < firstEndColumn) {
            entries[state + column] = entry;
        } else if (!full) {
            overflow.put(key(state, column), entry);
            used += STATE_OVERHEAD;
        }
        return entry;
    }

    /** Moves a state's threads over a symbol into {@link #successors}, and returns whether one matched before it. */
    private boolean advance(int[] words, int symbol, CharContext ahead) {
        CharContext behind = CharContext.ALL[words[0] & ~RESTARTS];
        CharContext before = program.reversed ? ahead : behind;
        CharContext after = program.reversed ? behind : ahead;
        visited.clear();
        reached.clear();
        successorCount = 1;
        boolean matched = false;
        int threads = words.length + ((words[0] & RESTARTS) != 0 ? 1 : 0);
        for (int i = 1; i < threads && !(matched && goal != Goal.LONGEST); i++) {
            matched |= explore(i < words.length ? words[i] : program.start, symbol, before, after);
        }
        return matched;
    }

    private boolean explore(int entry, int symbol, CharContext before, CharContext after) {
        boolean matched = false;
        int depth = 0;
        stack[depth++] = entry;
        while (depth > 0) {
            int at = stack[--depth];
            if (!visited.add(at)) {
                continue;
            }
            if (depth + 2 > stack.length) {
                stack = Arrays.copyOf(stack, 2 * stack.length);
            }
            int argument = program.arguments[at];
            byte operation = program.operations[at];
            if (operation == Program.MATCH) {
                matched = true;
                depth = goal == Goal.LONGEST ? depth : 0;
            } else if (operation == Program.SET) {
                if (program.sets[argument].contains(symbol) && reached.add(program.next[at])) {
                    addSuccessor(program.next[at]);
                }
            } else if (operation == Program.SPLIT) {
                stack[depth++] = argument;
                stack[depth++] = program.next[at];
            } else if (operation == Program.SAVE || CharContext.holds(program.assertions[argument], before, after)) {
                stack[depth++] = program.next[at];
            }
        }
        return matched;
    }

    private void addSuccessor(int instruction) {
        if (successorCount == successors.length) {
            successors = Arrays.copyOf(successors, 2 * successorCount);
        }
        successors[successorCount++] = instruction;
    }

    private int intern(int[] words) {
        var stateKey = new StateKey(words);
        int state = keys.size() * width;
        Integer known = states.putIfAbsent(stateKey, state);
        if (known != null) {
            return known;
        }
        keys.add(stateKey);
        if (state + width > entries.length) {
            entries = Arrays.copyOf(entries, Math.max(8 * width, 2 * entries.length));
        }
        Arrays.fill(entries, state, state + width, UNKNOWN);
        used += STATE_OVERHEAD + (long) Integer.BYTES * (width + words.length);
        return state;
    }

    private void dropAll() {
        Interrupts.check();
        generation++;
        droppedStates = keys.size();
        keys.clear();
        states.clear();
        overflow.clear();
        Arrays.fill(starts, DEAD);
        used = 0;
        intern(new int[] {0});
    }
}
