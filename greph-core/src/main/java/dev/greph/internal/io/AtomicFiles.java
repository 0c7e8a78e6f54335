package dev.greph.internal.io;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Random;

/** Replaces files so that a reader, a kill or a full disk meets each either wholly old or wholly new. */
public final class AtomicFiles {
    private AtomicFiles() {}

    /** Writes a file's new content. */
    @FunctionalInterface
    public interface Content {
        void writeTo(FileChannel file) throws IOException;
    }

    public static void write(Path file, byte[] content) throws IOException {
        write(file, channel -> Channels.newOutputStream(channel).write(content));
    }

    /** Writes a file beside the target, gives it the target's permissions and owner, and renames it into place. */
    public static void write(Path file, Content content) throws IOException {
        boolean exists = Files.exists(file);
        Path target = exists ? file.toRealPath() : file;
        Path temporary = target.resolveSibling(".greph-" + Long.toUnsignedString(new Random().nextLong(), 36) + ".tmp");
        try {
            try (FileChannel channel =
                    FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if (exists) {
                    copyAccess(target, temporary);
                }
                content.writeTo(channel);
                channel.force(false);
            }
            Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
    }

    private static void copyAccess(Path from, Path to) throws IOException {
        if (!from.getFileSystem().supportedFileAttributeViews().contains("unix")) {
            return;
        }
        // The owner first, since changing it clears the set-user bit.
        for (String attribute : List.of("unix:uid", "unix:gid", "unix:mode")) {
            Object value = Files.getAttribute(from, attribute);
            if (!value.equals(Files.getAttribute(to, attribute))) {
                Files.setAttribute(to, attribute, value);
            }
        }
    }
}
