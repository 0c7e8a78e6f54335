package dev.greph.text;

import dev.greph.internal.files.charset.Encodings;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which lines a search reports, and how it reads its sources. Immutable; each {@code with} method returns a copy. */
public final class SearchOptions implements Serializable, Cloneable {
    private static final long serialVersionUID = 1;

    /** What a NUL byte means, unless it is the line terminator. */
    public enum Binary {
        /** The source is binary: tell the sink, and stop. */
        SKIP,
        /** The source is binary: tell the sink, and go on, with each NUL ending a line. */
        REPORT,
        /** Nothing special. */
        TEXT
    }

    private boolean inverted;
    private long before;
    private long after;
    private boolean passthrough;
    private long limit = Long.MAX_VALUE;
    private boolean stopsAtNonMatch;
    private boolean lineNumbers = true;
    private Binary binary = Binary.SKIP;
    private boolean byteOrderMarks = true;
    private transient @Nullable Charset encoding;

    /** Zero means one thread per processor of the machine that runs the search. */
    private int threads;

    private SearchOptions() {}

    /** Returns options for numbered matching lines without context, which skip binary data and obey byte order marks. */
    public static SearchOptions defaults() {
        return new SearchOptions();
    }

    private SearchOptions copy() {
        try {
            return (SearchOptions) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Selects the lines that do not match. */
    public SearchOptions withInverted(boolean inverted) {
        SearchOptions copy = copy();
        copy.inverted = inverted;
        return copy;
    }

    /** Reports this many lines before and after each selected one. */
    public SearchOptions withContext(long before, long after) {
        SearchOptions copy = copy();
        copy.before = atLeast(0, before, "context");
        copy.after = atLeast(0, after, "context");
        return copy;
    }

    /** Reports every line that is not selected as context. */
    public SearchOptions withPassthrough(boolean passthrough) {
        SearchOptions copy = copy();
        copy.passthrough = passthrough;
        return copy;
    }

    /** Selects at most this many lines in each source. */
    public SearchOptions withLimit(long limit) {
        SearchOptions copy = copy();
        copy.limit = atLeast(0, limit, "limit");
        return copy;
    }

    /** Ends each source after its first run of selected lines, which suits sorted files. */
    public SearchOptions withStopAtNonMatch(boolean stops) {
        SearchOptions copy = copy();
        copy.stopsAtNonMatch = stops;
        return copy;
    }

    /** Sets whether lines are numbered, which costs a pass over the text before each one reported. */
    public SearchOptions withLineNumbers(boolean lineNumbers) {
        SearchOptions copy = copy();
        copy.lineNumbers = lineNumbers;
        return copy;
    }

    /** Sets what a NUL byte means. */
    public SearchOptions withBinary(Binary binary) {
        SearchOptions copy = copy();
        copy.binary = binary;
        return copy;
    }

    /** Sets whether a byte order mark is dropped and, if it says UTF-16, decides the encoding. */
    public SearchOptions withByteOrderMarks(boolean obeyed) {
        SearchOptions copy = copy();
        copy.byteOrderMarks = obeyed;
        return copy;
    }

    /** Decodes sources from this encoding, with U+FFFD for what is malformed. Without one, bytes are searched as is. */
    public SearchOptions withEncoding(Charset encoding) {
        SearchOptions copy = copy();
        copy.encoding = encoding;
        return copy;
    }

    /** Searches bytes as they are. */
    public SearchOptions withoutEncoding() {
        SearchOptions copy = copy();
        copy.encoding = null;
        return copy;
    }

    /** Sets how many threads may share one large file. The default is one for each processor. */
    public SearchOptions withThreads(int threads) {
        SearchOptions copy = copy();
        copy.threads = (int) atLeast(1, threads, "threads");
        return copy;
    }

    private static long atLeast(long least, long value, String name) {
        if (value < least) {
            throw new IllegalArgumentException(name + " must be at least " + least + ", not " + value);
        }
        return value;
    }

    /** See {@link #withInverted}. */
    public boolean inverted() {
        return inverted;
    }

    /** See {@link #withContext}. */
    public long before() {
        return before;
    }

    /** See {@link #withContext}. */
    public long after() {
        return after;
    }

    /** See {@link #withPassthrough}. */
    public boolean passthrough() {
        return passthrough;
    }

    /** See {@link #withLimit}. */
    public long limit() {
        return limit;
    }

    /** See {@link #withStopAtNonMatch}. */
    public boolean stopsAtNonMatch() {
        return stopsAtNonMatch;
    }

    /** See {@link #withLineNumbers}. */
    public boolean lineNumbers() {
        return lineNumbers;
    }

    /** See {@link #withBinary}. */
    public Binary binary() {
        return binary;
    }

    /** See {@link #withByteOrderMarks}. */
    public boolean byteOrderMarks() {
        return byteOrderMarks;
    }

    /** See {@link #withEncoding}. */
    public Optional<Charset> encoding() {
        return Optional.ofNullable(encoding);
    }

    /** See {@link #withThreads}. */
    public int threads() {
        return threads == 0 ? Runtime.getRuntime().availableProcessors() : threads;
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeUTF(encoding == null ? "" : encoding.name());
    }

    @SuppressWarnings("BanSerializableRead") // It reads only this class's own fields.
    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        String name = in.readUTF();
        encoding = name.isEmpty() ? null : Encodings.named(name);
    }

    private List<Object> parts() {
        return Arrays.asList(
                inverted,
                before,
                after,
                passthrough,
                limit,
                stopsAtNonMatch,
                lineNumbers,
                binary,
                byteOrderMarks,
                encoding,
                threads);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SearchOptions that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return "SearchOptions[inverted=" + inverted + ", before=" + before + ", after=" + after + ", binary=" + binary
                + (limit == Long.MAX_VALUE ? "" : ", limit=" + limit)
                + (encoding == null ? "" : ", encoding=" + encoding) + "]";
    }
}
