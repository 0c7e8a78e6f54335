package dev.greph.internal.files.archive;

import io.airlift.compress.MalformedInputException;
import io.airlift.compress.zstd.ZstdInputStream;
import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.lz4.FramedLZ4CompressorInputStream;
import org.apache.commons.compress.compressors.z.ZCompressorInputStream;
import org.brotli.dec.BrotliInputStream;
import org.tukaani.xz.LZMAInputStream;
import org.tukaani.xz.XZInputStream;

/** The libraries behind each {@link Compression}, kept apart so that they load only when a file needs one. */
final class Decompressors {
    private static final int BUFFER = 64 << 10;

    /**
     * The decompressor's memory limit, which is above what {@code xz -9} needs. Without it, a header could demand
     * gigabytes.
     */
    private static final int MAX_KIBIBYTES = 256 << 10;

    private Decompressors() {}

    static InputStream open(Compression format, InputStream source) throws IOException {
        var in = new BufferedInputStream(source, BUFFER);
        return switch (format) {
            case GZIP -> new GzipMembers(in);
            case BZIP2 -> new BZip2CompressorInputStream(in, true);
            case XZ -> new XZInputStream(in, MAX_KIBIBYTES);
            case LZ4 -> new FramedLZ4CompressorInputStream(in, true);
            case LZMA -> new LZMAInputStream(in, MAX_KIBIBYTES);
            case BROTLI -> new BrotliInputStream(in);
            case COMPRESS -> new ZCompressorInputStream(in, MAX_KIBIBYTES);
            case ZSTD ->
                new FilterInputStream(new ZstdInputStream(in)) {
                    @Override
                    public int read(byte[] target, int offset, int length) throws IOException {
                        try {
                            return super.read(target, offset, length);
                        } catch (MalformedInputException e) {
                            throw new IOException(e.getMessage(), e);
                        }
                    }
                };
        };
    }
}
