package dev.greph.cli.command.sg.report;

import dev.greph.cli.print.DisplayWidth;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.code.rule.Label;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Draws source lines with carets under the labelled spans, and brackets beside the labels that span several lines. */
final class Snippet {
    private static final String BORDER = "36";
    private static final int TAB_WIDTH = 4;

    private final AnsiPainter painter;
    private final String primaryColor;
    private final List<Label> labels;

    /** The labels that span several lines. Each has its own column in the gutter. */
    private final List<Label> tall;

    private final SortedSet<Integer> shown = new TreeSet<>();
    private final StringBuilder out = new StringBuilder();
    private final String margin;

    Snippet(AnsiPainter painter, String primaryColor, List<Label> labels, int before, int after) {
        this.painter = painter;
        this.primaryColor = primaryColor;
        this.labels = labels;
        tall = labels.stream()
                .filter(label -> label.span().startLine() != label.span().endLine())
                .toList();
        for (Label label : labels) {
            Span span = label.span();
            // The context flags decide how many lines of a multi-line label are shown at each of its ends.
            int height = span.endLine() - span.startLine();
            IntStream.rangeClosed(0, Math.min(before, height)).forEach(down -> shown.add(span.startLine() + down));
            IntStream.rangeClosed(0, Math.min(after, height)).forEach(up -> shown.add(span.endLine() - up));
        }
        margin = shown.isEmpty()
                ? ""
                : " ".repeat(Integer.toString(shown.last() + 1).length());
    }

    static String note(AnsiPainter painter, String margin, List<String> lines) {
        var text = new StringBuilder();
        lines.forEach(line ->
                text.append(margin + " " + (text.isEmpty() ? painter.repaint("=", BORDER) : " ") + " " + line + "\n"));
        return text.toString();
    }

    String render(List<String> note) {
        if (labels.isEmpty()) {
            return note(painter, "", note);
        }
        Label anchor = labels.stream()
                .min(Comparator.comparing((Label label) -> !label.primary())
                        .thenComparing(label -> label.span().start()))
                .orElseThrow();
        out.append(margin + " " + painter.repaint("┌─", BORDER) + " " + Diagnostics.place(anchor.span()) + "\n");
        addEmptyRow();
        int previous = shown.first();
        for (int line : shown) {
            if (line == previous + 2) {
                addLine(line - 1);
            } else if (line > previous + 2) {
                out.append(margin + " " + painter.repaint("·", BORDER) + gutter(previous + 1, false) + "\n");
            }
            addLine(line);
            previous = line;
        }
        if (!note.isEmpty()) {
            addEmptyRow();
        }
        return out + note(painter, margin, note);
    }

    private String border() {
        return margin + " " + painter.repaint("│", BORDER);
    }

    private void addEmptyRow() {
        out.append(border() + "  ".repeat(tall.size()) + "\n");
    }

    private String paint(Label label, String text) {
        return text.isEmpty() ? "" : painter.repaint(text, label.primary() ? primaryColor : BORDER);
    }

    private static boolean startsItsLine(Span span) {
        return span.source()
                .text(span.source().lineStart(span.startLine()), span.start())
                .isBlank();
    }

    /** Returns the brackets beside a line of source, or beside a row of marks under it. */
    private String gutter(int line, boolean besideSource) {
        var gutter = new StringBuilder();
        for (Label label : tall) {
            Span span = label.span();
            boolean opens = line == span.startLine() && besideSource && startsItsLine(span);
            gutter.append(' ')
                    .append(
                            opens
                                    ? paint(label, "╭")
                                    : line > span.startLine() && line <= span.endLine() ? paint(label, "│") : " ");
        }
        return gutter.toString();
    }

    /** One character of a line: where it starts, how it is shown, and how many cells that takes. */
    private record Cell(int offset, String text, int width) {}

    private List<Cell> cells(int line) {
        SourceText source = labels.get(0).span().source();
        List<Cell> cells = new ArrayList<>();
        int offset = source.lineStart(line);
        int column = 0;
        for (int c : source.text(offset, source.lineEnd(line))
                .replaceFirst("[\r\0]+$", "")
                .codePoints()
                .toArray()) {
            int width = c == '\t' ? TAB_WIDTH - column % TAB_WIDTH : DisplayWidth.width(c);
            cells.add(new Cell(offset, c == '\t' ? " ".repeat(width) : Character.toString(c), width));
            offset += Character.toString(c).getBytes(StandardCharsets.UTF_8).length;
            column += width;
        }
        return cells;
    }

    private static int columnOf(List<Cell> cells, int offset) {
        return cells.stream()
                .filter(cell -> cell.offset < offset)
                .mapToInt(Cell::width)
                .sum();
    }

    private static boolean covers(Label label, int offset) {
        return offset >= label.span().start()
                && offset < Math.max(label.span().end(), label.span().start() + 1);
    }

