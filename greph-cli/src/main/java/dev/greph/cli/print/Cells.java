package dev.greph.cli.print;

import org.jline.utils.WCWidth;

/** How much room text takes on a terminal. */
public final class Cells {
    private Cells() {}

    /** Returns 0, 1 or 2. */
    public static int width(int codePoint) {
        return codePoint >= ' ' && codePoint < 0x7F ? 1 : Math.max(0, WCWidth.wcwidth(codePoint));
    }
}
