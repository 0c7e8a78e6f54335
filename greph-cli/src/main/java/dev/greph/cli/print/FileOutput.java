package dev.greph.cli.print;

import dev.greph.files.Turn;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One worker's output for its current file. Short output is handed over whole when the file is done. Long output waits
 * until all earlier files have been printed and then streams, so memory does not grow with it.
 */
public final class FileOutput extends ByteBuilder {
    private static final int MAX_HELD = 128 << 10;
    private static final int MAX_HELD_OF_LINE = 4 * MAX_HELD;

    private final SharedOutput shared;
    private @Nullable Turn turn;
    private boolean hasTurn;
    private boolean separated;
    private long written;

    public FileOutput(SharedOutput shared) {
        this.shared = shared;
    }

    public void begin(Turn turn) throws IOException {
        this.turn = turn;
        hasTurn = false;
        separated = false;
        written = 0;
        clear();
        shared.tick();
    }

    /** Asks for the file separator before this file's output. */
    public void separate() {
        separated = written == 0;
    }

    /** Returns how many bytes this file has produced. */
    public long total() {
        return written + length();
    }

    /** Marks a place between two lines, at which held output may be written. */
    public void endOfLine() throws IOException {
        if (length() >= MAX_HELD) {
            stream();
        }
    }

    /** Signals that the next read of the input may block, so line-buffered output must be written now. */
    public void caughtUp() throws IOException {
        if (shared.isLineBuffered() && length() > 0) {
            stream();
        }
    }

    public void end() throws IOException {
        if (length() == 0) {
            return;
        }
        if (hasTurn) {
            stream();
            return;
        }
        byte[] held = toArray();
        clear();
        boolean separator = separated;
        Objects.requireNonNull(turn).deliver(held.length, () -> shared.write(held, held.length, separator));
    }

    /** Streams even within a line once it is long, so that printing a line never takes a second copy of it. */
    @Override
    void spill() {
        try {
            if (length() >= MAX_HELD_OF_LINE) {
                stream();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void stream() throws IOException {
        if (!hasTurn) {
            Objects.requireNonNull(turn).await();
            hasTurn = true;
        }
        shared.write(array(), length(), separated);
        separated = false;
        written += length();
        clear();
    }
}
