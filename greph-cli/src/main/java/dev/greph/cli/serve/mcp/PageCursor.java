package dev.greph.cli.serve.mcp;

import dev.greph.cli.flag.UsageException;
import dev.greph.internal.bytes.OsStrings;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Base64;

/**
 * Where a page begins: in a file, after so many of that file's results. The server keeps nothing for it, so it never
 * expires, and changes to earlier files do not move it.
 */
record PageCursor(Path file, int passed) {
    private static final int HEADER = 2 * Integer.BYTES;

    /** Encodes the cursor with the hash of its call's arguments. The path is stored relative to a base, to keep it short. */
    String encode(int fingerprint, Path base) {
        byte[] name = OsStrings.bytes(file.startsWith(base) ? base.relativize(file) : file);
        ByteBuffer bytes = ByteBuffer.allocate(HEADER + name.length)
                .putInt(fingerprint)
                .putInt(passed)
                .put(name);
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes.array());
    }

    static PageCursor decode(String text, int fingerprint, Path base) {
        try {
            byte[] bytes = Base64.getUrlDecoder().decode(text);
            ByteBuffer header = ByteBuffer.wrap(bytes);
            boolean isOwn = header.getInt() == fingerprint;
            int passed = header.getInt();
            if (isOwn && passed >= 0) {
                String name = OsStrings.decode(Arrays.copyOfRange(bytes, HEADER, bytes.length));
                return new PageCursor(base.resolve(OsStrings.toPath(name)), passed);
            }
        } catch (IllegalArgumentException | BufferUnderflowException malformed) {
            // It is refused below, like the cursor of another call.
        }
        throw new UsageException("the cursor is not from a call with these arguments; repeat them, or leave it out");
    }
}
