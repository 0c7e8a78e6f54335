package dev.greph.cli.print;

import dev.greph.internal.bytes.OsStrings;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The address of a terminal hyperlink.
 *
 * @param parts alternately literal text and variable names, starting with text; the variables are path, line and column
 */
public record LinkFormat(List<String> parts) {
    /** Returns a file's path as it stands in an address, or null if the file cannot be found. */
    static byte @Nullable [] encode(Path file) {
        try {
            return percentEncode(OsStrings.bytes(file.toRealPath()), b -> b < 0 || "/:-._~".indexOf(b) >= 0);
        } catch (IOException e) {
            return null;
        }
    }

    /** Escapes all bytes but ASCII's letters and digits and those that pass a test. */
    public static byte[] percentEncode(byte[] text, IntPredicate isKept) {
        var encoded = new ByteBuilder();
        for (byte b : text) {
            if (Character.isLetterOrDigit(b) || isKept.test(b)) {
                encoded.add(b);
            } else {
                encoded.add('%').add(HexFormat.of().withUpperCase().toHexDigits(b));
            }
        }
        return encoded.toArray();
    }

    /** Starts a link. A line or column of 0 is unknown. */
    void open(ByteBuilder out, byte[] encodedPath, long line, long column) {
        out.add("\033]8;;");
        for (int i = 0; i < parts.size(); i++) {
            String part = parts.get(i);
            if (i % 2 == 0) {
                out.add(part);
            } else if (part.equals("path")) {
                out.add(encodedPath);
            } else {
                out.addNumber(Math.max(1, part.equals("line") ? line : column));
            }
        }
        out.add("\033\\");
    }

    static void close(ByteBuilder out) {
        out.add("\033]8;;\033\\");
    }
}
