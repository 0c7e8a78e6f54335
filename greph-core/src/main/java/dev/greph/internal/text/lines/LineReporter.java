package dev.greph.internal.text.lines;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.text.match.LineTerminator;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import dev.greph.text.SearchOptions;
import dev.greph.text.SearchSummary;
import java.io.IOException;

/**
 * Passes lines to the sink with their numbers and context. The caller tells it which lines are selected, in order. It
 * is also the {@link Lines} object that the sink receives. A method returns {@code false} when the search should stop.
 */
final class LineReporter implements Lines {
    private static final byte[] NO_BYTES = {};

    final byte terminator;
    private final boolean crlf;
    private final long before;
    private final long after;
    private final boolean passthrough;
    private final boolean numbered;
    private final boolean skipsBinary;

    private LineSink sink = LineSink.COUNT_ONLY;
    private boolean checksLinesForNul;

    private byte[] bytes = NO_BYTES;
    private int bufferEnd;
    /** The offset in the source of {@code bytes[0]}. */
    private long base;

    private int start;
    private int end;
    private boolean followsGap;
    /** The offset after the last line reported, or -1. */
    private long reportedTo;
    /** Invariant: {@code number} is the number of the line that starts at index {@code numberedTo}. */
    private int numberedTo;

    private long number;

    long selected;
    long afterLeft;
    long binaryOffset;
    /** The offset that the search counts as having reached. */
    long reached;

    LineReporter(LineTerminator lineTerminator, SearchOptions options) {
        terminator = (byte) (lineTerminator == LineTerminator.NUL ? 0 : '\n');
        crlf = lineTerminator == LineTerminator.CRLF;
        passthrough = options.passthrough();
        before = passthrough ? 0 : options.before();
        after = passthrough ? 0 : options.after();
        numbered = options.lineNumbers();
        skipsBinary = options.binary() == SearchOptions.Binary.SKIP;
    }

    void begin(LineSink sink, boolean checksLinesForNul) {
        this.sink = sink;
        this.checksLinesForNul = checksLinesForNul;
        rewind();
        reportedTo = -1;
        selected = 0;
        afterLeft = 0;
        binaryOffset = -1;
        reached = 0;
    }

    /** Goes back to the start of the source, and remembers what has been reported. */
    void rewind() {
        moveTo(0, 0);
    }

    /** Notes that the next buffer starts at an offset in the source. */
    void moveTo(long offset, long linesBefore) {
        base = offset;
        numberedTo = 0;
        number = linesBefore + 1;
    }

    SearchSummary finish() {
        bytes = NO_BYTES;
        sink = LineSink.COUNT_ONLY;
        boolean cutShort = (checksLinesForNul || skipsBinary) && binaryOffset >= 0 && binaryOffset < reached;
        return new SearchSummary(selected, cutShort ? binaryOffset : reached, binaryOffset);
    }

    LineSink sink() {
        return sink;
    }

    /** Whether the search only needs a count of the selected lines, so that they need not be reported one by one. */
    boolean onlyCounts() {
        return sink == LineSink.COUNT_ONLY && !(checksLinesForNul && skipsBinary) && !hasContext();
    }

    boolean hasContext() {
        return before > 0 || after > 0 || passthrough;
    }

    void use(byte[] bytes, int bufferEnd) {
        this.bytes = bytes;
        this.bufferEnd = bufferEnd;
    }

    long offsetOf(int index) {
        return base + index;
    }

    /** Returns the first index that must stay in the buffer once the lines before {@code searchedTo} are done. */
    int neededFrom(int searchedTo) {
        return before == 0 && after == 0 ? searchedTo : linesBack(searchedTo, Math.max(before + 1, before));
    }

    /** Notes that the buffer is about to lose its first {@code count} bytes. */
    void discard(int count) {
        numberUpTo(count);
        numberedTo -= count;
        base += count;
    }

    /** Returns how many lines lie in the bytes discarded so far. */
    long linesDiscarded() {
        return number - 1;
    }

