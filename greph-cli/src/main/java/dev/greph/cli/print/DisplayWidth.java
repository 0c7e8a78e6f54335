package dev.greph.cli.print;

import org.jline.utils.WCWidth;

/** Measures how many terminal columns text takes. */
public final class DisplayWidth {
    private DisplayWidth() {}

    /** Returns the number of columns that a character takes: 0, 1 or 2. */
    public static int width(int codePoint) {
        return codePoint >= ' ' && codePoint < 0x7F ? 1 : Math.max(0, WCWidth.wcwidth(codePoint));
    }
}
