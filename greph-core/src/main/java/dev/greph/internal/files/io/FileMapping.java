package dev.greph.internal.files.io;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Part of a file in memory, unmapped on {@link #close()} and not whenever the collector gets to it: mapped pages count
 * as resident, and a search makes too little garbage to bring on a collection. Java 17 has no public way to unmap, and
 * Java 24 warns about the old private one, so both ways are reached by reflection.
 */
public final class FileMapping implements AutoCloseable {
    private static final int FIRST_RELEASE_WITH_ARENAS = 22;

    private static final ReadWriteLock MAPPING = new ReentrantReadWriteLock();

    public final ByteBuffer bytes;
    private final AutoCloseable unmapper;

    private FileMapping(ByteBuffer bytes, AutoCloseable unmapper) {
        this.bytes = bytes;
        this.unmapper = unmapper;
    }

    /** Interrupts a thread. If that happens while it maps a file, the JDK throws and leaves the file mapped for good. */
    public static void interruptBetweenMappings(Thread thread) {
        MAPPING.writeLock().lock();
        try {
            thread.interrupt();
        } finally {
            MAPPING.writeLock().unlock();
        }
    }

    /** Maps a range for the calling thread alone. */
    public static FileMapping of(FileChannel file, long position, int length) throws IOException {
        MAPPING.readLock().lock();
        try {
            return Runtime.version().feature() >= FIRST_RELEASE_WITH_ARENAS
                    ? inArena(file, position, length)
                    : withCleaner(file, position, length);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e.getCause());
        } catch (ReflectiveOperationException e) {
            throw new IOException("this JVM cannot unmap files", e);
        } finally {
            MAPPING.readLock().unlock();
        }
    }

    private static FileMapping inArena(FileChannel file, long position, long length)
            throws ReflectiveOperationException {
        Class<?> arenaType = Class.forName("java.lang.foreign.Arena");
        Method map = FileChannel.class.getMethod("map", FileChannel.MapMode.class, long.class, long.class, arenaType);
        var arena = (AutoCloseable) arenaType.getMethod("ofConfined").invoke(null);
        Object segment = map.invoke(file, FileChannel.MapMode.READ_ONLY, position, length, arena);
        return new FileMapping(
                (ByteBuffer) map.getReturnType().getMethod("asByteBuffer").invoke(segment), arena);
    }

    private static FileMapping withCleaner(FileChannel file, long position, long length)
            throws IOException, ReflectiveOperationException {
        Field instance = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
        instance.setAccessible(true);
        Object unsafe = instance.get(null);
        Method clean = instance.getType().getMethod("invokeCleaner", ByteBuffer.class);
        ByteBuffer bytes = file.map(FileChannel.MapMode.READ_ONLY, position, length);
        return new FileMapping(bytes, () -> clean.invoke(unsafe, bytes));
    }

    @Override
    public void close() throws IOException {
        try {
            unmapper.close();
        } catch (Exception e) {
            throw new IOException("cannot unmap the file", e);
        }
    }
}
