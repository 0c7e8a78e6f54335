package dev.greph.cli.server;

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
    private static final int ERROR_PIECE = 512;

    final Request request;
    private final Slot slot;
    private final Thread thread = Thread.currentThread();
    private volatile @Nullable OutputStream output;
    private volatile @Nullable FileChannel input;
    private volatile boolean abandoned;
    private volatile boolean hadOutput;
    private boolean over;

    Call(Request request, Slot slot) {
        this.request = request;
        this.slot = slot;
    }

    void serve(ToIntBiFunction<String, Invocation> commands) throws IOException {
        Path inputFile = request.kindOf(0) == StreamKind.FILE ? Path.of("/proc/" + request.pid() + "/fd/0") : null;
        Path outputFile = request.kindOf(1) == StreamKind.FILE ? Path.of("/proc/" + request.pid() + "/fd/1") : null;
        var invocation = new Invocation(
                request.arguments(),
                request.workingDirectory(),
                request.environment(),
                new StandardInput(new Input(), request.kindOf(0), inputFile),
                new StandardOutput(new PipeAwareStream(new Sink(true)), request.kindOf(1), outputFile),
                new StandardOutput(new Sink(false), request.kindOf(2), null));
        int status = commands.applyAsInt(request.command(), invocation);
        synchronized (this) {
            over = true;
            Thread.interrupted();
        }
        closeOutput();
        FileChannel opened = input;
        if (opened != null) {
            opened.close();
        }
        slot.reply("exit " + status);
    }

    /** Ends the work for a client that has gone. It is repeated until the call returns. */
    synchronized void abandon() throws IOException {
        abandoned = true;
        if (!over) {
            thread.interrupt();
        }
        slot.releaseWaiters();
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
                slot.reply("input");
                opened = FileChannel.open(slot.fifo("input"));
                input = opened;
            }
            return opened.read(ByteBuffer.wrap(target, offset, length));
        }
    }

    private final class Sink extends OutputStream {
        private final boolean isOutput;

        Sink(boolean isOutput) {
            this.isOutput = isOutput;
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int offset, int length) throws IOException {
            checkWanted();
            if (!isOutput) {
                writeError(bytes, offset, offset + length);
            } else if (length > 0) {
                OutputStream opened = output;
                if (opened == null) {
                    askForOutput();
                    opened = Channels.newOutputStream(FileChannel.open(slot.fifo("output"), StandardOpenOption.WRITE));
                    output = opened;
                }
                opened.write(bytes, offset, length);
            }
        }

        /** An earlier cat may still hold the FIFO, and would take what the next one then waits for in vain. */
        private void askForOutput() throws IOException {
            slot.reply(hadOutput ? "output again" : "output");
            if (hadOutput && !slot.hear().equals("ready")) {
                throw new CancellationException();
            }
            hadOutput = true;
        }

        /** The client prints a message once its cat has ended, which keeps the two streams in order. */
        private void writeError(byte[] bytes, int from, int to) throws IOException {
            if (from < to) {
                closeOutput();
            }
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
