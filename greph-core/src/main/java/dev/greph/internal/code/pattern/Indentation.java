package dev.greph.internal.code.pattern;

import dev.greph.internal.bytes.ByteScans;
import java.nio.charset.StandardCharsets;

/** Indentation as ast-grep counts it: in spaces only, and only near the start of a line. */
public final class Indentation {
    private static final int LOOK_BACK = 512;

    private Indentation() {}

    /** Returns how many spaces start the line that an offset lies in, up to that offset. */
    public static int spacesBefore(byte[] text, int offset) {
        int floor = Math.max(0, offset - LOOK_BACK);
        int lineStart = ByteScans.lastIndexOf(text, floor, offset, (byte) '\n') + 1;
        int at = lineStart;
        while ((lineStart > 0 || floor == 0) && at < offset && text[at] == ' ') {
            at++;
        }
        return at - lineStart;
    }

    /** Adds spaces to each line after the first; or, for a negative count, takes them from the lines that have them. */
    public static byte[] shift(byte[] text, int spaces) {
        if (spaces == 0 || ByteScans.indexOf(text, 0, text.length, (byte) '\n') < 0) {
            return text;
        }
        String lines = new String(text, StandardCharsets.ISO_8859_1);
        String margin = " ".repeat(Math.abs(spaces));
        String shifted = spaces > 0
                ? lines.replace("\n", "\n" + margin)
                : ("\n" + lines).replace("\n" + margin, "\n").substring(1);
        return shifted.getBytes(StandardCharsets.ISO_8859_1);
    }
}
