package dev.greph.cli.invocation;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Tells a reader that has gone from other failures to write. Java reports both as a plain exception. */
public final class PipeAwareStream extends FilterOutputStream {
    public PipeAwareStream(OutputStream out) {
        super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            throw "Broken pipe".equals(e.getMessage()) ? new ClosedPipeException(e) : e;
        }
    }
}
