package dev.greph.cli.print;

import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import dev.greph.text.SearchSummary;
import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** The usual format: a line of output for each selected line, line of context or match. */
public final class LinePrinter extends Printer {
    private final TextWriter writer;
    private final boolean needsMatches;
    private final MarkedText oneMatch = new MarkedText();

    private byte[] contextSeparator;
    private boolean binary;
    private boolean sawSelected;

    public LinePrinter(Layout layout, FileOutput out, TextMatcher matcher) {
        super(layout, out, matcher);
        writer = new TextWriter(layout, out);
        contextSeparator = layout.contextFieldSeparator;
        needsMatches = writer.colorsMatches
                || layout.showsColumn
                || layout.cutsAroundMatch
                || layout.replacement != null
                || layout.linePerMatch
                || layout.onlyMatches
                || layout.countsMatches;
    }

    @Override
    public LineSink begin(byte[] displayPath, @Nullable Path file, boolean skipsBinary) {
        binary = false;
        sawSelected = false;
        return super.begin(displayPath, file, skipsBinary);
    }

    @Override
    public boolean binary(long offset) {
        binary = true;
        return true;
    }

    @Override
    public boolean selected(Lines lines) throws IOException {
        sawSelected = true;
        MarkedText text = needsMatches ? marker.mark(matcher, lines) : marker.unmarked(lines);
        if (layout.countsMatches) {
            tally(lines, marker.found.count);
        }
        return print(lines, text, false);
    }

    @Override
    public boolean context(Lines line) throws IOException {
        return print(
                line,
                needsMatches && layout.inverted ? marker.markContext(matcher, line) : marker.unmarked(line),
                true);
    }

    /** Prints the first line of a function as context, with equals signs between its fields, as git does. */
    @Override
    public boolean function(Lines line) throws IOException {
        contextSeparator = new byte[] {'='};
        boolean goesOn = context(line);
        contextSeparator = layout.contextFieldSeparator;
        return goesOn;
    }

    private boolean print(Lines lines, MarkedText text, boolean context) throws IOException {
        if (layout.gapMarker != null && lines.followsGap()) {
            out.add(layout.gapMarker);
            writer.endLine();
        }
        if (binary) {
            return false;
        }
        if (layout.onlyMatches && layout.skipsEmptyMatches && text.count == 0) {
            return true;
        }
        if (out.total() == 0) {
            out.separate();
            if (layout.heading && layout.showsPath) {
                fields.pathLine();
            }
        }
        writer.inContext = context;
        writer.matchCount = marker.found.count;
        if (layout.spansLines && !context) {
            printSeveral(lines, text);
        } else {
            printOne(lines, text, context ? contextSeparator : layout.matchFieldSeparator);
        }
        out.endOfLine();
        return true;
    }

    private void printOne(Lines line, MarkedText text, byte[] separator) throws IOException {
        if (text.count == 0) {
            fields.prefix(separator, line.number(), 0, line.offset());
            writer.plain(text, text.from, text.to);
        } else if (layout.onlyMatches || layout.linePerMatch) {
            for (int match = 0; match < text.count; match++) {
                int into = text.start(match) - text.from;
                fields.prefix(separator, line.number(), into + 1, line.offset() + into);
                if (layout.onlyMatches) {
                    write(text, text.start(match), text.end(match), match, match + 1);
                } else {
                    write(text, text.from, text.to, match, match + 1);
                }
                out.endOfLine();
            }
        } else {
            fields.prefix(separator, line.number(), text.start(0) - text.from + 1, line.offset());
            write(text, text.from, text.to, 0, text.count);
        }
    }

    private void write(MarkedText text, int from, int to, int first, int last) {
        if (writer.colorsMatches) {
            writer.marked(text, from, to, first, last);
        } else if (layout.previewsLongLines && from > text.from) {
            // When ripgrep cuts a long line, its message counts all the matches of the original line.
            oneMatch.reset(text.bytes, from, to);
            for (int match = 0; match < text.count; match++) {
                oneMatch.mark(text.start(match) - text.from + from, text.end(match) - text.from + from);
            }
            writer.plain(oneMatch, from, to);
        } else {
            writer.plain(text, from, to);
        }
    }

    private void printSeveral(Lines lines, MarkedText text) throws IOException {
        byte[] separator = layout.matchFieldSeparator;
        long number = lines.number();
        int match = 0;
        for (int from = text.from, to; from < text.to; from = to) {
            to = writer.lineEnd(text.bytes, from, text.to);
            long offset = lines.offset() + (from - text.from);
            if (text.count == 0) {
                fields.prefix(separator, number, 0, offset);
                writer.plain(text, from, to);
            } else if (layout.linePerMatch && !layout.onlyMatches) {
                match = printStartingIn(text, from, to, match, number, offset);
            } else {
                while (match + 1 < text.count && text.end(match) <= from) {
                    match++;
                }
                if (layout.onlyMatches) {
                    printPieces(text, from, to, match, number, lines.offset());
                } else {
                    fields.prefix(separator, number, text.start(0) - text.from + 1, offset);
                    writer.marked(text, from, to, match, text.count);
                }
            }
            number += number > 0 ? 1 : 0;
            out.endOfLine();
        }
    }

    /** Prints a line once for each match that starts in it, and returns the first match that starts later. */
    private int printStartingIn(MarkedText text, int from, int to, int first, long number, long offset) {
        int match = first;
        for (; match < text.count && text.start(match) < to; match++) {
            if (text.end(match) > from) {
                fields.prefix(layout.matchFieldSeparator, number, text.start(match) - from + 1, offset);
                writer.marked(text, from, writer.contentEnd(text.bytes, from, to), match, match + 1);
            }
        }
        return match;
    }

    /** Prints the parts of matches that lie in one line. */
    private void printPieces(MarkedText text, int from, int to, int first, long number, long runOffset) {
        int end = writer.contentEnd(text.bytes, from, to);
        int start = writer.trimmed(text.bytes, from, end);
        for (int match = first; match < text.count && text.start(match) < end; match++) {
            int pieceStart = Math.max(start, text.start(match));
            int pieceEnd = Math.min(end, text.end(match));
            if (pieceStart < pieceEnd) {
                int into = text.start(match) - text.from;
                fields.prefix(layout.matchFieldSeparator, number, into + 1, runOffset + into);
                writer.piece(text, pieceStart, pieceEnd);
            }
        }
    }

    @Override
    boolean finish(SearchSummary summary) {
        if (binary && sawSelected) {
            if (layout.showsPath) {
                fields.linkedPath();
                out.add(": ");
            }
            out.add(skipsBinary ? "WARNING: stopped searching binary file after match" : "binary file matches");
            out.add(" (found \"\\0\" byte around offset ")
                    .addNumber(summary.binaryOffset())
                    .add(")\n");
        }
        stats.filesWithMatch = sawSelected ? 1 : 0;
        stats.bytesPrinted = out.total();
        return sawSelected;
    }
}
