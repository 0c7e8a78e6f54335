package dev.greph.internal.text.regex.automata;

import java.util.Arrays;

/** A set of instructions that is emptied in constant time. */
final class InstructionSet {
    private final int[] stamps;
    private int stamp = 1;

    InstructionSet(int size) {
        stamps = new int[size];
    }

    void clear() {
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(stamps, 0);
            stamp = 1;
        }
    }

    /** Returns whether the instruction is new. */
    boolean add(int instruction) {
        boolean fresh = stamps[instruction] != stamp;
        stamps[instruction] = stamp;
        return fresh;
    }
}
