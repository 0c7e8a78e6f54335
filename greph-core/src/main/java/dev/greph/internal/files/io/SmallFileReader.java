package dev.greph.internal.files.io;

import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Reads whole files of known size into one reused buffer, with a single read for each. */
public final class SmallFileReader {
    /** What {@link #read} returns for a file that is larger than it was. */
    public static final int GREW = -1;

    private static final FileSystem DEFAULT_SYSTEM = FileSystems.getDefault();

    /** What the JDK puts in a path's string for bytes that it cannot decode. */
    private static final char REPLACEMENT = 0xFFFD;

    /**
     * With other file name encodings, the JDK may substitute a question mark instead, so two names can have the same
     * string.
     */
    private static final boolean NAMES_ARE_UTF8 = "UTF-8".equals(System.getProperty("sun.jnu.encoding"));

    private byte[] bytes = {};

    /** Whether a path's own string is sure to lead {@code java.io} to the same file. */
    @SuppressWarnings("ReferenceEquality") // There is one default file system.
    public static boolean isSpelledBy(String text, Path path) {
        return NAMES_ARE_UTF8 && path.getFileSystem() == DEFAULT_SYSTEM && text.indexOf(REPLACEMENT) < 0;
    }

    /** Returns how many bytes of the file are now in {@link #bytes()}, or {@link #GREW}. The file must lie within any boundary. */
    public int read(Path path, int size, @Nullable Boundary boundary) throws IOException {
        if (bytes.length <= size) {
            bytes = new byte[Integer.highestOneBit(size | 1) * 2];
        }
        int length = 0;
        try (InputStream file =
                boundary == null ? open(path) : Channels.newInputStream(boundary.open(path, StandardOpenOption.READ))) {
            // Asking for one byte more than expected detects the end of the file without a second read.
            for (int count = 0; count >= 0 && length < size; length += Math.max(count, 0)) {
                count = file.read(bytes, length, size + 1 - length);
            }
        }
        return length > size ? GREW : length;
    }

    /** Reads a whole file into an array of its own. */
    public static byte[] readAll(Path path) throws IOException {
        try (InputStream file = open(path)) {
            return file.readAllBytes();
        }
    }

    /** A plain stream runs a third as many methods as a channel, which a new JVM must interpret and then compile. */
    private static InputStream open(Path path) throws IOException {
        String text = path.toString();
        try {
            return isSpelledBy(text, path) ? new FileInputStream(text) : Files.newInputStream(path);
        } catch (FileNotFoundException withoutKind) {
            // This fails too, with an exception whose type tells the reason.
            return Files.newInputStream(path);
        }
    }

    public byte[] bytes() {
        return bytes;
    }
}
