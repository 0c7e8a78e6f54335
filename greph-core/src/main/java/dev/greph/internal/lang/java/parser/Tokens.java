package dev.greph.internal.lang.java.parser;

import java.util.Arrays;

/** A growing list of tokens, which is reused from one source to the next. */
final class Tokens {
    private static final int FIRST_CAPACITY = 64;

    int[] kinds = new int[FIRST_CAPACITY];
    int[] starts = new int[FIRST_CAPACITY];
    int[] ends = new int[FIRST_CAPACITY];
    int count;

    void add(int kind, int start, int end) {
        int index = count;
        if (index == kinds.length) {
            grow();
        }
        kinds[index] = kind;
        starts[index] = start;
        ends[index] = end;
        count = index + 1;
    }

    private void grow() {
        int capacity = count + count / 2;
        kinds = Arrays.copyOf(kinds, capacity);
        starts = Arrays.copyOf(starts, capacity);
        ends = Arrays.copyOf(ends, capacity);
    }
}
