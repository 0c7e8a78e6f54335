package dev.greph.internal.bytes;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;

/** UTF-8 in which a byte that is not part of a valid sequence stands as the lone surrogate {@code U+DC00 + byte}. */
public final class EscapedUtf8 {
    private static final char ESCAPE_BASE = 0xDC00;
    private static final char REPLACEMENT = 0xFFFD;

    private EscapedUtf8() {}

    /** Returns the string that {@link #encode} turns back into these bytes. */
    public static String decode(byte[] bytes) {
        String plain = new String(bytes, StandardCharsets.UTF_8);
        if (plain.indexOf(REPLACEMENT) < 0) {
            return plain;
        }
        CharsetDecoder decoder = StandardCharsets.UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        while (decoder.decode(in, out, true).isError()) {
            out.put((char) (ESCAPE_BASE + (in.get() & 0xFF)));
        }
        return out.flip().toString();
    }

    /** Returns a string's UTF-8, with escaped bytes restored. */
    public static byte[] encode(String text) {
        int escape = nextEscape(text, 0);
        if (escape < 0) {
            return text.getBytes(StandardCharsets.UTF_8);
        }
        var out = new ByteArrayOutputStream(text.length());
        int from = 0;
        for (; escape >= 0; escape = nextEscape(text, from)) {
            out.writeBytes(text.substring(from, escape).getBytes(StandardCharsets.UTF_8));
            out.write(text.charAt(escape));
            from = escape + 1;
        }
        out.writeBytes(text.substring(from).getBytes(StandardCharsets.UTF_8));
        return out.toByteArray();
    }

    /** Whether a string holds no escaped byte. */
    public static boolean isUtf8(String text) {
        return nextEscape(text, 0) < 0;
    }

    private static int nextEscape(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c & 0xFF80) == ESCAPE_BASE + 0x80 && (i == 0 || !Character.isHighSurrogate(text.charAt(i - 1)))) {
                return i;
            }
        }
        return -1;
    }
}
