package dev.greph.internal.index;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.zip.CRC32C;

/** A segment's encoded syntax trees, one after another, each behind its length and its checksum. */
final class TreeFile {
    private static final int HEADER = 2 * Integer.BYTES;

    private TreeFile() {}

    /** Returns where the tree is. */
    static long append(FileChannel file, byte[] tree) throws IOException {
        long offset = file.position();
        ByteBuffer record = ByteBuffer.allocate(HEADER + tree.length).order(ByteOrder.LITTLE_ENDIAN);
        record.putInt(tree.length).putInt(checksum(tree)).put(tree);
        Channels.newOutputStream(file).write(record.array());
        return offset;
    }

    static byte[] read(Path path, long offset) throws IOException {
        try (FileChannel file = FileChannel.open(path)) {
            long room = file.size() - offset - HEADER;
            if (offset < 0 || room < 0) {
                throw new DamageException("a syntax tree is missing");
            }
            InputStream in = Channels.newInputStream(file.position(offset));
            ByteBuffer header = ByteBuffer.allocate(HEADER).order(ByteOrder.LITTLE_ENDIAN);
            in.readNBytes(header.array(), 0, HEADER);
            int length = header.getInt();
            var tree = new byte[length < 0 || length > room ? 0 : length];
            in.readNBytes(tree, 0, tree.length);
            if (tree.length == 0 || header.getInt() != checksum(tree)) {
                throw new DamageException("a syntax tree's checksum is wrong");
            }
            return tree;
        }
    }

    private static int checksum(byte[] bytes) {
        var checksum = new CRC32C();
        checksum.update(bytes);
        return (int) checksum.getValue();
    }
}
