package dev.greph.cli.command.grep;

import dev.greph.text.Lines;

/** A movable view of another line in the buffer of one that the searcher has lent. */
final class NearbyLine implements Lines {
    private byte[] bytes = {};
    private int bufferEnd;
    private long base;
    private int start;
    private int contentEnd;
    private long number;

    /** Returns the start of the line so many above a lent one, but not before {@code floor}. */
    int back(Lines lent, int floor, long count, int terminator) {
        int at = lent.start();
        for (long left = count; left > 0 && at > floor; left--) {
            do {
                at--;
            } while (at > floor && lent.bytes()[at - 1] != terminator);
        }
        return at;
    }

    /** Moves to the line that starts at an index, at or before the lent one. */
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
