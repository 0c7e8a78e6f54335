package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.regex.tree.Casing;
import org.jspecify.annotations.Nullable;

/** A back-reference, ready to be matched. */
final class Backreference {
    private final int[] groups;
    private final @Nullable Casing casing;
    private final boolean utf8;

    Backreference(int[] groups, @Nullable Casing casing, boolean utf8) {
        this.groups = groups;
        this.casing = casing;
        this.utf8 = utf8;
    }

    /** Returns the register with the start of the first of some groups that is set, or -1. */
    static int firstSet(int[] groups, int[] registers) {
        for (int group : groups) {
            if (registers[2 * group] >= 0) {
                return 2 * group;
            }
        }
        return -1;
    }

    /** Returns the index after a repetition of the group's text, or -1. */
    int match(byte[] text, int from, int end, int[] registers) {
        int register = firstSet(groups, registers);
        if (register < 0) {
            return -1;
        }
        int start = registers[register];
        int length = registers[register + 1] - start;
        if (casing != null) {
            return matchInAnyCase(casing, text, start, start + length, from, end);
        } else if (length > end - from) {
            return -1;
        }
        for (int i = 0; i < length; i++) {
            if (text[start + i] != text[from + i]) {
                return -1;
            }
        }
        return from + length;
    }

    /** Matches the capture in any case, and returns the end or -1. Cases may differ in length, so each side has its own pace. */
    private int matchInAnyCase(Casing cases, byte[] text, int start, int stop, int from, int end) {
        int at = from;
        for (int original = start; original < stop; ) {
            if (at >= end) {
                return -1;
            }
            int wanted = utf8 ? Utf8.at(text, original, stop) : text[original] & 0xFF;
            int found = utf8 ? Utf8.at(text, at, end) : text[at] & 0xFF;
            boolean stray = wanted == Utf8.INVALID || found == Utf8.INVALID;
            if (stray ? text[original] != text[at] : !cases.equates(wanted, found)) {
                return -1;
            }
            original += utf8 && !stray ? Utf8.width(wanted) : 1;
            at += utf8 && !stray ? Utf8.width(found) : 1;
        }
        return at;
    }
}
