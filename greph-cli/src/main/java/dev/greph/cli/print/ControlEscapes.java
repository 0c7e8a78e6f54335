package dev.greph.cli.print;

import dev.greph.internal.bytes.OsStrings;
import java.util.HexFormat;

/** Escapes control characters, so that a file's content cannot send commands to the terminal that shows it. */
public final class ControlEscapes {
    private ControlEscapes() {}

    /** Returns a line of text as {@link #addShown} would add it. */
    public static String shown(String text) {
        byte[] bytes = OsStrings.encode(text);
        var shown = new ByteBuilder();
        addShown(shown, bytes, 0, bytes.length);
        return OsStrings.decode(shown.toArray());
    }

    /** Adds text with every control character but tab written out, as {@code ^[} or {@code <9b>}. */
    public static void addShown(ByteBuilder out, byte[] bytes, int from, int to) {
        int plainFrom = from;
        for (int at = from; at < to; at++) {
            byte b = bytes[at];
            if ((b >= 0 && b < ' ' && b != '\t') || b == 0x7F) {
                out.add(bytes, plainFrom, at).add('^').add(b ^ 0x40);
                plainFrom = at + 1;
            } else if (b == (byte) 0xC2 && at + 1 < to && (bytes[at + 1] & 0xE0) == 0x80) {
                out.add(bytes, plainFrom, at).add("<" + HexFormat.of().toHexDigits(bytes[at + 1]) + ">");
                plainFrom = at + 2;
            }
        }
        out.add(bytes, plainFrom, to);
    }
}
