package dev.greph.internal.diff;

import dev.greph.code.Span;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** The lines of a text, counted from 0, that its earlier version lacks. How a line ends makes no difference. */
public final class ChangedLines {
    private final BitSet changed = new BitSet();

    /** The lines before which something was deleted. */
    private final BitSet afterDeletion = new BitSet();

    private final List<Change> changes;
    private final int[] newEnds;

    public ChangedLines(byte[] before, byte[] after) {
        changes = Diff.alignedByIndent(linesOf(before), linesOf(after));
        newEnds = changes.stream().mapToInt(Change::newEnd).toArray();
        for (Change change : changes) {
            if (change.newStart() == change.newEnd()) {
                afterDeletion.set(change.newStart());
            } else {
                changed.set(change.newStart(), change.newEnd());
            }
        }
    }

    /** Drops the line ends, because git may store with LF what the work tree has with CR LF. */
    private static List<String> linesOf(byte[] text) {
        List<String> lines = Diff.lines(text);
        lines.replaceAll(
                line -> line.substring(0, line.length() - (line.endsWith("\r\n") ? 2 : line.endsWith("\n") ? 1 : 0)));
        return lines;
    }

    public boolean contains(int line) {
        return changed.get(line);
    }

    /** Returns the number that an unchanged line had in the earlier version. */
    public int oldNumberOf(int line) {
        int found = Arrays.binarySearch(newEnds, line);
        int previous = found >= 0 ? found : -found - 2;
        return previous < 0 ? line : changes.get(previous).oldEnd() + line - newEnds[previous];
    }

    /** Whether a span contains a changed line, or had lines deleted from inside it, as an emptied block has. */
    public boolean touch(Span span) {
        int first = span.startLine();
        int last = span.source().lineOf(Math.max(span.start(), span.end() - 1));
        return !changed.get(first, last + 1).isEmpty()
                || !afterDeletion.get(first + 1, last + 1).isEmpty();
    }
}
