package dev.greph.cli.command.grep;

import dev.greph.cli.command.grep.GrepColors.Style;
import dev.greph.cli.print.FileOutput;
import dev.greph.files.Turn;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.match.TextMatcher;
import dev.greph.text.LineSink;
import dev.greph.text.Lines;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Prints the lines of one file after another in GNU grep's format. */
final class GrepPrinter implements LineSink {
    private static final byte[] SEPARATORS = {':', '-'};

    /** Whether a selected line was suppressed because the file is binary or the line is not valid text. */
    boolean withheld;

    private final GrepPlan plan;
    private final GrepArgs args;
    private final GrepColors colors;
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

    private long printedNumber;
    private long afterLeft;
    private final NearbyLine nearby = new NearbyLine();

    GrepPrinter(GrepPlan plan, FileOutput out, TextMatcher matcher) {
        this.plan = plan;
        this.out = out;
        this.matcher = matcher;
        args = plan.args;
        colors = plan.colors;
        terminator = args.nullData ? 0 : '\n';
        checksEncoding = plan.utf8 && !args.binaryFiles.equals("text");
    }

    /** Starts a file. Its size in bytes decides how wide the numbers are padded under {@code -T}. */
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
        printedNumber = 0;
        afterLeft = 0;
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

    /**
     * Prints a selected line. GNU grep counts context from the last line printed, and the searcher from the last one
     * selected. The two differ after a suppressed line, so the missing context is taken from the searcher's buffer.
     */
    @Override
    public boolean selected(Lines line) throws IOException {
        int first = line.start();
        if (!binary) {
            printTrailing(line, line.start());
            first = nearby.back(line, firstUnprinted(line), args.linesBefore(), terminator);
        }
        separate(line.offset() - (line.start() - first));
        if (binary) {
            withheld = true;
            return false;
        }
        for (int at = first; at < line.start(); at = nearby.end()) {
            print(at == first ? nearby.moveTo(line, at, terminator) : nearby.next(terminator), false);
        }
        print(line, true);
        afterLeft = args.linesAfter();
        printTrailing(line, line.end());
        return true;
    }

    @Override
    public boolean context(Lines line) throws IOException {
        if (!binary) {
            printTrailing(line, line.end());
        }
        return true;
    }

    private int firstUnprinted(Lines line) {
        return (int) Math.max(0, printedTo - (line.offset() - line.start()));
    }

    private void printTrailing(Lines line, int limit) throws IOException {
        while (afterLeft > 0 && firstUnprinted(line) < limit) {
            afterLeft = print(nearby.moveTo(line, firstUnprinted(line), terminator), false) ? afterLeft - 1 : 0;
        }
    }

    /** Writes the separator, if one is due before a group that starts at this offset. */
    private void separate(long offset) throws IOException {
        boolean seen = !binary;
        if (plan.groupSeparator.length > 0 && !started) {
            started = true;
            Objects.requireNonNull(turn).deliver(0, () -> plan.beginGroups(seen));
        } else if (seen && printedTo != offset) {
            out.add(plan.groupSeparator);
        }
    }

    /** Prints a line, and returns false if it is suppressed as binary data. */
    private boolean print(Lines line, boolean selected) throws IOException {
        boolean matching = selected != args.inverted;
        boolean whole = args.onlyMatching
                ? !matching || printMatches(line, selected)
                : printHead(line, line.start(), line.contentEnd(), selected) && printText(line, selected, matching);
        printedTo = whole ? line.offset() + line.end() - line.start() : printedTo;
        out.endOfLine();
        return whole;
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
        if (checksEncoding && Utf8.firstInvalid(line.bytes(), from, to) >= 0) {
            withheld = true;
            return false;
        }
        if (showsName) {
            printName(selected);
        }
        if (args.lineNumbers) {
            printedNumber = Math.max(printedNumber, line.number());
            printNumber(printedNumber, colors.lineNumber, selected);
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
