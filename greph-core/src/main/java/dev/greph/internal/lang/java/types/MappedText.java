package dev.greph.internal.lang.java.types;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.bytes.Utf8;
import dev.greph.rewrite.Edit;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A file's text after some edits. It converts between offsets in the file, in the edited bytes, and in the compiler's chars. */
public final class MappedText {
    public final byte[] bytes;
    public final String text;

    /** The byte offset of each char and of the end, or null if each char takes one byte. */
    private final int @Nullable [] byteOffsets;

    /** By the end of each edit in the file, how much the text has grown up to there. */
    private final NavigableMap<Integer, Integer> growthByOldEnd = new TreeMap<>(Map.of(Integer.MIN_VALUE, 0));

    private final NavigableMap<Integer, Shift> shiftsByNewEnd = new TreeMap<>();

    /** The start of an edit in the file, and how much the edits before it have made the text grow. */
    private record Shift(int start, int growth) {}

    /** Applies edits that are in order and disjoint. */
    public MappedText(byte[] original, List<Edit> edits) {
        bytes = Edit.applyAll(original, edits);
        text = OsStrings.decode(bytes);
        byteOffsets = text.length() == bytes.length ? null : byteOffsetsOf(text);
        int growth = 0;
        for (Edit edit : edits) {
            var shift = new Shift(edit.start(), growth);
            growth += OsStrings.encode(edit.replacement()).length - (edit.end() - edit.start());
            growthByOldEnd.put(edit.end(), growth);
            shiftsByNewEnd.putIfAbsent(edit.end() + growth, shift);
        }
        shiftsByNewEnd.put(Integer.MAX_VALUE, new Shift(Integer.MAX_VALUE, growth));
    }

    private static int[] byteOffsetsOf(String text) {
        var offsets = new int[text.length() + 1];
        for (int at = 0; at < text.length(); at++) {
            int point = text.codePointAt(at);
            // A lone surrogate stands for one byte that is not UTF-8. A pair's second half takes the last of its four
            // bytes.
            offsets[at + 1] = offsets[at]
                    + (Character.getType(point) == Character.SURROGATE ? 1 : Math.min(3, Utf8.width(point)));
        }
        return offsets;
    }

    /** Maps an offset in the file to one in the edited bytes. */
    public int offsetAfter(int offset) {
        return offset
                + Objects.requireNonNull(growthByOldEnd.floorEntry(offset)).getValue();
    }

    /** Maps an offset in the edited bytes to one in the file. One within new text maps to the start of what that replaced. */
    public int offsetBefore(int offset) {
        Shift next = Objects.requireNonNull(shiftsByNewEnd.higherEntry(offset)).getValue();
        return Math.min(offset - next.growth, next.start);
    }

    /** Turns an offset in the file into one of the compiler's positions. */
    int charOffset(int offset) {
        return byteOffsets == null ? offsetAfter(offset) : Arrays.binarySearch(byteOffsets, offsetAfter(offset));
    }

    /** Turns one of the compiler's positions into an offset in the file. */
    public int byteOffset(long position) {
        int index = (int) Math.max(0, Math.min(position, text.length()));
        return offsetBefore(byteOffsets == null ? index : byteOffsets[index]);
    }
}
