package dev.greph.internal.lang.java.types;

import dev.greph.code.SourceText;
import java.util.zip.CRC32C;

/** Identifies a source with its content, so that what one scan has learnt is not applied to a file that has changed since. */
public record SourceChecksum(String name, int length, long crc) {
    public static SourceChecksum of(SourceText source) {
        var crc = new CRC32C();
        crc.update(source.bytes());
        return new SourceChecksum(source.name(), source.bytes().length, crc.getValue());
    }
}
