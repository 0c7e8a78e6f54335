package dev.greph.internal.bytes;

import java.io.IOException;
import java.io.InputStream;

/** A base class for input streams that implement only the bulk read. */
public abstract class ByteBlocks extends InputStream {
    @Override
    public abstract int read(byte[] target, int offset, int length) throws IOException;

    @Override
    public final int read() throws IOException {
        var one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
    }
}
