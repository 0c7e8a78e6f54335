package dev.greph.cli.print;

import dev.greph.internal.text.match.LineTerminator;
import dev.greph.internal.text.match.Replacement;
import org.jspecify.annotations.Nullable;

/** How results look. A command fills one in before its search, and the printers only read it. */
public final class Layout {
    public LineTerminator terminator = LineTerminator.LF;
    /** Whether matches can span lines, so that a printer may be given several lines in one call. */
    public boolean spansLines;

    /** Whether look-behind can see earlier lines when a line's matches are highlighted, as in {@code rg -P}. */
    public boolean looksBeforeLine;

    public boolean inverted;

    public boolean showsPath;
    /** Whether the path stands once above a file's lines, and not before each. */
    public boolean heading;

    public boolean nulAfterPath;
    public byte pathSeparator = '/';
    public boolean showsColumn;
    public boolean showsOffset;
    public byte[] matchFieldSeparator = {':'};
    public byte[] contextFieldSeparator = {'-'};
    /** The separator between groups of context lines, usually {@code --}, or null for none. */
    public byte @Nullable [] gapMarker;

    public boolean onlyMatches;
    public boolean skipsEmptyMatches;
    public boolean linePerMatch;
    public boolean trims;
    /** The length past which a line is left out or cut; 0 for none. */
    public long maxColumns;

    public boolean previewsLongLines;

    /** Whether a long line keeps the part around its first match, where ripgrep keeps the start or nothing. */
    public boolean cutsAroundMatch;

    public @Nullable Replacement replacement;

    /** Null for no colour. */
    public @Nullable Palette palette;

    public @Nullable LinkFormat links;
    /** Whether control characters in names and lines are shown rather than left for the terminal to obey. */
    public boolean showsControls;

    public boolean countsMatches;

    public byte[] lineEnd() {
        return switch (terminator) {
            case LF -> new byte[] {'\n'};
            case CRLF -> new byte[] {'\r', '\n'};
            case NUL -> new byte[] {0};
        };
    }
}
