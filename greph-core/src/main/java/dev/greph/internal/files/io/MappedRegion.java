package dev.greph.internal.files.io;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;

/**
 * A read-only memory mapping on Java 17 to 21, where only {@code sun.misc.Unsafe} can unmap it. On Java 22 and newer, the class of
 * the same name in {@code src/main/java22} takes this one's place.
 */
final class MappedRegion {
    private static final int FIRST_RELEASE_THAT_WARNS = 24;

    final ByteBuffer bytes;

    private final Object unsafe;
    private final Method invokeCleaner;

    MappedRegion(FileChannel file, long position, int length) throws IOException {
        if (Runtime.version().feature() >= FIRST_RELEASE_THAT_WARNS) {
            // The jar was built by an older JDK, or merged without its Multi-Release attribute.
            // The caller reads the file instead.
            throw new IOException("this JVM cannot unmap files without a warning");
        }
        try {
            Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            unsafe = instance.get(null);
            invokeCleaner = instance.getType().getMethod("invokeCleaner", ByteBuffer.class);
        } catch (ReflectiveOperationException e) {
            throw new IOException("this JVM cannot unmap files", e);
        }
        bytes = file.map(FileChannel.MapMode.READ_ONLY, position, length);
    }

    void unmap() throws IOException {
        try {
            invokeCleaner.invoke(unsafe, bytes);
        } catch (ReflectiveOperationException e) {
            throw new IOException("cannot unmap the file", e);
        }
    }
}
