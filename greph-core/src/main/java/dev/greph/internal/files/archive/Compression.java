package dev.greph.internal.files.archive;

import dev.greph.internal.library.OptionalLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** The compression formats that can be searched, known by the ends of file names as in {@code rg -z}. */
public enum Compression {
    GZIP(".gz", ".tgz"),
    BZIP2(".bz2", ".tbz2"),
    XZ(".xz", ".txz"),
    LZ4(".lz4"),
    LZMA(".lzma"),
    BROTLI(".br"),
    ZSTD(".zst", ".zstd"),
    COMPRESS(".Z");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> endings;

    Compression(String... endings) {
        this.endings = List.of(endings);
    }

    /** Returns the format that a file's name announces. */
    public static Optional<Compression> ofName(String name) {
        for (Compression format : values()) {
            for (String ending : format.endings) {
                if (name.endsWith(ending)) {
                    return Optional.of(format);
                }
            }
        }
        return Optional.empty();
    }

    /** Returns the content of a compressed stream. Closing that closes the source; if this fails, the caller must. */
    public InputStream decompress(InputStream source) throws IOException {
        OptionalLibrary.COMPRESSION.require();
        return Decompressors.open(this, source);
    }

    /** Opens a file in this format, and returns its content. */
    public InputStream open(Path file) throws IOException {
        InputStream stored = Files.newInputStream(file);
        try {
            return decompress(stored);
        } catch (IOException e) {
            stored.close();
            throw e;
        }
    }
}
