package dev.greph.cli.command.grep;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.text.Lines;

/** A view of a neighbouring line in the searcher's buffer, for printing context that the searcher did not report. */
final class NearbyLine implements Lines {
    private byte[] bytes = {};
    private int bufferEnd;
    private long base;
    private int start;
    private int contentEnd;
    private long number;

    /**
     * Returns the start of the line that is {@code count} lines above the searcher's current one, but not before {@code
     * floor}.
     */
    int back(Lines lent, int floor, long count, int terminator) {
        int at = lent.start();
        for (long left = count; left > 0 && at > floor; left--) {
            at = Math.max(floor, ByteScans.lastIndexOf(lent.bytes(), floor, at - 1, (byte) terminator) + 1);
        }
        return at;
    }

    /** Moves to the line that starts at an index, which is at or before the searcher's current line. */
    Lines moveTo(Lines lent, int index, int terminator) {
        bytes = lent.bytes();
        bufferEnd = lent.bufferEnd();
        base = lent.offset() - lent.start();
        number = lent.number();
        for (int at = index; at < lent.start(); at++) {
            number -= bytes[at] == terminator ? 1 : 0;
        }
        return startAt(index, terminator);
    }

    Lines next(int terminator) {
        number++;
        return startAt(end(), terminator);
    }

    private Lines startAt(int index, int terminator) {
        start = index;
        contentEnd = index;
        while (contentEnd < bufferEnd && bytes[contentEnd] != terminator) {
            contentEnd++;
        }
        return this;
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
        return Math.min(bufferEnd, contentEnd + 1);
    }

    @Override
    public int contentEnd() {
        return contentEnd;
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
        return number;
    }

    @Override
    public boolean followsGap() {
        return false;
    }
}
