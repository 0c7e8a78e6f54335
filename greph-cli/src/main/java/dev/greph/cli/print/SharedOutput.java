package dev.greph.cli.print;

import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.LineAtomicStream;
import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.io.OutputStream;

/** A command's two output streams, which all of its workers write to. */
public final class SharedOutput {
    private static final int BLOCK = 32 << 10;

    /** A write of up to this many bytes to a pipe is atomic on Linux ({@code PIPE_BUF}). */
    private static final int ATOMIC_WRITE = 4096;

    /**
     * How long output may stay in the buffer. It is short enough that a reader such as fzf seems to get each result at
     * once.
     */
    private static final long MAX_DELAY_NANOS = 20_000_000;

    private final OutputStream out;
    private final OutputStream err;
    private final boolean lineBuffered;
    private final byte[] fileSeparator;
    private final ByteBuilder block = new ByteBuilder();

    private boolean started;
    private long separatorBytes;
    private long heldSince;
    private volatile boolean holding;

    /**
     * Takes over the streams of an invocation.
     *
     * @param lineBuffered whether output is written as soon as it is known, rather than in blocks
     * @param fileSeparator what stands between the output of two files
     */
    public SharedOutput(Invocation invocation, boolean lineBuffered, byte[] fileSeparator) {
        this.out = invocation.out().stream();
        this.err = invocation.err().stream();
        this.lineBuffered = lineBuffered;
        this.fileSeparator = fileSeparator;
    }

    boolean isLineBuffered() {
        return lineBuffered;
    }

    /** Writes bytes, after the file separator if they are to be {@code separated} from earlier output. */
    public synchronized void write(byte[] bytes, int length, boolean separated) throws IOException {
        if (separated && started) {
            block.add(fileSeparator);
            separatorBytes += fileSeparator.length;
        }
        started = true;
        if (lineBuffered) {
            flush();
            writeWholeLines(bytes, length);
            return;
        } else if (length >= BLOCK) {
            flush();
            out.write(bytes, 0, length);
            return;
        }
        block.add(bytes, 0, length);
        if (block.length() >= BLOCK) {
            flush();
        } else if (!holding) {
            heldSince = System.nanoTime();
            holding = true;
        }
    }

    /** Ends every write at the end of a line, so that commands that share a pipe do not cut into each other's lines. */
    private void writeWholeLines(byte[] bytes, int length) throws IOException {
        int from = 0;
        while (from < length) {
            int to = length - from <= ATOMIC_WRITE ? length : endOfLastLine(bytes, from, length);
            if (out instanceof LineAtomicStream lines) {
                lines.writeLines(bytes, from, to - from);
            } else {
                out.write(bytes, from, to - from);
            }
            from = to;
        }
    }

    /** Returns the end of the last line that fits an atomic write, or of the first line if that is already too long. */
    private static int endOfLastLine(byte[] bytes, int from, int length) {
        // NUL ends the lines of -z, but under --null it also stands inside lines, so a newline is preferred.
        for (byte terminator : new byte[] {'\n', 0}) {
            for (int end = from + ATOMIC_WRITE; end > from; end--) {
                if (bytes[end - 1] == terminator) {
                    return end;
                }
            }
        }
        int end = from + ATOMIC_WRITE;
        while (end < length && bytes[end - 1] != '\n' && bytes[end - 1] != 0) {
            end++;
        }
        return end;
    }

    public void print(String text) throws IOException {
        byte[] bytes = OsStrings.encode(text);
        write(bytes, bytes.length, false);
    }

    /** Flushes output that has waited for long. Workers call this between files. */
    public void tick() throws IOException {
        if (holding && System.nanoTime() - heldSince > MAX_DELAY_NANOS) {
            flush();
        }
    }

    public synchronized void flush() throws IOException {
        holding = false;
        block.drainTo(out);
    }

    /** Writes a line on standard error, in its place among the results. */
    public synchronized void complain(String line) throws IOException {
        flush();
        err.write(OsStrings.encode(line + "\n"));
    }

    public synchronized long separatorBytes() {
        return separatorBytes;
    }
}
