package dev.greph.cli.invocation;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;
import java.util.Objects;

/** Throws {@link ClosedPipeException} when a write fails because the reader has gone. */
public final class PipeAwareStream extends FilterOutputStream {
    public PipeAwareStream(OutputStream out) {
        super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            throw isBrokenPipe(e) ? new ClosedPipeException(e) : e;
        }
    }

    /**
     * The JDK has no exception type for {@code EPIPE}, only the C library's message, which may be translated. So this
     * provokes that error on a pipe of its own, and compares the messages.
     */
    private static boolean isBrokenPipe(IOException failure) throws IOException {
        Pipe pipe = Pipe.open();
        pipe.source().close();
        try (Pipe.SinkChannel sink = pipe.sink()) {
            sink.write(ByteBuffer.allocate(1));
            return false;
        } catch (IOException brokenPipe) {
            return Objects.equals(brokenPipe.getMessage(), failure.getMessage());
        }
    }
}
