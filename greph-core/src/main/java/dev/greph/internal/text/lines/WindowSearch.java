package dev.greph.internal.text.lines;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.files.io.FileRange;
import dev.greph.internal.files.io.SourceException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/**
 * Searches a stream through a sliding window of whole lines. The windows have the same size as in ripgrep and GNU grep,
 * because those check for NUL one window at a time, so the size decides which lines they print before they detect
 * binary data.
 */
final class WindowSearch {
    static final int MAX_BUFFER = Integer.MAX_VALUE - 16;

    /** A buffer that grew beyond this size for a long line is not reused for the next source. */
    private static final int MAX_KEPT_BUFFER = 1 << 20;

    /** The factor by which the buffer grows, which is the same as in ripgrep. */
    private static final int GROWTH = 3;

    /** From this size on, a file is read ahead to find the end of the line, so that the buffer is not copied again. */
    private static final int LONG_LINE = 4 << 20;

    private final LineSelector selector;
    private final LineReporter reporter;
    private final int window;

    private byte[] buffer = {};

    WindowSearch(LineSelector selector, LineReporter reporter, int window) {
        this.selector = selector;
        this.reporter = reporter;
        this.window = window;
    }

    /**
     * Searches to the end of the stream, or until nothing more is wanted.
     *
     * @param firstRead the most that the first read takes
     * @param checksAllForNul whether every byte read is checked for NUL
     * @param resumeAt the offset of the first line that has not already been searched
     */
    void search(InputStream source, int firstRead, boolean checksAllForNul, long resumeAt) throws IOException {
        try {
            slide(source, firstRead, checksAllForNul, resumeAt);
        } finally {
            if (buffer.length > MAX_KEPT_BUFFER) {
                buffer = new byte[0];
            }
        }
    }

    private void slide(InputStream source, int firstRead, boolean checksAllForNul, long resumeAt) throws IOException {
        int capacity = window;
        int filled = 0;
        int searched = 0;
        for (int mostRead = firstRead; ; mostRead = MAX_BUFFER) {
            if (filled == capacity || searched > capacity / 2) {
                capacity = grow(capacity, filled);
                if (capacity > LONG_LINE && source instanceof FileRange file) {
                    capacity = fitLine(file, capacity, filled);
                }
            }
            if (buffer.length < capacity) {
                buffer = Arrays.copyOf(buffer, capacity);
            }
            int count = read(source, buffer, filled, Math.min(mostRead, capacity - filled));
            int fresh = filled;
            filled += Math.max(count, 0);
            if (checksAllForNul && !handleNuls(fresh, filled)) {
                return;
            }
            int linesEnd = count < 0 ? filled : ByteScans.lastIndexOf(buffer, fresh, filled, reporter.terminator) + 1;
            if (linesEnd == 0 && count >= 0) {
                continue;
            }
            int from = (int) Math.min(linesEnd, Math.max(searched, resumeAt - reporter.offsetOf(0)));
            if (!selector.search(buffer, from, linesEnd) || count < 0) {
                return;
            }
            reporter.sink().caughtUp();
            int dropped = reporter.neededFrom(linesEnd);
            reporter.discard(dropped);
            System.arraycopy(buffer, dropped, buffer, 0, filled - dropped);
            filled -= dropped;
            searched = linesEnd - dropped;
        }
    }

    private static int grow(int capacity, int filled) throws SourceException {
        if (filled == MAX_BUFFER) {
            throw new SourceException(new IOException("a line, with its context, is longer than 2 GiB"));
        }
        return (int) Math.min(MAX_BUFFER, (long) GROWTH * capacity);
    }

    /**
     * Returns a capacity that fits the current line, so that the buffer grows only once, and not far beyond the end of
     * the file.
     */
    private int fitLine(FileRange file, int atLeast, int filled) throws SourceException {
        long needed;
        try {
            needed = filled + file.distanceTo(reporter.terminator, MAX_BUFFER - filled);
        } catch (IOException e) {
            throw LineSearcher.unreadable(e);
        }
        long capacity = atLeast;
        while (capacity <= needed) {
            capacity *= GROWTH;
        }
        // One extra window leaves room for the read that detects the end of the file,
        // and for data appended in the meantime.
        return (int) Math.min(MAX_BUFFER, Math.min(capacity, filled + file.remaining() + window));
    }

    private boolean handleNuls(int from, int to) throws IOException {
        int nul = ByteScans.indexOf(buffer, from, to, (byte) 0);
        if (nul < 0) {
            return true;
        }
        if (!reporter.foundNul(reporter.offsetOf(nul))) {
            return false;
        }
        // Binary data may go for megabytes without a line end.
        for (int at = nul; at < to; at++) {
            buffer[at] = buffer[at] == 0 ? reporter.terminator : buffer[at];
        }
        return true;
    }

    static int read(InputStream source, byte[] target, int offset, int length) throws SourceException {
        Interrupts.check();
        try {
            return source.read(target, offset, length);
        } catch (IOException e) {
            throw LineSearcher.unreadable(e);
        }
    }
}
