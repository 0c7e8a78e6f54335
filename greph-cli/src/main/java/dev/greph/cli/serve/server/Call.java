package dev.greph.cli.serve.server;

import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.PipeAwareStream;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StandardOutput;
import dev.greph.cli.invocation.StreamKind;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.HexFormat;
import java.util.concurrent.CancellationException;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;

/** One invocation on its way through a slot. Each of its streams is connected only once the command uses it. */
final class Call {
    /** Escaped, so many bytes of a message still fit a line that Linux writes to a FIFO in one piece. */
    private static final int ERROR_PIECE = 512;

    /** So many bytes of output and their heading do too. */
    private static final int OUTPUT_PIECE = 4000;

    /** The client's shell prints about this much in the time that starting a cat takes. */
    private static final int MAX_PRINTED_BY_SHELL = 12_000;

    final ProcessInfo client;
    private final Slot slot;
    private final Thread thread = Thread.currentThread();
    private volatile @Nullable OutputStream output;
    private volatile @Nullable FileChannel input;
    private volatile boolean abandoned;
    private volatile boolean hadCat;
    private volatile int printedByShell;
    private boolean running;

    Call(ProcessInfo client, Slot slot) {
        this.client = client;
        this.slot = slot;
    }

    /** Runs the command, and returns its status once all of its output is on its way. */
    int serve(ClientRequest request, ToIntBiFunction<String, Invocation> commands) throws IOException {
        StreamKind outputKind = request.kindOf(1);
        Path outputFile = outputKind == StreamKind.FILE ? client.descriptor(1) : null;
        var invocation = new Invocation(
                request.arguments(),
                request.workingDirectory(),
                request.environment(),
                new StandardInput(
                        request.kindOf(0) == StreamKind.NULL_DEVICE ? InputStream.nullInputStream() : new Input(),
                        request.kindOf(0),
                        request.kindOf(0) == StreamKind.FILE ? client.descriptor(0) : null),
                new StandardOutput(new PipeAwareStream(new Sink(true, outputKind)), outputKind, outputFile),
                new StandardOutput(new Sink(false, request.kindOf(2)), request.kindOf(2), null));
        setRunning(true);
        try {
            return commands.applyAsInt(request.command(), invocation);
        } finally {
            setRunning(false);
            closeOutput();
            FileChannel opened = input;
            if (opened != null) {
                opened.close();
            }
        }
    }

    private synchronized void setRunning(boolean now) {
        running = now;
        Thread.interrupted();
    }

    /** Ends the work for a client that has gone. It is repeated until the call returns. */
    synchronized void abandon() throws IOException {
        if (!abandoned && input != null) {
            // The client's cat would take whatever comes next on the caller's input.
            ProcessInfo.endWritersOf(slot.input);
        }
        abandoned = true;
        if (running) {
            thread.interrupt();
        }
        closeOutput();
    }

    private void closeOutput() throws IOException {
        OutputStream opened = output;
        output = null;
        if (opened != null) {
            opened.close();
        }
    }

    private void checkWanted() {
        if (abandoned) {
            throw new CancellationException();
        }
    }

    private final class Input extends InputStream {
        @Override
        public int read() throws IOException {
            var one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            checkWanted();
            FileChannel opened = input;
            if (opened == null) {
                slot.reply("input " + slot.input.getFileName());
                opened = FileChannel.open(slot.input);
                input = opened;
            }
            int count = opened.read(ByteBuffer.wrap(target, offset, length));
            // When a client is killed its cat ends too, which must not be taken for the end of the input.
            if (count < 0 && !client.exists()) {
                throw new CancellationException();
            }
            return count;
        }
    }

    private final class Sink extends OutputStream {
        private final boolean isOutput;
        private final StreamKind kind;

        Sink(boolean isOutput, StreamKind kind) {
            this.isOutput = isOutput;
            this.kind = kind;
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            checkWanted();
            if (length == 0 || kind == StreamKind.NULL_DEVICE) {
                return;
            } else if (!isOutput) {
                writeError(bytes, offset, offset + length);
            } else if (shellCanPrint(bytes, offset, length)) {
                printedByShell = Math.addExact(printedByShell, length);
                for (int done = 0; done < length; done += OUTPUT_PIECE) {
                    slot.replyWithOutput(bytes, offset + done, Math.min(OUTPUT_PIECE, length - done));
                }
            } else {
                connectedOutput().write(bytes, offset, length);
            }
        }

        /** The bash of macOS cannot read a count of bytes. No bash holds a NUL, and it has uses of its own for two more. */
        private boolean shellCanPrint(byte[] bytes, int offset, int length) {
            boolean can = ProcessInfo.IS_DETAILED && !hadCat && length <= MAX_PRINTED_BY_SHELL - printedByShell;
            for (int at = offset; can && at < offset + length; at++) {
                can = bytes[at] != 0 && bytes[at] != 1 && bytes[at] != 0x7F;
            }
            return can;
        }

        private OutputStream connectedOutput() throws IOException {
            OutputStream opened = output;
            if (opened == null) {
                // An earlier cat may still hold the FIFO, and would take what the next one then waits for in vain.
                slot.reply((hadCat ? "resume " : "output ") + slot.output.getFileName());
                if (hadCat && !slot.hear().equals("ready")) {
                    throw new CancellationException();
                }
                hadCat = true;
                opened = Channels.newOutputStream(FileChannel.open(slot.output, StandardOpenOption.WRITE));
                output = opened;
            }
            return opened;
        }

        /** The client prints a message once its cat has ended, which keeps the two streams in order. */
        private void writeError(byte[] bytes, int from, int to) throws IOException {
            closeOutput();
            for (int at = from; at < to; at += ERROR_PIECE) {
                var escaped = new StringBuilder("error ");
                for (int i = at; i < Math.min(to, at + ERROR_PIECE); i++) {
                    boolean plain = bytes[i] > ' ' && bytes[i] != '\\' && bytes[i] != 0x7F;
                    escaped.append(
                            plain
                                    ? String.valueOf((char) bytes[i])
                                    : "\\x" + HexFormat.of().toHexDigits(bytes[i]));
                }
                slot.reply(escaped.toString());
            }
        }
    }
}
