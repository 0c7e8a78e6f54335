package dev.greph.cli.print;

import java.util.Arrays;

/** A range of a buffer, and the matches in it, in order. All indexes refer to the buffer. One object serves for every line. */
final class MarkedText {
    byte[] bytes = {};
    int from;
    int to;
    int count;
    private int[] bounds = new int[16];

    void reset(byte[] bytes, int from, int to) {
        this.bytes = bytes;
        this.from = from;
        this.to = to;
        count = 0;
    }

    void mark(int start, int end) {
        if (2 * count == bounds.length) {
            bounds = Arrays.copyOf(bounds, 2 * bounds.length);
        }
        bounds[2 * count] = start;
        bounds[2 * count + 1] = end;
        count++;
    }

    int start(int match) {
        return bounds[2 * match];
    }

    int end(int match) {
        return bounds[2 * match + 1];
    }
}
