package dev.greph.internal.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Set;

/** Reads whole files of known size into one reused buffer, with a single read for each. */
public final class SmallFileReader {
    /** What {@link #read} returns for a file that is larger than it was. */
    public static final int GREW = -1;

    private static final Set<OpenOption> READ = Set.of(StandardOpenOption.READ);

    private byte[] bytes = {};

    /** Returns how many bytes of the file are now in {@link #bytes()}, or {@link #GREW}. */
    public int read(Path path, int size) throws IOException {
        if (bytes.length <= size) {
            bytes = new byte[Integer.highestOneBit(size | 1) * 2];
        }
        // Asking for a byte too many shows the end of the file without a second read.
        ByteBuffer target = ByteBuffer.wrap(bytes, 0, size + 1);
        try (FileChannel file = FileChannel.open(path, READ)) {
            int count = 0;
            while (count >= 0 && target.position() < size) {
                count = file.read(target);
            }
        }
        return target.position() > size ? GREW : target.position();
    }

    public byte[] bytes() {
        return bytes;
    }
}
