package dev.greph.cli.review;

import dev.greph.cli.print.ControlEscapes;
import dev.greph.cli.print.DisplayWidth;
import dev.greph.internal.diff.Hunk;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;

/** Lays one change out for a screen of a given size: a title, as much of the diff as fits, and the keys. */
@SuppressWarnings("ArrayRecordComponent") // A screen is never compared or hashed.
record ReviewScreen(String title, byte[] before, byte[] after) {
    private static final String KEYS = "Accept? [y]es, [n]o, [a]ll, [q]uit";
    private static final int CONTEXT = 3;
    private static final int TAB_WIDTH = 4;

    List<AttributedString> rows(int columns, int height) {
        List<AttributedString> rows = new ArrayList<>();
        rows.add(row(title, AttributedStyle.BOLD, columns));
        for (Hunk hunk : Hunk.between(before, after, CONTEXT)) {
            rows.add(row(
                    "@@ line " + (hunk.oldStart() + 1) + " @@",
                    AttributedStyle.DEFAULT.foreground(AttributedStyle.CYAN),
                    columns));
            for (String line : hunk.lines()) {
                AttributedStyle style = line.charAt(0) == ' '
                        ? AttributedStyle.DEFAULT
                        : AttributedStyle.DEFAULT.foreground(
                                line.charAt(0) == '-' ? AttributedStyle.RED : AttributedStyle.GREEN);
                rows.add(row(line.replaceFirst("\r?\n$", ""), style, columns));
            }
        }
        int room = Math.max(1, height - 1);
        if (rows.size() > room) {
            int hidden = rows.size() - room + 1;
            rows.subList(room - 1, rows.size()).clear();
            rows.add(row("... " + hidden + " more lines", AttributedStyle.DEFAULT, columns));
        }
        rows.add(row(KEYS, AttributedStyle.BOLD, columns));
        return rows;
    }

    /** Cuts a line at the screen's edge, before a wide character that would straddle it. */
    private static AttributedString row(String text, AttributedStyle style, int columns) {
        var fitted = new StringBuilder();
        int used = 0;
        for (int c : ControlEscapes.shown(text)
                .replace("\t", " ".repeat(TAB_WIDTH))
                .codePoints()
                .toArray()) {
            int shown = Character.getType(c) == Character.SURROGATE ? '\uFFFD' : c;
            used += DisplayWidth.width(shown);
            if (used > columns) {
                break;
            }
            fitted.appendCodePoint(shown);
        }
        return new AttributedString(fitted, style);
    }
}
