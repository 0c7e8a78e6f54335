package dev.greph.rewrite;

import dev.greph.internal.bytes.OsStrings;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Text to put in place of the bytes from {@code start} up to {@code end}.
 *
 * @param replacement escaped as by {@link dev.greph.internal.bytes.OsStrings}, so that it can hold any bytes
 */
public record Edit(int start, int end, String replacement) {
    /** Returns the edits in order, without those that overlap an earlier one. */
    public static List<Edit> disjoint(List<Edit> edits) {
        List<Edit> kept = new ArrayList<>();
        for (Edit edit :
                edits.stream().sorted(Comparator.comparingInt(Edit::start)).toList()) {
            if (kept.isEmpty() || edit.start >= kept.get(kept.size() - 1).end) {
                kept.add(edit);
            }
        }
        return kept;
    }

    /** Returns text with {@linkplain #disjoint disjoint} edits made. No other byte changes. */
    public static byte[] applyAll(byte[] text, List<Edit> edits) {
        var out = new ByteArrayOutputStream(text.length);
        int copied = 0;
        for (Edit edit : edits) {
            out.write(text, copied, edit.start - copied);
            out.writeBytes(OsStrings.encode(edit.replacement));
            copied = edit.end;
        }
        out.write(text, copied, text.length - copied);
        return out.toByteArray();
    }
}
