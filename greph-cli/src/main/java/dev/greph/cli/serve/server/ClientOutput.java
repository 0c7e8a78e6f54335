package dev.greph.cli.serve.server;

import dev.greph.cli.invocation.ClosedPipeException;
import dev.greph.cli.invocation.LineAtomicStream;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Carries a command's standard output and standard error to its client. Where it can, the server writes standard output
 * itself. Otherwise the client's shell prints short output, as it does all messages, and for long output starts a
 * {@code cat}, which copies from the slot's output FIFO.
 */
final class ClientOutput {
    /** The client's shell prints about this many bytes in the time that starting a {@code cat} takes. */
    private static final int MAX_PRINTED_BY_SHELL = 12_000;

    private final ClientSlot slot;
    private final AtomicLong printedByShell = new AtomicLong();
    private final ProcessInfo client;
    private volatile @Nullable DirectOutput direct;
    private volatile boolean hadDirect;

    /** Once the client has been sent anything to print, a direct write could overtake that. */
    private volatile boolean isRelayed;

    private volatile @Nullable OutputStream toCat;
    private volatile boolean hadCat;
    private volatile boolean cancelled;

    ClientOutput(ClientSlot slot, ProcessInfo client) {
        this.client = client;
        this.slot = slot;
    }

    /** Returns the stream for the client's descriptor 1 or 2. */
    StandardOutput stream(int descriptor, StreamKind kind, @Nullable Path file) {
        return new StandardOutput(new Stream(descriptor, kind), kind, file);
    }

    /** Whether the client has been sent any standard output. */
    boolean hasBegun() {
        return hadDirect || hadCat || printedByShell.get() > 0;
    }

    /** Makes the write in progress, and every later one, fail. */
    void cancel() throws IOException {
        cancelled = true;
        close();
    }

    /** Lets the reader of the output see its end as soon as the client exits. */
    void close() throws IOException {
        DirectOutput opened = direct;
        if (opened != null) {
            opened.close();
        }
        endCat();
    }

    /** Returns how many of the bytes have been written. */
    private int sendDirectly(StreamKind kind, byte[] bytes, int offset, int length) throws IOException {
        DirectOutput opened = hadDirect ? direct : DirectOutput.of(client, kind);
        if (opened != null && !hadDirect) {
            direct = opened;
            hadDirect = true;
            // Should the server die, the client must know not to run the command again.
            slot.reply("print 0");
        }
        return opened == null ? 0 : opened.write(bytes, offset, length);
    }

    /** Closes the output FIFO. The client waits for its {@code cat} to end before it prints more, which keeps the order. */
    private void endCat() throws IOException {
        OutputStream opened = toCat;
        toCat = null;
        if (opened != null) {
            opened.close();
        }
    }

    private void sendToCat(byte[] bytes, int offset, int length) throws IOException {
        OutputStream opened = toCat;
        if (opened == null) {
            // An earlier cat that still has the FIFO open would take the bytes that are meant for the next one.
            slot.reply((hadCat ? "resume " : "output ") + slot.output.getFileName());
            if (hadCat && !slot.hear().equals("ready")) {
                throw new CancellationException();
            }
            hadCat = true;
            opened = Channels.newOutputStream(FileChannel.open(slot.output, StandardOpenOption.WRITE));
            toCat = opened;
        }
        try {
            opened.write(bytes, offset, length);
        } catch (IOException catHasEnded) {
            throw new ClosedPipeException(catHasEnded);
        }
    }

    private void sendToShell(int descriptor, byte[] bytes, int offset, int length) throws IOException {
        endCat();
        printedByShell.addAndGet(descriptor == 1 ? length : 0);
        if (descriptor == 1 && needsNoEscapes(bytes, offset, length)) {
            slot.reply("print " + length, bytes, offset, length);
            return;
        }
        var line = new StringBuilder(descriptor + " ");
        for (int at = offset; at < offset + length; at++) {
            if (bytes[at] >= ' ' && bytes[at] != '\\' && bytes[at] != 0x7F) {
                line.append((char) bytes[at]);
            } else {
                line.append("\\x").append(HexFormat.of().toHexDigits(bytes[at]));
            }
        }
        slot.reply(line.toString());
    }

    /**
     * Bash cannot keep NUL in a variable, and uses the bytes 0x01 and 0x7F as markers inside its strings. The old bash of
     * macOS cannot read a given number of bytes at all.
     */
    private static boolean needsNoEscapes(byte[] bytes, int offset, int length) {
        for (int at = offset; at < offset + length; at++) {
            if (bytes[at] == 0 || bytes[at] == 1 || bytes[at] == 0x7F) {
                return false;
            }
        }
        return ProcessInfo.HAS_PROC;
    }

    private final class Stream extends OutputStream implements LineAtomicStream {
        private final int descriptor;
        private final StreamKind kind;

        Stream(int descriptor, StreamKind kind) {
            this.descriptor = descriptor;
            this.kind = kind;
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            send(bytes, offset, length, false);
        }

        /** A {@code cat} would join the lines into writes that are too large for a pipe to take in one piece. */
        @Override
        public void writeLines(byte[] bytes, int offset, int length) throws IOException {
            send(bytes, offset, length, kind == StreamKind.PIPE);
        }

        private void send(byte[] bytes, int offset, int length, boolean avoidsCat) throws IOException {
            if (cancelled) {
                throw new CancellationException();
            } else if (length == 0 || kind == StreamKind.NULL_DEVICE) {
                return;
            }
            int written = descriptor == 1 && !isRelayed ? sendDirectly(kind, bytes, offset, length) : 0;
            if (written < length) {
                isRelayed = true;
                relay(bytes, offset + written, length - written, avoidsCat);
            }
        }

        private void relay(byte[] bytes, int offset, int length, boolean avoidsCat) throws IOException {
            boolean isShort = !hadCat
                    && printedByShell.get() + length <= MAX_PRINTED_BY_SHELL
                    && needsNoEscapes(bytes, offset, length);
            // No cat can be started once the server's directory has been removed.
            if (descriptor == 2 || avoidsCat || isShort || (toCat == null && !Files.exists(slot.output))) {
                sendToShell(descriptor, bytes, offset, length);
            } else {
                sendToCat(bytes, offset, length);
            }
        }
    }
}
