package dev.greph.internal.text.regex.automata;

import java.util.Arrays;
import java.util.concurrent.CancellationException;

/** An NFA simulation that advances all threads in lockstep. It is slow, but it tracks capture groups and needs no cache. */
public final class PikeVm {
    private static final int ANY_END = -1;
    private static final int INTERRUPT_CHECK_MASK = 0xFFF;

    private final Program program;
    private final InputSymbols symbols;
    private final int[] unsetSlots;
    private final InstructionSet visited;
    private final Threads stack = new Threads();
    private Threads current = new Threads();
    private Threads following = new Threads();

    private int start;
    private int end;
    private int[] slots;

    /** Threads in order of priority. Slot arrays are shared, and copied before a change. */
    private static final class Threads {
        int[] instructions = new int[16];
        int[] starts = new int[16];
        int[][] slots = new int[16][];
        int size;

        void add(int instruction, int start, int[] saved) {
            if (size == starts.length) {
                instructions = Arrays.copyOf(instructions, 2 * size);
                starts = Arrays.copyOf(starts, 2 * size);
                slots = Arrays.copyOf(slots, 2 * size);
            }
            instructions[size] = instruction;
            starts[size] = start;
            slots[size++] = saved;
        }
    }

    /** Creates an engine that tracks the groups from 1 to {@code groups}. */
    public PikeVm(Program program, int groups) {
        this.program = program;
        symbols = program.symbols;
        visited = new InstructionSet(program.operations.length);
        unsetSlots = new int[2 * groups + 2];
        Arrays.fill(unsetSlots, -1);
        slots = unsetSlots;
    }

    public int start() {
        return start;
    }

    public int end() {
        return end;
    }

    /** Returns the start and end of each group at twice its number, or -1. */
    public int[] slots() {
        return slots;
    }

    /** Finds the leftmost match from {@code at} on: the longest there, or the one that a backtracker would find. */
    public boolean find(byte[] bytes, int from, int to, int at, boolean longest) {
        return simulate(bytes, from, to, at, ANY_END, longest);
    }

    /** Finds the groups of a known match. */
    public boolean matchExactly(byte[] bytes, int from, int to, int matchStart, int matchEnd) {
        return simulate(bytes, from, to, matchStart, matchEnd, false);
    }

    private boolean simulate(byte[] bytes, int from, int to, int first, int requiredEnd, boolean longest) {
        boolean found = false;
        boolean looks = program.assertions.length > 0;
        following.size = 0;
        int at = first;
        while (true) {
            if ((at & INTERRUPT_CHECK_MASK) == 0 && Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            }
            Threads emptied = current;
            current = following;
            following = emptied;
            following.size = 0;
            if (!found && (requiredEnd == ANY_END || at == first)) {
                current.add(program.start, at, unsetSlots);
            } else if (current.size == 0) {
                return found;
            }
            int symbol = at < to && at != requiredEnd ? symbols.at(bytes, at, to) : -1;
            CharContext before = looks ? symbols.contextBefore(bytes, from, at) : CharContext.OTHER;
            CharContext after = looks ? symbols.contextAfter(bytes, at, to) : CharContext.OTHER;
            boolean mayEnd = requiredEnd == ANY_END || at == requiredEnd;
            visited.clear();
            for (int i = 0; i < current.size && !(found && longest && current.starts[i] > start); i++) {
                if (explore(i, at, symbol, before, after, mayEnd, longest)) {
                    found = true;
                    current.size = longest ? current.size : i;
                }
            }
            if (symbol < 0) {
                return found;
            }
            at += symbols.width(symbol);
        }
    }

    /** Runs one thread up to the next symbol, and returns whether it matched. */
    private boolean explore(
            int thread, int at, int symbol, CharContext before, CharContext after, boolean mayEnd, boolean longest) {
        boolean matched = false;
        int threadStart = current.starts[thread];
        stack.add(current.instructions[thread], threadStart, current.slots[thread]);
        while (stack.size > 0) {
            int instruction = stack.instructions[--stack.size];
            int[] saved = stack.slots[stack.size];
            if (!visited.add(instruction)) {
                continue;
            }
            int argument = program.arguments[instruction];
            int next = program.next[instruction];
            switch (program.operations[instruction]) {
                case Program.SET -> {
                    if (program.sets[argument].contains(symbol)) {
                        following.add(next, threadStart, saved);
                    }
                }
                case Program.SPLIT -> {
                    stack.add(argument, threadStart, saved);
                    stack.add(next, threadStart, saved);
                }
                case Program.LOOK -> {
                    if (CharContext.holds(program.assertions[argument], before, after)) {
                        stack.add(next, threadStart, saved);
                    }
                }
                case Program.SAVE -> stack.add(next, threadStart, withSlot(saved, argument, at));
                default -> {
                    if (mayEnd) {
                        matched = true;
                        start = threadStart;
                        end = at;
                        slots = saved;
                        stack.size = longest ? stack.size : 0;
                    }
                }
            }
        }
        return matched;
    }

    private static int[] withSlot(int[] saved, int slot, int position) {
        if (slot >= saved.length) {
            return saved;
        }
        int[] copy = saved.clone();
        copy[slot] = position;
        return copy;
    }
}
