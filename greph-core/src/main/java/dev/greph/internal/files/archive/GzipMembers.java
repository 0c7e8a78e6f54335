package dev.greph.internal.files.archive;

import dev.greph.internal.bytes.ByteBlocks;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.input.CloseShieldInputStream;

/**
 * All the members of a gzip stream. JDK 17's own reader stops after a member if no more input is ready just then, and
 * Commons Compress by itself refuses the padding of zeros that gzip allows at the end.
 */
final class GzipMembers extends ByteBlocks {
    private final BufferedInputStream source;
    private InputStream member;

    GzipMembers(BufferedInputStream source) throws IOException {
        this.source = source;
        member = nextMember();
    }

    private InputStream nextMember() throws IOException {
        // Given a source that can be reset, the reader leaves it just after the member.
        return new GzipCompressorInputStream(CloseShieldInputStream.wrap(source));
    }

    @Override
    public int read(byte[] target, int offset, int length) throws IOException {
        int count;
        while ((count = member.read(target, offset, length)) < 0 && hasMore()) {
            member.close();
            member = nextMember();
        }
        return count;
    }

    private boolean hasMore() throws IOException {
        source.mark(1);
        int next = source.read();
        if (next > 0) {
            source.reset();
            return true;
        }
        while (next == 0) {
            next = source.read();
        }
        if (next > 0) {
            throw new IOException("there is garbage after the compressed data");
        }
        return false;
    }

    @Override
    public void close() throws IOException {
        member.close();
        source.close();
    }
}
