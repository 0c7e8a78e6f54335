package dev.greph.internal.lang.java.types;

import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Hashes;

/** Identifies a source with its content, so that what one scan has learnt is not applied to a file that has changed since. */
public record SourceChecksum(String name, int length, long crc) {
    public static SourceChecksum of(SourceText source) {
        byte[] bytes = source.bytes();
        return new SourceChecksum(source.name(), bytes.length, Hashes.crc32c(bytes, 0, bytes.length));
    }
}
