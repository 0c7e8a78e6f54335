package dev.greph.internal.diff;

import dev.greph.internal.library.OptionalLibrary;
import java.util.List;

/**
 * Changed lines with their context, as in a unified diff.
 *
 * @param oldStart how many lines of the old text precede the hunk
 * @param newStart how many of the new text do
 * @param lines each with a space, a minus or a plus before it and with its line end, escaped as by {@link dev.greph.internal.bytes.OsStrings}
 */
public record Hunk(int oldStart, int newStart, List<String> lines) {
    /** Copies the list. */
    public Hunk {
        lines = List.copyOf(lines);
    }

    /** Compares two texts line by line. */
    public static List<Hunk> between(byte[] before, byte[] after, int context) {
        OptionalLibrary.DIFFS.require();
        return LineDiff.hunks(before, after, context);
    }

    /** Returns how many lines of the old text the hunk covers. */
    public int oldLength() {
        return (int) lines.stream().filter(line -> line.charAt(0) != '+').count();
    }

    /** Returns how many lines of the new text it covers. */
    public int newLength() {
        return (int) lines.stream().filter(line -> line.charAt(0) != '-').count();
    }
}
