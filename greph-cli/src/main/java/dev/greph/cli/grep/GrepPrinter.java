package dev.greph.cli.grep;

import dev.greph.cli.grep.Colors.Style;
import dev.greph.cli.print.FileOutput;
import dev.greph.cli.print.Json;
import dev.greph.files.Turn;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import dev.greph.text.TextMatcher;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prints the lines of one file after another in GNU grep's format. */
final class GrepPrinter implements LineSink {
    private static final byte[] SEPARATORS = {':', '-'};

    /** Whether a selected line was kept back because the file is binary or the line is not valid text. */
    boolean withheld;

    private final GrepPlan plan;
    private final GrepArgs args;
    private final Colors colors;
    private final FileOutput out;
    private final TextMatcher matcher;
    private final int terminator;
    private final boolean checksEncoding;

    private byte[] name = {};
    private boolean showsName;
    private int numberWidth;
    private @Nullable Turn turn;
    private boolean binary;
    private boolean started;

    /** The offset after the last line printed, or -1. */
    private long printedTo;

    /** The offset after the last line that the searcher gave. */
    private long seenTo;

    private long afterLeft;
    private boolean separatorDone;

    GrepPrinter(GrepPlan plan, FileOutput out, TextMatcher matcher) {
        this.plan = plan;
        this.out = out;
        this.matcher = matcher;
        args = plan.args;
        colors = plan.colors;
        terminator = args.nullData ? 0 : '\n';
        checksEncoding = plan.utf8 && !args.binaryFiles.equals("text");
    }

    /** Starts a file of so many bytes, which decides the width of numbers under {@code -T}. */
    void begin(byte[] name, boolean showsName, long size, Turn turn) {
        this.name = name;
        this.showsName = showsName;
        this.turn = turn;
        numberWidth = args.initialTab
                ? Long.toString(args.lineNumbers && size < Long.MAX_VALUE ? size + 1 : size)
                        .length()
                : 0;
        withheld = false;
        binary = false;
        started = false;
        printedTo = -1;
        afterLeft = 0;
        separatorDone = false;
    }

    @Override
    public boolean binary(long offset) {
        binary = true;
        return true;
    }

    @Override
    public void caughtUp() throws IOException {
        out.caughtUp();
    }

    @Override
    public boolean selected(Lines line) throws IOException {
        separate(line);
        if (binary) {
            withheld = true;
            return false;
        }
        print(line, true);
        separatorDone = false;
        afterLeft = args.after == GrepArgs.UNSET ? args.context : args.after;
        return true;
    }

    @Override
    public boolean context(Lines line) throws IOException {
        boolean trailing = afterLeft-- > 0 && seenTo == line.offset();
        seenTo = line.offset() + line.end() - line.start();
        if (!trailing) {
            separate(line);
        }
        // GNU grep gets no further with trailing context than a line that it has kept back.
        if (!binary && (!trailing || printedTo == line.offset())) {
            print(line, false);
        }
        return true;
    }

    /** Writes the separator, if one is due before a selected line and its leading context. */
    private void separate(Lines line) throws IOException {
        if (plan.groupSeparator.length == 0 || separatorDone) {
            return;
        }
        separatorDone = true;
        boolean seen = !binary;
        if (!started) {
            started = true;
            Objects.requireNonNull(turn).deliver(0, () -> plan.beginGroups(seen));
        } else if (seen && printedTo != line.offset()) {
            out.add(plan.groupSeparator);
        }
    }

    private void print(Lines line, boolean selected) throws IOException {
        seenTo = line.offset() + line.end() - line.start();
        boolean matching = selected != args.inverted;
        boolean whole = args.onlyMatching
                ? !matching || printMatches(line, selected)
                : printHead(line, line.start(), line.contentEnd(), selected) && printText(line, selected, matching);
        printedTo = whole ? seenTo : printedTo;
        out.endOfLine();
    }

    private boolean printMatches(Lines line, boolean selected) throws IOException {
        Style style = selected ? colors.selectedMatch : colors.contextMatch;
        for (int at = line.start(); findNonEmpty(line, at); at = matcher.end()) {
            if (!printHead(line, matcher.start(), matcher.end(), selected)) {
                return false;
            }
            style.paint(out, line.bytes(), matcher.start(), matcher.end());
            out.add(terminator);
            out.endOfLine();
        }
        return true;
    }

    private boolean findNonEmpty(Lines line, int from) {
        int end = line.contentEnd();
        for (int at = from; at < end && matcher.find(line.bytes(), line.start(), end, at); at = matcher.end() + 1) {
            if (matcher.end() > matcher.start()) {
                return true;
            }
        }
        return false;
    }

    private boolean printText(Lines line, boolean selected, boolean matching) {
        byte[] bytes = line.bytes();
        Style lineStyle = selected ? colors.selectedLine : colors.contextLine;
        Style matchStyle = selected ? colors.selectedMatch : colors.contextMatch;
        int at = line.start();
        for (; matching && !matchStyle.isEmpty() && findNonEmpty(line, at); at = matcher.end()) {
            lineStyle.open(out);
            matchStyle.paint(out.add(bytes, at, matcher.start()), bytes, matcher.start(), matcher.end());
        }
        int end = line.contentEnd();
        int paintedEnd = end > at && bytes[end - 1] == '\r' ? end - 1 : end;
        if (!lineStyle.isEmpty() && paintedEnd > at) {
            lineStyle.paint(out, bytes, at, paintedEnd);
            at = paintedEnd;
        }
        out.add(bytes, at, end).add(terminator);
        return true;
    }

    /** Writes the fields before a range of a line, unless that range is not valid text. */
    private boolean printHead(Lines line, int from, int to, boolean selected) {
        if (checksEncoding && !Json.isUtf8(line.bytes(), from, to)) {
            withheld = true;
            return false;
        }
        if (showsName) {
            printName(selected);
        }
        if (args.lineNumbers) {
            printNumber(line.number(), colors.lineNumber, selected);
        }
        if (args.byteOffsets) {
            printNumber(line.offset() + (from - line.start()), colors.byteOffset, selected);
        }
        if (args.initialTab && (showsName || args.lineNumbers || args.byteOffsets) && to > from) {
            out.add('\t');
        }
        return true;
    }

    private void printName(boolean selected) {
        colors.name.paint(out, name, 0, name.length);
        if (args.nulAfterName) {
            out.add(0);
        } else {
            printSeparator(selected);
        }
    }

    private void printNumber(long number, Style style, boolean selected) {
        style.open(out);
        if (numberWidth > 0) {
            out.add(" ".repeat(Math.max(0, numberWidth - Long.toString(number).length())));
        }
        style.close(out.addNumber(number));
        printSeparator(selected);
    }

    private void printSeparator(boolean selected) {
        colors.separator.paint(out, SEPARATORS, selected ? 0 : 1, selected ? 1 : 2);
    }

    void printCount(long count) {
        if (showsName) {
            printName(true);
        }
        out.addNumber(count).add('\n');
    }

    void printNameAlone() {
        colors.name.paint(out, name, 0, name.length);
        out.add(args.nulAfterName ? 0 : '\n');
    }
}
