package dev.greph.internal.bytes;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Converts between the operating system's bytes, strings and paths without loss, whatever the JVM's locale.
 *
 * <p>Bytes are read as UTF-8. Each byte that is not part of a valid sequence becomes the lone surrogate {@code U+DC00 +
 * byte}, which valid text never holds.
 */
public final class OsStrings {
    private static final char ESCAPE_BASE = 0xDC00;
    private static final char REPLACEMENT = 0xFFFD;
    private static final boolean NAMES_ARE_BYTES = File.separatorChar == '/';
    private static final boolean JVM_USES_UTF8 = "UTF-8".equals(System.getProperty("sun.jnu.encoding"));

    private OsStrings() {}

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

    /** Returns the index of the next escaped byte, or -1. */
    public static int nextEscape(String text, int from) {
        for (int i = from; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c & 0xFF80) == ESCAPE_BASE + 0x80 && (i == 0 || !Character.isHighSurrogate(text.charAt(i - 1)))) {
                return i;
            }
        }
        return -1;
    }

    /**
     * Returns the path that has this name's bytes.
     *
     * @throws IllegalArgumentException if the name holds a NUL
     */
    public static Path toPath(String name) {
        if (!NAMES_ARE_BYTES || isAscii(name) || (JVM_USES_UTF8 && isUtf8(name))) {
            return Path.of(name);
        }
        // A URI is the only public way to give a Path arbitrary bytes.
        var uri = new StringBuilder("file:///");
        for (byte b : encode(name)) {
            if (b != '/') {
                uri.append('%').append(Character.forDigit((b >> 4) & 15, 16)).append(Character.forDigit(b & 15, 16));
            } else if (uri.charAt(uri.length() - 1) != '/') {
                uri.append('/');
            }
        }
        Path absolute = Path.of(URI.create(uri.toString()));
        return name.startsWith("/") ? absolute : absolute.subpath(0, absolute.getNameCount());
    }

    /** Returns the string that {@link #toPath} turns back into this path. */
    public static String of(Path path) {
        String plain = path.toString();
        return isFaithful(plain, path) ? plain : decode(bytesFromUri(path));
    }

    /** Returns a path as the operating system spells it. */
    public static byte[] bytes(Path path) {
        String plain = path.toString();
        byte[] bytes = plain.getBytes(StandardCharsets.UTF_8);
        return bytes.length == plain.length() || isFaithful(plain, path) ? bytes : bytesFromUri(path);
    }

    private static boolean isFaithful(String plain, Path path) {
        return (JVM_USES_UTF8 ? plain.indexOf(REPLACEMENT) < 0 : isAscii(plain))
                || !NAMES_ARE_BYTES
                || !path.getFileSystem().equals(FileSystems.getDefault());
    }

    private static byte[] bytesFromUri(Path path) {
        String raw = Path.of("/").resolve(path).toUri().getRawPath();
        int end = raw.endsWith("/") ? raw.length() - 1 : raw.length();
        byte[] bytes = new byte[end];
        int length = 0;
        int at = path.isAbsolute() ? 0 : 1;
        while (at < end) {
            boolean escaped = raw.charAt(at) == '%';
            bytes[length++] = (byte) (escaped ? Integer.parseInt(raw, at + 1, at + 3, 16) : raw.charAt(at));
            at += escaped ? 3 : 1;
        }
        return Arrays.copyOf(bytes, length);
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }
}
