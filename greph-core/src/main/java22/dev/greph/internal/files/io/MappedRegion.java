package dev.greph.internal.files.io;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/** A read-only memory mapping for the calling thread, which is unmapped by closing its arena. */
final class MappedRegion {
    final ByteBuffer bytes;

    private final Arena arena = Arena.ofConfined();

    MappedRegion(FileChannel file, long position, int length) throws IOException {
        bytes = file.map(FileChannel.MapMode.READ_ONLY, position, length, arena).asByteBuffer();
    }

    void unmap() throws IOException {
        arena.close();
    }
}
