package dev.greph.cli.serve.server;

import dev.greph.cli.invocation.ClosedPipeException;
import dev.greph.cli.invocation.StreamKind;
import dev.greph.internal.files.io.BorrowedFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** A client's standard output, which the server writes to itself. That saves starting a {@code cat} and copying through it. */
sealed interface DirectOutput extends Closeable {
    /** Writes bytes and returns their count. It is short if the client must try the rest, and so report the failure. */
    int write(byte[] bytes, int offset, int length) throws IOException;

    /** Returns null unless the output is an unnamed pipe or a regular file, and the system lets the server reach it. */
    static @Nullable DirectOutput of(ProcessInfo client, StreamKind kind) {
        Path output = client.descriptor(1);
        try {
            // Opening a named FIFO would wait if its reader has gone, and a socket cannot be opened. The link's
            // permissions tell whether the client has the end that can be written.
            if (kind == StreamKind.PIPE
                    && Files.readSymbolicLink(output).toString().startsWith("pipe:")
                    && Files.getPosixFilePermissions(output, LinkOption.NOFOLLOW_LINKS)
                            .contains(PosixFilePermission.OWNER_WRITE)) {
                return new ToPipe(client, FileChannel.open(output, StandardOpenOption.WRITE));
            }
        } catch (IOException noProcOrAnotherUsersPipe) {
            return null;
        }
        BorrowedFile file = kind == StreamKind.FILE ? BorrowedFile.of(client.pid, 1) : null;
        if (file != null && !client.hasOpen(1, file.path())) {
            file.close();
            return null;
        }
        return file == null ? null : new ToFile(client, file);
    }

    /**
     * The server looks for killed clients only now and then. By that time the caller may be writing something else to the same
     * output, which a late write would damage.
     */
    private static void requireAlive(ProcessInfo client) {
        if (!client.exists()) {
            throw new CancellationException();
        }
    }

    /** Closing the channel ends a write that is waiting for the reader. */
    record ToPipe(ProcessInfo client, FileChannel pipe) implements DirectOutput {
        @Override
        public int write(byte[] bytes, int offset, int length) throws IOException {
            requireAlive(client);
            try {
                Channels.newOutputStream(pipe).write(bytes, offset, length);
                return length;
            } catch (IOException readerHasGone) {
                throw new ClosedPipeException(readerHasGone);
            }
        }

        @Override
        public void close() throws IOException {
            pipe.close();
        }
    }

    record ToFile(ProcessInfo client, BorrowedFile file) implements DirectOutput {
        /** The client may be killed between the check and the write, so this is the most that can land after its end. */
        private static final int MAX_WRITE = 64 << 10;

        @Override
        public int write(byte[] bytes, int offset, int length) {
            int written = 0;
            for (int count = MAX_WRITE; count == MAX_WRITE && written < length; written += count) {
                requireAlive(client);
                count = file.write(bytes, offset + written, Math.min(length - written, MAX_WRITE));
            }
            return written;
        }

        @Override
        public void close() {
            file.close();
        }
    }
}
