package dev.greph.cli.server;

import dev.greph.cli.invocation.Invocation;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.ToIntBiFunction;
import org.jspecify.annotations.Nullable;

/** Four FIFOs and a thread, which serve one client at a time. */
final class Slot implements Runnable {
    static final List<String> FIFOS = List.of("call", "reply", "input", "output");

    /** How long a client may take between creating its request and calling. */
    private static final long CLAIM_MILLIS = 10_000;

    private final Path folder;
    private final int number;
    private final ToIntBiFunction<String, Invocation> commands;

    // Both are open for writing too: no open blocks, and a client sees the end of its replies only if the server dies.
    private final RandomAccessFile calls;
    private final RandomAccessFile replies;
    private final FileInputStream unreadReplies;

    private volatile @Nullable Call current;
    volatile long lastUsed = System.nanoTime();

    Slot(Path folder, int number, ToIntBiFunction<String, Invocation> commands) throws IOException {
        this.folder = folder;
        this.number = number;
        this.commands = commands;
        calls = new RandomAccessFile(fifo("call").toFile(), "rw");
        replies = new RandomAccessFile(fifo("reply").toFile(), "rw");
        unreadReplies = new FileInputStream(replies.getFD());
    }

    Path fifo(String role) {
        return folder.resolve(number + "." + role);
    }

    private Path requestFile() {
        return folder.resolve(number + ".request");
    }

    boolean isBusy() {
        return current != null;
    }

    /** Each line is short enough to be written whole, whichever thread writes it. */
    void reply(String line) throws IOException {
        replies.write((line + "\n").getBytes(StandardCharsets.US_ASCII));
    }

    /** Waits for the client's next line, or for the watcher's word that it is gone. */
    String hear() throws IOException {
        return calls.readLine();
    }

    @Override
    public void run() {
        try {
            while (true) {
                serve(hear());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void serve(String pid) throws IOException {
        Request request;
        try {
            request = Request.parse(Files.readAllBytes(requestFile()));
        } catch (IOException | RuntimeException unusable) {
            request = null;
        }
        if (request == null || !pid.equals(Long.toString(request.pid()))) {
            // It is the farewell of a client that is gone, or a call whose own JVM will say what is wrong with it.
            if (pid.matches("[0-9]+")) {
                reply("fallback");
            }
            return;
        }
        var call = new Call(request, this);
        current = call;
        boolean serves = !request.needsOwnProcess();
        reply(serves ? "run" : "fallback");
        // A client that has given up waiting says so, and must not have its command run twice.
        if (serves && hear().equals("go")) {
            call.serve(commands);
        } else if (serves) {
            free();
            return;
        }
        hear();
        free();
    }

    private synchronized void free() throws IOException {
        current = null;
        lastUsed = System.nanoTime();
        dropReplies();
        Files.deleteIfExists(requestFile());
    }

    private void dropReplies() throws IOException {
        for (int unread = unreadReplies.available(); unread > 0; unread = unreadReplies.available()) {
            replies.readFully(new byte[unread]);
        }
    }

    /** Ends any wait for the other end of the stream FIFOs. */
    void releaseWaiters() throws IOException {
        for (String role : List.of("input", "output")) {
            new RandomAccessFile(fifo(role).toFile(), "rw").close();
        }
    }

    /** Tells a waiting client that the server lives, and clears up after one that has died. */
    synchronized void watch() throws IOException {
        Call call = current;
        if (call == null) {
            long claimed = requestFile().toFile().lastModified();
            if (claimed > 0 && System.currentTimeMillis() - claimed > CLAIM_MILLIS) {
                free();
            }
        } else if (!ProcessHandle.of(call.request.pid())
                        .map(ProcessHandle::isAlive)
                        .orElse(false)
                || isZombie(call.request.pid())) {
            call.abandon();
            dropReplies();
            calls.write("gone\n".getBytes(StandardCharsets.US_ASCII));
        } else if (unreadReplies.available() == 0) {
            reply("alive");
        }
    }

    private static boolean isZombie(long pid) {
        try {
            return Files.readString(Path.of("/proc/" + pid + "/stat"), StandardCharsets.ISO_8859_1)
                    .contains(") Z ");
        } catch (IOException e) {
            return false;
        }
    }
}
