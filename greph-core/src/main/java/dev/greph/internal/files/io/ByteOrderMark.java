package dev.greph.internal.files.io;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** The marks that ripgrep recognises at the start of a source. */
public enum ByteOrderMark {
    NONE(0),
    UTF_8(3),
    UTF_16LE(2),
    UTF_16BE(2);

    public static final int MAX_LENGTH = 3;

    private final int length;

    ByteOrderMark(int length) {
        this.length = length;
    }

    public static ByteOrderMark of(byte[] bytes, int length) {
        if (length < 2 || bytes[0] >= 0) {
            return NONE;
        }
        return switch ((bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF)) {
            case 0xFFFE -> UTF_16LE;
            case 0xFEFF -> UTF_16BE;
            case 0xEFBB -> length > 2 && bytes[2] == (byte) 0xBF ? UTF_8 : NONE;
            default -> NONE;
        };
    }

    public int length() {
        return length;
    }

    public boolean isUtf16() {
        return this == UTF_16LE || this == UTF_16BE;
    }

    public Charset charset() {
        return switch (this) {
            case UTF_16LE -> StandardCharsets.UTF_16LE;
            case UTF_16BE -> StandardCharsets.UTF_16BE;
            default -> StandardCharsets.UTF_8;
        };
    }
}
