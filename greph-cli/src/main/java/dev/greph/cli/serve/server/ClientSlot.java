package dev.greph.cli.serve.server;

import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Four FIFOs and a thread, which serve one client at a time. A killed client may leave a {@code cat} on the FIFOs, and
 * its command may take a while to end, so its slot is abandoned and a new one takes its number.
 */
final class ClientSlot {
    /** The descriptor on which a client has the call FIFO open. */
    private static final int CALL_DESCRIPTOR = 88;

    /** How long a client may take between creating its request and calling. */
    private static final long CLAIM_MILLIS = 10_000;

    /** Commands that run one after another use the first two slots, since one may call before the last is cleared away. */
    private static final int BUSIEST_SLOTS = 2;

    private static final long HEARTBEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

    private static final long OUTPUT_POLL_NANOS = TimeUnit.MICROSECONDS.toNanos(100);

    final int number;
    final Path input;
    final Path output;

    private final Server server;
    private final Path callFifo;
    private final Path requestFile;

    // Both are open for writing too: no open blocks, and a client sees the end of its replies only if the server dies.
    private final RandomAccessFile calls;
    private final RandomAccessFile replies;
    private final BufferedReader lines;
    private final FileInputStream unreadReplies;

    /** Keeps a heartbeat out of the middle of a long reply. */
    private final Lock replying = new ReentrantLock();

    private volatile Thread thread = Thread.currentThread();
    private volatile @Nullable ClientCall current;
    private volatile boolean abandoned;
    private long abandonedAt;
    private long lastHeartbeat;

    /** Opens the FIFOs that {@link #fifos} names. */
    ClientSlot(Server server, int number, List<Path> fifos) throws IOException {
        this.server = server;
        this.number = number;
        callFifo = fifos.get(0);
        input = fifos.get(2);
        output = fifos.get(3);
        requestFile = callFifo.resolveSibling(number + ".request");
        calls = new RandomAccessFile(callFifo.toFile(), "rw");
        replies = new RandomAccessFile(fifos.get(1).toFile(), "rw");
        lines = new BufferedReader(
                new InputStreamReader(new FileInputStream(calls.getFD()), StandardCharsets.ISO_8859_1), 64);
        unreadReplies = new FileInputStream(replies.getFD());
    }

    /** Names the FIFOs for calls, replies, input and output. The last two are never reused, as a stray cat may hold them. */
    static List<Path> fifos(Path folder, int number, int serial) {
        return List.of(
                folder.resolve(number + ".call"),
                folder.resolve(number + ".reply"),
                folder.resolve(serial + ".input"),
                folder.resolve(serial + ".output"));
    }

    synchronized void start() {
        thread = new Thread(this::serveAll, "greph-slot");
        thread.setDaemon(true);
        thread.start();
    }

    boolean isBusy() {
        return current != null;
    }

    void reply(String line) throws IOException {
        reply(line, new byte[0], 0, 0);
    }

    /** Sends a line, followed by raw bytes. */
    void reply(String line, byte[] bytes, int offset, int length) throws IOException {
        byte[] heading = (line + "\n").getBytes(StandardCharsets.US_ASCII);
        byte[] message = Arrays.copyOf(heading, heading.length + length);
        System.arraycopy(bytes, offset, message, heading.length, length);
        replying.lock();
        try {
            replies.write(message);
        } finally {
            replying.unlock();
        }
    }

    void failIfWorking() {
        ClientCall call = current;
        if (call != null) {
            call.failIfWorking();
        }
    }

    /**
     * Waits until the client's descriptor 1 is its standard output again. Bash points it at the call FIFO to say {@code go},
     * and may lose the processor before it has undone that.
     */
    void awaitOwnOutput(ProcessInfo client) {
        while (client.hasOpen(1, callFifo)) {
            LockSupport.parkNanos(OUTPUT_POLL_NANOS);
        }
    }

    /** Waits for the client's next line. Once the slot is abandoned, that is always {@code bye}. */
    String hear() throws IOException {
        return abandoned ? "bye" : Objects.requireNonNull(lines.readLine());
    }