    /** Notes a NUL at an offset in the source. */
    boolean foundNul(long offset) throws IOException {
        if (binaryOffset >= 0) {
            return !skipsBinary;
        }
        binaryOffset = offset;
        return sink.binary(offset) && !skipsBinary;
    }

    /** Looks for a NUL in part of the buffer, unless one is known. */
    boolean checkForNul(int from, int to) throws IOException {
        int nul = binaryOffset >= 0 ? -1 : ByteScans.indexOf(bytes, from, to, (byte) 0);
        return nul < 0 || foundNul(base + nul);
    }

    /** Reports selected lines, after the context before them. */
    boolean select(int from, int to) throws IOException {
        if (before > 0 && !reportEach(linesBack(from, before), from)) {
            return false;
        }
        selected++;
        afterLeft = after;
        return point(from, to) && sink.selected(this);
    }

    /** Reports a selected line that another thread has found, numbered and copied. */
    boolean selectCopy(byte[] copies, int from, int to, long offset, long lineNumber) throws IOException {
        use(copies, to);
        base = offset - from;
        numberedTo = from;
        number = lineNumber;
        reached = base + to;
        return select(from, to);
    }

    /** Whether the next line that is not selected will be reported. */
    boolean wantsContext() {
        return afterLeft > 0 || passthrough;
    }

    /** Passes over lines that are not selected, reporting those that are due as context. */
    boolean pass(int from, int to) throws IOException {
        for (int at = from; at < to && wantsContext(); at = end) {
            afterLeft = Math.max(0, afterLeft - 1);
            boolean goesOn = point(at, lineEnd(at, to));
            // ripgrep puts no separator before such a line, even where -v with --stop-on-nonmatch has overlooked one.
            followsGap = false;
            if (!goesOn || !sink.context(this)) {
                return false;
            }
        }
        return true;
    }

    private boolean reportEach(int from, int to) throws IOException {
        for (int at = from; at < to; at = end) {
            if (!point(at, lineEnd(at, to)) || !sink.context(this)) {
                return false;
            }
        }
        return true;
    }

    /** Returns the start of the line {@code count} lines above {@code from}, but of none already reported. */
    private int linesBack(int from, long count) {
        int floor = (int) Math.max(0, reportedTo - base);
        int at = from;
        for (long left = count; left > 0 && at > floor; left--) {
            at = lineStart(floor, at - 1);
        }
        return at;
    }

    int lineStart(int floor, int within) {
        return Math.max(floor, ByteScans.lastIndexOf(bytes, floor, within, terminator) + 1);
    }

    int lineEnd(int within, int ceiling) {
        int found = ByteScans.indexOf(bytes, within, ceiling, terminator);
        return found < 0 ? ceiling : found + 1;
    }

    private boolean point(int from, int to) throws IOException {
        start = from;
        end = to;
        followsGap = reportedTo >= 0 && reportedTo < base + from;
        reportedTo = base + to;
        numberUpTo(from);
        return !checksLinesForNul || checkForNul(from, to);
    }

    private void numberUpTo(int index) {
        if (index > numberedTo) {
            number += numbered ? ByteScans.count(bytes, numberedTo, index, terminator) : 0;
            numberedTo = index;
        }
    }

    @Override
    public byte[] bytes() {
        return bytes;
    }

    @Override
    public int start() {
        return start;
    }

    @Override
    public int end() {
        return end;
    }

    @Override
    public int contentEnd() {
        if (end == start || bytes[end - 1] != terminator) {
            return end;
        }
        return crlf && end - start > 1 && bytes[end - 2] == '\r' ? end - 2 : end - 1;
    }

    @Override
    public int bufferEnd() {
        return bufferEnd;
    }

    @Override
    public long offset() {
        return base + start;
    }

    @Override
    public long number() {
        return numbered ? number : 0;
    }

    @Override
    public boolean followsGap() {
        return followsGap;
    }
}
