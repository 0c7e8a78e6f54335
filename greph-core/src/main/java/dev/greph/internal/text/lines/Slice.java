package dev.greph.internal.text.lines;

import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import java.util.Arrays;

/** What one thread found in one part of a large file, kept until the earlier parts have been reported. */
final class Slice implements LineSink {
    /** For each selected line: its end in {@link #copies}, and its offset and number within the slice. */
    private static final int FIELDS = 3;

    long start;
    long end;
    long lineCount;
    long selected;

    /** Whether one thread must search from here on, because the slice has a NUL or a line too long to copy. */
    boolean needsOneThread;

    byte[] copies = {};
    private int[] fields = {};
    private int fieldCount;

    void clear() {
        lineCount = 0;
        selected = 0;
        needsOneThread = false;
        fieldCount = 0;
    }

    @Override
    public boolean selected(Lines line) {
        int from = copyStart(size());
        int to = Math.addExact(from, line.end() - line.start());
        if (to > copies.length) {
            copies = Arrays.copyOf(copies, Math.max(to, 2 * copies.length));
        }
        if (fieldCount == fields.length) {
            fields = Arrays.copyOf(fields, Math.max(64 * FIELDS, 2 * fields.length));
        }
        System.arraycopy(line.bytes(), line.start(), copies, from, to - from);
        fields[fieldCount++] = to;
        fields[fieldCount++] = (int) line.offset();
        fields[fieldCount++] = (int) line.number();
        return true;
    }

    int size() {
        return fieldCount / FIELDS;
    }

    int copyStart(int line) {
        return line == 0 ? 0 : fields[(line - 1) * FIELDS];
    }

    long offset(int line) {
        return start + fields[line * FIELDS + 1];
    }

    int number(int line) {
        return fields[line * FIELDS + 2];
    }
}