    private void serveAll() {
        try {
            while (!abandoned) {
                String line = hear();
                if (!line.isEmpty() && Character.isDigit(line.charAt(0))) {
                    serve(line);
                    // A thread keeps the stack and buffers that a command has used, so a rare slot gets a fresh one.
                    if (number >= BUSIEST_SLOTS && !abandoned) {
                        start();
                        return;
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void serve(String pid) throws IOException {
        List<String> fields = requestFields();
        if (!fields.isEmpty() && !fields.get(0).equals(pid)) {
            // The caller has died, and its claim has been cleared.
            return;
        }
        var call = new ClientCall(ProcessInfo.of(Long.parseLong(pid)), this);
        current = call;
        server.noteCall();
        boolean waits = true;
        if (!call.client.hasOpen(CALL_DESCRIPTOR, callFifo)) {
            server.admission.countRefusal();
            reply("fallback");
        } else if (server.isClosing()) {
            reply("fallback");
        } else {
            // The client wakes up and answers while the request is examined.
            reply("run");
            ClientRequest request = server.admission.admit(fields, call.client);
            // A client that has given up waiting says so, and must not have its command run twice.
            waits = hear().equals("go");
            if (waits) {
                reply(request == null ? "fallback" : server.run(call, request));
            }
        }
        while (waits) {
            waits = !hear().equals("bye");
        }
        free();
    }

    /** Returns the fields of the request; none if it cannot be read, and one empty field if there is no request. */
    private List<String> requestFields() {
        try {
            return ClientRequest.fields(Files.readAllBytes(requestFile));
        } catch (NoSuchFileException e) {
            return List.of("");
        } catch (IOException e) {
            return List.of();
        }
    }

    private synchronized void free() throws IOException {
        if (!abandoned) {
            current = null;
            dropReplies();
            release();
        }
    }

    /** Lets the next client claim the slot. */
    void release() throws IOException {
        Files.deleteIfExists(requestFile);
    }

    private void dropReplies() throws IOException {
        for (int unread = unreadReplies.available(); unread > 0; unread = unreadReplies.available()) {
            replies.readFully(new byte[unread]);
        }
    }

    /**
     * Tells a waiting client that the server lives. Returns false if the client has gone and the slot is abandoned.
     *
     * @param intact whether the server's directory still exists
     */
    synchronized boolean watch(boolean intact) throws IOException {
        ClientCall call = current;
        long now = System.nanoTime();
        boolean gone =
                call != null && !(intact ? call.client.hasOpen(CALL_DESCRIPTOR, callFifo) : call.client.exists());
        if (gone || !thread.isAlive()) {
            abandoned = true;
            abandonedAt = now;
            calls.write("bye\n".getBytes(StandardCharsets.US_ASCII));
        } else if (call != null && now - lastHeartbeat > HEARTBEAT_NANOS && replying.tryLock()) {
            try {
                // A client that has stopped reading must not block the thread that watches all slots.
                if (unreadReplies.available() == 0) {
                    lastHeartbeat = now;
                    reply("alive");
                }
            } finally {
                replying.unlock();
            }
        }
        return !abandoned;
    }

    /** Frees the slot if a client has claimed it and died before it could call. */
    synchronized void clearStaleClaim() throws IOException {
        long claimed = current == null ? requestFile.toFile().lastModified() : 0;
        if (claimed > 0) {
            List<String> fields = requestFields();
            boolean died = fields.size() > 1
                    && fields.get(0).matches("[0-9]{1,9}")
                    && !ProcessInfo.of(Long.parseLong(fields.get(0))).exists();
            if ((died || System.currentTimeMillis() - claimed > CLAIM_MILLIS) && current == null) {
                release();
            }
        }
    }

    /** Tries again to end an abandoned slot's command. Returns true once it has ended and the FIFOs are closed. */
    synchronized boolean windDown(boolean intact) throws IOException {
        boolean ended = !thread.isAlive();
        ClientCall call = current;
        if (call != null) {
            call.abandon();
        }
        dropReplies();
        for (Path fifo : intact ? List.of(input, output) : List.<Path>of()) {
            // This ends any wait for the FIFO's other end.
            new RandomAccessFile(fifo.toFile(), "rw").close();
            if (ended) {
                Files.deleteIfExists(fifo);
            }
        }
        if (ended) {
            calls.close();
            replies.close();
        }
        return ended;
    }

    long nanosSinceAbandoned() {
        return System.nanoTime() - abandonedAt;
    }
}
