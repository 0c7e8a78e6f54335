package dev.greph.internal.code.parser;

import java.util.Arrays;

/** A growing list of tokens, which is reused from one source to the next. */
public final class Tokens {
    /** The kind of the token after the last, in every language. It is never a node. */
    public static final int END = 0;

    private static final int FIRST_CAPACITY = 64;

    int[] kinds = new int[FIRST_CAPACITY];
    int[] starts = new int[FIRST_CAPACITY];
    int[] ends = new int[FIRST_CAPACITY];
    private int count;

    Tokens() {}

    void clear() {
        count = 0;
    }

    public int count() {
        return count;
    }

    /** Returns the kind of the token that was added last, or {@link #END}. */
    public int lastKind() {
        return count == 0 ? END : kinds[count - 1];
    }

    /** Returns the end of the token that was added last, or 0. */
    public int lastEnd() {
        return count == 0 ? 0 : ends[count - 1];
    }

    public int kind(int index) {
        return kinds[index];
    }

    public int end(int index) {
        return ends[index];
    }

    public void add(int kind, int start, int end) {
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
