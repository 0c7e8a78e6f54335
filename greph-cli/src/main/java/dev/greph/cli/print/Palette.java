package dev.greph.cli.print;

import java.nio.charset.StandardCharsets;

/**
 * The escape sequence that starts each kind of field. Each begins with a reset, so a bare {@link #RESET} is no style.
 *
 * @param highlight for the rest of a selected line
 */
public record Palette(String path, String line, String column, String match, String highlight) {
    public static final String RESET = "\033[0m";

    public static final Palette DEFAULT =
            new Palette(RESET + "\033[35m", RESET + "\033[32m", RESET, RESET + "\033[1m\033[31m", RESET);

    static byte[] bytes(String sequence) {
        return sequence.getBytes(StandardCharsets.ISO_8859_1);
    }
}
