package dev.greph.internal.files.git;

import dev.greph.code.Span;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import org.eclipse.jgit.diff.Edit;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;

/** The lines of a text, counted from 0, that its earlier version lacks. How a line ends makes no difference. */
public final class ChangedLines {
    private final BitSet changed = new BitSet();

    /** The lines before which something was deleted. */
    private final BitSet afterDeletion = new BitSet();

    public ChangedLines(byte[] before, byte[] after) {
        for (Edit edit : new HistogramDiff().diff(RawTextComparator.DEFAULT, linesOf(before), linesOf(after))) {
            if (edit.getType() == Edit.Type.DELETE) {
                afterDeletion.set(edit.getBeginB());
            } else {
                changed.set(edit.getBeginB(), edit.getEndB());
            }
        }
    }

    /** Git may store with LF what the work tree has with CR LF. */
    private static RawText linesOf(byte[] text) {
        String plain = new String(text, StandardCharsets.ISO_8859_1).replace("\r\n", "\n");
        return new RawText(
                (plain.isEmpty() || plain.endsWith("\n") ? plain : plain + "\n").getBytes(StandardCharsets.ISO_8859_1));
    }

    public boolean contains(int line) {
        return changed.get(line);
    }

    /** Whether a span has a changed line, or has lost lines from between its own, as a block does that was emptied. */
    public boolean touch(Span span) {
        int first = span.startLine();
        int last = span.source().lineOf(Math.max(span.start(), span.end() - 1));
        return !changed.get(first, last + 1).isEmpty()
                || !afterDeletion.get(first + 1, last + 1).isEmpty();
    }
}