    private void addLine(int line) {
        List<Cell> cells = cells(line);
        String number = Integer.toString(line + 1);
        out.append(painter.repaint(margin.substring(number.length()) + number, BORDER) + " "
                + painter.repaint("│", BORDER) + gutter(line, true) + " ");
        addRuns(
                cells,
                cell -> labels.stream()
                        .filter(label -> label.primary() && covers(label, cell.offset))
                        .findFirst(),
                (cell, label) -> cell.text);
        out.append('\n');
        List<Label> flat = labels.stream()
                .filter(label ->
                        label.span().startLine() == line && label.span().endLine() == line)
                .sorted(Comparator.comparingInt((Label label) -> label.span().start())
                        .thenComparingInt(label -> label.span().end()))
                .toList();
        if (!flat.isEmpty()) {
            addMarks(line, cells, flat);
        }
        for (int index = 0; index < tall.size(); index++) {
            Span span = tall.get(index).span();
            if (line == span.endLine() || (line == span.startLine() && !startsItsLine(span))) {
                addBracketEnd(line, cells, index);
            }
        }
    }

    /** Adds cells, painting each run of those that have the same style. */
    private void addRuns(
            List<Cell> cells,
            Function<Cell, Optional<Label>> labelOf,
            BiFunction<Cell, Optional<Label>, String> textOf) {
        var run = new StringBuilder();
        for (int i = 0; i < cells.size(); i++) {
            Optional<Label> label = labelOf.apply(cells.get(i));
            run.append(textOf.apply(cells.get(i), label));
            if (i + 1 == cells.size()
                    || !labelOf.apply(cells.get(i + 1)).map(Label::primary).equals(label.map(Label::primary))) {
                out.append(label.map(owner -> paint(owner, run.toString())).orElse(run.toString()));
                run.setLength(0);
            }
        }
    }

    private void addMarks(int line, List<Cell> cells, List<Label> flat) {
        Label last = flat.stream()
                .reduce((one, other) -> other.span().end() >= one.span().end() ? other : one)
                .orElseThrow();
        int end = Math.max(last.span().end(), last.span().start() + 1);
        List<Cell> marked = new ArrayList<>(cells);
        marked.add(new Cell(last.span().source().lineEnd(line), " ", 1));
        marked.removeIf(cell -> cell.offset >= end);
        String rowStart = border() + gutter(line, false) + " ";
        out.append(rowStart);
        addRuns(
                marked,
                cell -> flat.stream()
                        .filter(label -> covers(label, cell.offset))
                        .max(Comparator.comparing(Label::primary)),
                (cell, label) -> label.map(owner -> owner.primary() ? "^" : "-")
                        .orElse(" ")
                        .repeat(cell.width));
        List<Label> hanging = new ArrayList<>(
                flat.stream().filter(label -> !label.message().isEmpty()).toList());
        boolean alone = flat.stream()
                        .filter(label -> label.span().end() > last.span().start())
                        .count()
                <= 1;
        if (alone && hanging.remove(last)) {
            out.append(' ').append(paint(last, last.message()));
        }
        out.append('\n');
        if (!hanging.isEmpty()) {
            int lastStart = flat.get(flat.size() - 1).span().start();
            out.append(rowStart + pointers(cells, hanging, Math.max(end, lastStart + 1)) + "\n");
        }
        for (int i = hanging.size() - 1; i >= 0; i--) {
            Label label = hanging.get(i);
            out.append(
                    rowStart + pointers(cells, hanging, label.span().start()) + paint(label, label.message()) + "\n");
        }
    }

    /** Returns a row with a vertical bar under each label whose message is still to come, padded up to an offset. */
    private String pointers(List<Cell> cells, List<Label> hanging, int upTo) {
        var row = new StringBuilder();
        cells.stream()
                .filter(cell -> cell.offset < upTo)
                .forEach(cell -> row.append(hanging.stream()
                        .filter(label -> label.span().start() == cell.offset)
                        .max(Comparator.comparing(Label::primary))
                        .map(label -> paint(label, "│") + " ".repeat(Math.max(0, cell.width - 1)))
                        .orElse(" ".repeat(cell.width))));
        return row.toString();
    }

    /** Adds the row that joins a bracket to the place where its label starts or ends. */
    private void addBracketEnd(int line, List<Cell> cells, int index) {
        Label label = tall.get(index);
        boolean top = line == label.span().startLine();
        out.append(border());
        for (int column = 0; column < tall.size(); column++) {
            Label other = tall.get(column);
            Span span = other.span();
            boolean passes = (line > span.startLine() && line < span.endLine())
                    || (line == span.startLine() && column < index)
                    || (line == span.endLine() && column > index);
            String blank = column > index ? paint(label, "─") : " ";
            out.append(blank)
                    .append(column == index ? paint(label, top ? "╭" : "╰") : passes ? paint(other, "│") : blank);
        }
        int length = top
                ? columnOf(cells, label.span().start()) + 1
                : columnOf(cells, label.span().end());
        String message = top || label.message().isEmpty() ? "" : " " + label.message();
        out.append(paint(label, "─".repeat(length) + (label.primary() ? "^" : "'") + message))
                .append('\n');
    }
}
