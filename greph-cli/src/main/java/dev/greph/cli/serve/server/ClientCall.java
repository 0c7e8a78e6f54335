package dev.greph.cli.serve.server;

import dev.greph.cli.invocation.HandoverException;
import dev.greph.cli.invocation.Host;
import dev.greph.cli.invocation.Invocation;
import dev.greph.cli.invocation.StandardInput;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.internal.bytes.ByteBlocks;
import dev.greph.internal.files.io.ProcessLinks;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.concurrent.CancellationException;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;

/** One client's command, while a slot runs it. Each standard stream is connected only once the command uses it. */
final class ClientCall {
    final ProcessInfo client;
    private final ClientSlot slot;
    private final ClientOutput output;
    private final Thread thread = Thread.currentThread();
    private volatile @Nullable FileChannel input;
    private volatile boolean waitsForInput;
    private volatile boolean abandoned;
    private volatile boolean outOfMemory;
    private boolean running;

    ClientCall(ProcessInfo client, ClientSlot slot) {
        this.client = client;
        this.slot = slot;
        output = new ClientOutput(slot, client);
    }

    /** Runs the command, and returns the last reply for the client: {@code exit STATUS} or {@code fallback}. */
    String serve(ClientRequest request, ToIntBiFunction<String, Invocation> commands) throws IOException {
        StreamKind in = request.kindOf(0);
        StreamKind out = request.kindOf(1);
        // A cat would hide the errors of a device or a directory. Without /proc, a search cannot avoid its output file.
        if (out == StreamKind.OTHER
                || (in == StreamKind.OTHER && Files.exists(client.descriptor(0)))
                || (out == StreamKind.FILE && !ProcessInfo.HAS_PROC)) {
            return "fallback";
        }
        if (out == StreamKind.FILE) {
            slot.awaitOwnOutput(client);
        }
        var invocation = new Invocation(
                request.arguments(),
                request.workingDirectory(),
                request.environment(),
                new StandardInput(
                        in == StreamKind.NULL_DEVICE ? InputStream.nullInputStream() : new Input(),
                        in,
                        in == StreamKind.FILE ? client.descriptor(0) : null),
                output.stream(1, out, out == StreamKind.FILE ? client.descriptor(1) : null),
                output.stream(2, request.kindOf(2), null),
                Host.SERVER);
        int status;
        setRunning(true);
        try {
            if (request.workingDirectory().getNameCount() > 0) {
                invocation.requireAccessTo(".");
            }
            status = ProcessLinks.onBehalfOf(client.pid, () -> commands.applyAsInt(request.command(), invocation));
        } catch (HandoverException e) {
            if (input == null && !output.hasBegun()) {
                return "fallback";
            }
            invocation.err().print(request.command() + ": the server cannot finish this; set GREPH_NO_SERVER=1\n");
            return "exit 2";
        } finally {
            setRunning(false);
            output.close();
            FileChannel opened = input;
            if (opened != null) {
                opened.close();
            }
        }
        if (outOfMemory && status > 1) {
            invocation.err().print(request.command() + ": " + HeapQuota.OUT_OF_MEMORY + "\n");
            return "exit 2";
        }
        return "exit " + status;
    }

    private synchronized void setRunning(boolean now) {
        running = now;
        Thread.interrupted();
    }

    /** Stops the work for a client that has gone. The server repeats this until the command returns. */
    synchronized void abandon() throws IOException {
        if (!abandoned && input != null) {
            // The client's cat would otherwise take whatever comes next on the caller's input.
            ProcessInfo.killWritersOf(slot.input);
        }
        abandoned = true;
        if (running) {
            thread.interrupt();
        }
        output.cancel();
    }

    /** Stops the command for lack of memory, unless it is waiting for input and so cannot be the cause. */
    synchronized void failIfWorking() {
        if (running && !waitsForInput) {
            outOfMemory = true;
            thread.interrupt();
        }
    }

    private final class Input extends ByteBlocks {

        @Override
        public int read(byte[] target, int offset, int length) throws IOException {
            if (abandoned || outOfMemory) {
                throw new CancellationException();
            }
            FileChannel opened = input;
            if (opened == null) {
                slot.reply("input " + slot.input.getFileName());
                opened = FileChannel.open(slot.input);
                input = opened;
            }
            waitsForInput = true;
            int count = opened.read(ByteBuffer.wrap(target, offset, length));
            waitsForInput = false;
            // When a client is killed its cat ends too, which must not be taken for the end of the input.
            if (count < 0 && !client.exists()) {
                throw new CancellationException();
            }
            return count;
        }
    }
}
