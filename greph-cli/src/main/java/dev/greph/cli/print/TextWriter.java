package dev.greph.cli.print;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.text.match.LineTerminator;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Writes the text of a line: trimmed, coloured, and cut if it is too long. */
final class TextWriter {
    private final Layout layout;
    private final ByteBuilder out;
    private final byte terminator;
    private final byte[] lineEnd;
    private final byte[] reset = Palette.bytes(Palette.RESET);
    private final byte[] matchStyle;
    private final byte[] highlightStyle;
    private final boolean colored;
    private final boolean highlights;

    /** Whether matches get a colour of their own. */
    final boolean colorsMatches;

    boolean inContext;
    /** How many matches the line had before any replacement. */
    int matchCount;

    TextWriter(Layout layout, ByteBuilder out) {
        this.layout = layout;
        this.out = out;
        lineEnd = layout.lineEnd();
        terminator = lineEnd[lineEnd.length - 1];
        colored = layout.palette != null;
        Palette palette = layout.palette == null ? Palette.DEFAULT : layout.palette;
        matchStyle = Palette.bytes(palette.match());
        highlightStyle = Palette.bytes(palette.highlight());
        colorsMatches = colored && !palette.match().equals(Palette.RESET);
        highlights = !palette.highlight().equals(Palette.RESET);
    }

    /** Writes a range without colour, keeping its own line terminator. If it is too long, the notice counts all matches. */
    void plain(MarkedText text, int from, int to) {
        int start = trimmed(text.bytes, from, to);
        if (isTooLong(start, to)) {
            tooLong(text, start, to, 0, text.count);
        } else if (layout.showsControls) {
            add(text.bytes, start, contentEnd(text.bytes, start, to));
            endLine();
        } else {
            out.add(text.bytes, start, to);
            if (to == start || text.bytes[to - 1] != terminator) {
                endLine();
            }
        }
    }

    /** Writes a range with the matches from {@code first} up to {@code last} coloured. */
    void marked(MarkedText text, int from, int to, int first, int last) {
        int start = trimmed(text.bytes, from, to);
        if (isTooLong(start, to)) {
            tooLong(text, start, to, first, last);
        } else {
            paint(text, start, contentEnd(text.bytes, start, to), first, last, highlights && !inContext);
            endLine();
        }
    }

    /** Writes part of a line that lies wholly in a match. */
    void piece(MarkedText text, int from, int to) {
        if (isTooLong(from, to)) {
            tooLong(text, from, to, 0, text.count);
            return;
        }
        if (colored) {
            out.add(matchStyle);
        }
        add(text.bytes, from, to);
        if (colored) {
            out.add(reset);
        }
        endLine();
    }

    void endLine() {
        out.add(lineEnd);
    }

    private void paint(MarkedText text, int from, int to, int first, int last, boolean highlighted) {
        if (!colored || first == last) {
            add(text.bytes, from, to);
            return;
        }
        if (highlighted) {
            out.add(highlightStyle);
        }
        byte[] afterMatch = highlighted ? highlightStyle : reset;
        boolean inMatch = false;
        int at = from;
        for (int match = first; match < last && at < to && text.start(match) < to; match++) {
            if (text.end(match) > at && text.start(match) > at) {
                leave(inMatch, afterMatch);
                inMatch = false;
                add(text.bytes, at, text.start(match));
                at = text.start(match);
            }
            if (text.end(match) > at) {
                if (!inMatch) {
                    out.add(matchStyle);
                }
                inMatch = true;
                int end = Math.min(to, text.end(match));
                add(text.bytes, at, end);
                at = end;
            }
        }
        leave(inMatch, afterMatch);
        add(text.bytes, at, to);
        leave(highlighted, reset);
    }

    private void leave(boolean entered, byte[] style) {
        if (entered) {
            out.add(style);
        }
    }

    private void add(byte[] bytes, int from, int to) {
        if (layout.showsControls) {
            ControlEscapes.addShown(out, bytes, from, to);
        } else {
            out.add(bytes, from, to);
        }
    }

    boolean isTooLong(int from, int to) {
        return layout.maxColumns > 0 && to - from > layout.maxColumns;
    }

    private void tooLong(MarkedText text, int from, int to, int first, int last) {
        if (layout.cutsAroundMatch) {
            cutAround(text, from, contentEnd(text.bytes, from, to), first, last);
        } else if (layout.previewsLongLines) {
            preview(text, from, to, first, last);
        } else if (matchCount == 0 || layout.onlyMatches) {
            out.add(inContext ? "[Omitted long context line]" : "[Omitted long matching line]");
        } else {
            out.add("[Omitted long line with ").addNumber(matchCount).add(" matches]");
        }
        endLine();
    }

    private void cutAround(MarkedText text, int from, int to, int first, int last) {
        int shown = first;
        while (shown < last && text.end(shown) <= from && text.start(shown) < from) {
            shown++;
        }
        LineExcerpt window = LineExcerpt.around(text, from, to, shown, layout.maxColumns);
        int more = 0;
        for (int match = shown; match < last && text.start(match) < to; match++) {
            more += text.start(match) >= window.end() ? 1 : 0;
        }
        out.add(window.start() > from ? "[...] " : "");
        paint(text, window.start(), window.end(), first, last, highlights && !inContext);
        if (more > 0) {
            out.add(" [... ").addNumber(more).add(more == 1 ? " more match]" : " more matches]");
        } else if (window.end() < to) {
            out.add(" [...]");
        }
    }

    private void preview(MarkedText text, int from, int to, int first, int last) {
        int cut = afterGraphemes(text.bytes, from, to, (int) layout.maxColumns);
        paint(text, from, contentEnd(text.bytes, from, cut), first, last, highlights && !inContext);
        if (first == last) {
            out.add(" [... omitted end of long line]");
            return;
        }
        int more = 0;
        for (int match = first; match < last; match++) {
            more += text.start(match) >= cut && text.start(match) < to ? 1 : 0;
        }
        out.add(" [... ").addNumber(more).add(more == 1 ? " more match]" : " more matches]");
    }

    private static int afterGraphemes(byte[] bytes, int from, int to, int count) {
        int plainEnd = from;
        while (plainEnd < to && plainEnd - from <= count && bytes[plainEnd] >= 0 && bytes[plainEnd] != '\r') {
            plainEnd++;
        }
        if (plainEnd - from > count) {
            return from + count;
        }
        String decoded = OsStrings.decode(Arrays.copyOfRange(bytes, from, to));
        Matcher graphemes = Pattern.compile("\\X").matcher(decoded);
        int end = 0;
        for (int left = count; left > 0 && graphemes.find(); left--) {
            end = graphemes.end();
        }
        return from + OsStrings.encode(decoded.substring(0, end)).length;
    }

    int trimmed(byte[] bytes, int from, int to) {
        int at = from;
        while (layout.trims && at < to && isTrimmed(bytes[at])) {
            at++;
        }
        return at;
    }

    private boolean isTrimmed(byte b) {
        return (b == ' ' || (b >= '\t' && b <= '\r')) && b != terminator && b != lineEnd[0];
    }

    int contentEnd(byte[] bytes, int from, int to) {
        if (to == from || bytes[to - 1] != terminator) {
            return to;
        }
        boolean dropsReturn = layout.terminator == LineTerminator.CRLF || layout.showsControls;
        return dropsReturn && to - from > 1 && bytes[to - 2] == '\r' ? to - 2 : to - 1;
    }

    int lineEnd(byte[] bytes, int from, int to) {
        int at = from;
        while (at < to && bytes[at] != terminator) {
            at++;
        }
        return Math.min(to, at + 1);
    }
}
