package dev.greph.internal.diff;

import java.util.ArrayList;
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
        List<String> old = Diff.lines(before);
        List<String> fresh = Diff.lines(after);
        List<Change> changes = Diff.between(old, fresh);
        List<Hunk> hunks = new ArrayList<>();
        for (int first = 0, last; first < changes.size(); first = last + 1) {
            last = first;
            while (last + 1 < changes.size()
                    && changes.get(last + 1).oldStart() - changes.get(last).oldEnd() <= 2L * context) {
                last++;
            }
            hunks.add(of(changes.subList(first, last + 1), old, fresh, context));
        }
        return hunks;
    }

    private static Hunk of(List<Change> changes, List<String> old, List<String> fresh, int context) {
        Change first = changes.get(0);
        int lead = Math.min(context, first.oldStart());
        int at = first.oldStart() - lead;
        List<String> lines = new ArrayList<>();
        for (Change change : changes) {
            old.subList(at, change.oldStart()).forEach(line -> lines.add(" " + line));
            old.subList(change.oldStart(), change.oldEnd()).forEach(line -> lines.add("-" + line));
            fresh.subList(change.newStart(), change.newEnd()).forEach(line -> lines.add("+" + line));
            at = change.oldEnd();
        }
        old.subList(at, at + Math.min(context, old.size() - at)).forEach(line -> lines.add(" " + line));
        return new Hunk(first.oldStart() - lead, first.newStart() - lead, lines);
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
