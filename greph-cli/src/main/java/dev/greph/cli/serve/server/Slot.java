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
import org.jspecify.annotations.Nullable;

/**
 * Four FIFOs and a thread, which serve one client at a time. A killed client may leave a {@code cat} on the FIFOs, and
 * its command may take a while to end, so its slot is given up and a new one takes its number.
 */
final class Slot {
    /** The descriptor on which a client has the call FIFO open. */
    private static final int CALL_DESCRIPTOR = 88;

    /** How long a client may take between creating its request and calling. */
    private static final long CLAIM_MILLIS = 10_000;

    /** A client takes the first slot that is free, and the one before it may not have been freed yet. */
    private static final int SLOTS_IN_DAILY_USE = 2;

    private static final long HEARTBEAT_NANOS = TimeUnit.MILLISECONDS.toNanos(500);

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

    private volatile Thread thread = Thread.currentThread();
    private volatile @Nullable Call current;
    private volatile boolean givenUp;
    private long givenUpAt;
    private long lastHeartbeat;

    /** Opens the FIFOs that {@link #fifos} names. */
    Slot(Server server, int number, List<Path> fifos) throws IOException {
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

    /** Names the FIFOs for calls, replies, input and output. No other slot ever has the last two. */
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

    /** Each line is short enough to be written whole, whichever thread writes it. */
    void reply(String line) throws IOException {
        replies.write((line + "\n").getBytes(StandardCharsets.US_ASCII));
    }

    void replyWithOutput(byte[] bytes, int offset, int length) throws IOException {
        byte[] heading = ("print " + length + "\n").getBytes(StandardCharsets.US_ASCII);
        byte[] message = Arrays.copyOf(heading, heading.length + length);
        System.arraycopy(bytes, offset, message, heading.length, length);
        replies.write(message);
    }

    /** Waits for the client's next line. Once the slot is given up, that is always {@code bye}. */
    String hear() throws IOException {
        return givenUp ? "bye" : Objects.requireNonNull(lines.readLine());
    }

    private void serveAll() {
        try {
            while (!givenUp) {
                String line = hear();
                if (!line.isEmpty() && Character.isDigit(line.charAt(0))) {
                    serve(line);
                    // A thread keeps the stack and buffers that a command has used. Only the slots in daily use may.
                    if (number >= SLOTS_IN_DAILY_USE && !givenUp) {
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
        var call = new Call(ProcessInfo.of(Long.parseLong(pid)), this);
        current = call;
        server.noteCall();
        boolean waits = true;
        if (!call.client.hasOpen(CALL_DESCRIPTOR, callFifo)) {
            server.admission.noteStranger();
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
                reply(request == null ? "fallback" : "exit " + server.run(call, request));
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
        if (!givenUp) {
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
     * Tells a waiting client that the server lives. Returns false if the client has gone and the slot is given up.
     *
     * @param intact whether the FIFOs still have their names
     */
    synchronized boolean watch(boolean intact) throws IOException {
        Call call = current;
        long now = System.nanoTime();
        boolean gone =
                call != null && !(intact ? call.client.hasOpen(CALL_DESCRIPTOR, callFifo) : call.client.exists());
        if (gone || !thread.isAlive()) {
            givenUp = true;
            givenUpAt = now;
            calls.write("bye\n".getBytes(StandardCharsets.US_ASCII));
        } else if (call != null && now - lastHeartbeat > HEARTBEAT_NANOS && unreadReplies.available() == 0) {
            lastHeartbeat = now;
            reply("alive");
        }
        return !givenUp;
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

    /** Goes on ending the command of a slot that is given up. Returns true once that is done and all is cleared away. */
    synchronized boolean windDown(boolean intact) throws IOException {
        boolean ended = !thread.isAlive();
        Call call = current;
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

    long nanosSinceGivenUp() {
        return System.nanoTime() - givenUpAt;
    }
}
