package dev.greph.code;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.files.io.DecodedFile;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The bytes of one source, with conversions from byte offsets to lines and columns. All three count from 0. */
public final class SourceText {
    /**
     * Code point counts are precomputed for blocks of this size, so that finding a column stays fast in a very long
     * line.
     */
    private static final int BLOCK = 1024;

    private final String name;
    private final byte[] bytes;
    private volatile int @Nullable [] lineStarts;
    private volatile int @Nullable [] codePointsBeforeBlocks;
    private volatile @Nullable Boolean utf8;

    /**
     * Creates a source that takes ownership of a UTF-8 array, which must not change afterwards. The name is a path or a
     * display name.
     */
    public SourceText(String name, byte[] bytes) {
        this.name = name;
        this.bytes = bytes;
    }

    /** Returns a source with no name. */
    public static SourceText of(String text) {
        return new SourceText("", text.getBytes(StandardCharsets.UTF_8));
    }

    /** Returns a file's content without its byte order mark, and in UTF-8 if that mark says UTF-16. */
    public static SourceText decode(String name, byte[] content) {
        return new SourceText(name, new DecodedFile(content, null).text);
    }

    /** Returns a file's content in UTF-8. A byte order mark is dropped, and overrides the encoding. */
    public static SourceText decode(String name, byte[] content, Charset encoding) {
        return new SourceText(name, new DecodedFile(content, encoding).text);
    }

    /** Returns the source's name. */
    public String name() {
        return name;
    }

    /** Returns the array itself, which must not be changed. */
    public byte[] bytes() {
        return bytes;
    }

    /** Whether the source holds a NUL. */
    public boolean isBinary() {
        return ByteScans.indexOf(bytes, 0, bytes.length, (byte) 0) >= 0;
    }

    /** Whether the source is valid UTF-8 throughout. */
    public boolean isUtf8() {
        Boolean known = utf8;
        if (known == null) {
            known = Utf8.isValid(bytes);
            utf8 = known;
        }
        return known;
    }

    /** Returns a range as text, with U+FFFD for what is not UTF-8. */
    public String text(int start, int end) {
        return new String(bytes, start, end - start, StandardCharsets.UTF_8);
    }

    /** Returns the line that an offset lies in. */
    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found : -found - 2;
    }

    /** Returns how many code points precede an offset in its line. */
    public int columnOf(int offset) {
        return codePoints(lineStart(lineOf(offset)), offset);
    }

    /** Returns how many code points a range holds. */
    public int codePoints(int start, int end) {
        return end - start <= 2 * BLOCK ? countCodePoints(start, end) : codePointsBefore(end) - codePointsBefore(start);
    }

    private int codePointsBefore(int offset) {
        int[] counts = codePointsBeforeBlocks;
        if (counts == null) {
            counts = new int[bytes.length / BLOCK + 1];
            for (int block = 1; block < counts.length; block++) {
                counts[block] = counts[block - 1] + countCodePoints((block - 1) * BLOCK, block * BLOCK);
            }
            codePointsBeforeBlocks = counts;
        }
        return counts[offset / BLOCK] + countCodePoints(offset - offset % BLOCK, offset);
    }

    private int countCodePoints(int start, int end) {
        int count = 0;
        for (int at = start; at < end; at++) {
            count += Utf8.isContinuation(bytes[at]) ? 0 : 1;
        }
        return count;
    }

    /**
     * Returns the offset at which a line starts. A negative line gives the start of the source, and a line past the
     * last gives its end.
     */
    public int lineStart(int line) {
        return line < lineStarts().length ? lineStarts()[Math.max(0, line)] : bytes.length;
    }

    /** Returns where a line's line feed is, or the source's end if it has none. */
    public int lineEnd(int line) {
        return line < lineStarts().length - 1 ? lineStarts()[line + 1] - 1 : bytes.length;
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = new int[1 + ByteScans.count(bytes, 0, bytes.length, (byte) '\n')];
            for (int line = 1; line < starts.length; line++) {
                starts[line] = ByteScans.indexOf(bytes, starts[line - 1], bytes.length, (byte) '\n') + 1;
            }
            lineStarts = starts;
        }
        return starts;
    }

    /** Sources are equal if their names and their bytes are. */
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceText that && name.equals(that.name) && Arrays.equals(bytes, that.bytes);
    }

    /** The bytes are left out, so that hashing a match does not take a pass over its file. */
    @Override
    public int hashCode() {
        return 31 * name.hashCode() + bytes.length;
    }

    @Override
    public String toString() {
        return name.isEmpty() ? "<text>" : name;
    }
}
