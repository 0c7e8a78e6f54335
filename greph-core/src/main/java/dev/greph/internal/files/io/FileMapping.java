package dev.greph.internal.files.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Part of a file in memory, which is unmapped on {@link #close()}. Leaving that to the garbage collector would not do: mapped
 * pages count as resident memory, and a search makes too little garbage to cause a collection.
 */
public final class FileMapping implements AutoCloseable {
    private static final ReadWriteLock MAPPING = new ReentrantReadWriteLock();

    public final ByteBuffer bytes;
    private final MappedRegion region;

    private FileMapping(MappedRegion region) {
        this.region = region;
        bytes = region.bytes;
    }

    /** Interrupts a thread while no file is being mapped. An interrupt during the call would make the JDK leak the mapping. */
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
            return new FileMapping(new MappedRegion(file, position, length));
        } finally {
            MAPPING.readLock().unlock();
        }
    }

    @Override
    public void close() throws IOException {
        region.unmap();
    }
}
