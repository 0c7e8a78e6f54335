package dev.greph.cli.invocation;

import java.io.IOException;

/** An output stream that may join or split ordinary writes on their way, and so has a second method that does neither. */
public interface LineAtomicStream {
    /** Writes whole lines so that other writers of the same pipe cannot come between the bytes of one line. */
    void writeLines(byte[] bytes, int offset, int length) throws IOException;
}
