package dev.greph.internal.code.edit;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.edit.EditLocation.PlacedPart;
import dev.greph.internal.code.edit.Repair.Wrap;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The text of an excerpt with some edits made, and where each part of each edit lies in it. */
final class EditedText {
    final Excerpt excerpt;
    final List<EditLocation> locations;
    final byte[] text;

    private final CodeTree code;
    private final FlatTree tree;
    private final LineIndents indents;
    private final boolean isPlain;
    private final Output out;
    private int nextGap;

    /** The text so far, which knows how its last line is indented. */
    private static final class Output extends ByteArrayOutputStream {
        private int lineStart;
        private int scanned;

        Output(int capacity) {
            super(capacity);
        }

        String indentation() {
            lineStart = Math.max(lineStart, ByteScans.lastIndexOf(buf, scanned, count, (byte) '\n') + 1);
            scanned = count;
            int end = LineIndents.skipSpaces(buf, lineStart, count);
            return new String(buf, lineStart, end - lineStart, StandardCharsets.US_ASCII);
        }
    }

    /**
     * Makes the edits.
     *
     * @param isPlain whether to splice and do no more, even where a deletion leaves a comma or an empty block behind
     */
    EditedText(CodeTree code, LineIndents indents, Excerpt excerpt, List<PendingEdit> edits, boolean isPlain) {
        this.code = code;
        this.indents = indents;
        this.excerpt = excerpt;
        this.isPlain = isPlain;
        tree = code.tree;
        out = new Output(excerpt.length());
        locations = write(excerpt.start(), excerpt.end(), edits, IndentShift.NONE, true);
        text = out.toByteArray();
    }

    /** Writes a range of the source, with edits. */
    private List<EditLocation> write(int from, int to, List<PendingEdit> edits, IndentShift shift, boolean isTop) {
        List<EditLocation> placed = new ArrayList<>(edits.size());
        edits.forEach(edit -> placed.add(new EditLocation(code, edit)));
        if (!isPlain && !placed.isEmpty()) {
            // An excerpt's gaps may lie on the lines that a deletion would take.
            new Deletions(code).adjust(placed, from, to, excerpt.gaps().isEmpty());
        }
        int done = from;
        for (EditLocation location : placed) {
            if (isTop) {
                copyAroundGaps(done, location.oldStart);
            } else {
                copy(done, location.oldStart, shift);
            }
            // An edit that is all of a capture leaves it to the hole to add what its new place needs.
            boolean fillsHole = !isTop && location.oldStart == from && location.oldEnd == to;
            place(location, shift, fillsHole, to);
            done = location.oldEnd;
        }
        if (isTop) {
            copyAroundGaps(done, to);
        } else {
            copy(done, to, shift);
        }
        return placed;
    }

    private void copyAroundGaps(int from, int to) {
        int at = from;
        for (; nextGap < excerpt.gaps().size() && excerpt.gaps().get(nextGap).start() < to; nextGap++) {
            Excerpt.Gap gap = excerpt.gaps().get(nextGap);
            copy(at, gap.start(), IndentShift.NONE);
            at = Math.max(at, gap.end());
        }
        copy(at, to, IndentShift.NONE);
    }

    private void copy(int from, int to, IndentShift shift) {
        int at = from;
        int lineEnd;
        while (!shift.movesNothing() && (lineEnd = ByteScans.indexOf(code.bytes, at, to, (byte) '\n')) >= 0) {
            out.write(code.bytes, at, lineEnd + 1 - at);
            at = lineEnd + 1;
            if (isMovable(at, to, shift.from())) {
                add(shift.to());
                at += shift.from().length();
            }
        }
        if (at < to) {
            out.write(code.bytes, at, to - at);
        }
    }

    /** Whether a line starts with a margin, is not empty, and is no part of a string, whose value would change. */
    private boolean isMovable(int lineStart, int limit, String margin) {
        int end = lineStart + margin.length();
        return end <= limit
                && end < code.bytes.length
                && code.bytes[end] != '\r'
                && code.bytes[end] != '\n'
                && tree.source.text(lineStart, end).equals(margin)
                && !code.is(Role.STRING, code.literalAt(lineStart - 1));
    }

    private void place(EditLocation location, IndentShift shift, boolean fillsHole, int limit) {
        PendingEdit edit = location.edit;
        Repair repair = edit.repairs.get(edit.whole());
        int statement = code.outermost(edit.target.last());
        if (!isPlain && isDeletedBody(edit, statement)) {
            repair = repair.with(Wrap.BRACES);
        } else if (fillsHole) {
            repair = new Repair(repair.wrap() == Wrap.PARENTHESES ? Wrap.NONE : repair.wrap(), false, false, false);
        }
        String margin = shift.applyTo(indents.at(edit.target.start()));
        String lineEnd = TextEdits.lineEndAt(tree.source, location.oldStart);
        boolean onOwnLines = repair.wrap() == Wrap.BRACES && (repair.endsLine() || spansLines(edit));
        String inner = onOwnLines ? margin + indents.step() : margin;
        location.newStart = out.size();
        open(
                location.whole,
                repair,
                onOwnLines ? lineEnd + inner : edit.sketch().isBlank() ? "" : " ");
        if (location.fillsBlock) {
            add(code.facts.get(TextFact.EMPTY_STATEMENT) + (edit.sketch().isBlank() ? "" : "  "));
        }
        writeSegments(location, inner, lineEnd);
        if (repair.wrap() == Wrap.BRACES && tree.end(statement) > location.oldEnd && tree.end(statement) <= limit) {
            // The semicolon after a matched expression belongs inside the braces.
            copy(location.oldEnd, tree.end(statement), shift);
            location.oldEnd = tree.end(statement);
        }
        close(location.whole, repair, onOwnLines, lineEnd + margin);
        location.newEnd = out.size();
    }

    /** A body that keeps its semicolon is still a statement. */
    private boolean isDeletedBody(PendingEdit edit, int statement) {
        return tree.end(statement) == edit.target.end()
                && edit.sketch().isBlank()
                && (code.isBody(statement) || code.rules().isRequiredStatement(statement));
    }

    private boolean spansLines(PendingEdit edit) {
        return edit.segments.stream()
                .anyMatch(segment -> segment instanceof Segment.Hole hole
                        ? spansLines(hole)
                        : (segment instanceof Segment.Text own ? own.text() : ((Segment.Spacing) segment).text())
                                .contains("\n"));
    }

    private boolean spansLines(Segment.Hole hole) {
        return !hole.isEmpty()
                && ByteScans.indexOf(code.bytes, tree.start(hole.first()), tree.end(hole.last()), (byte) '\n') >= 0;
    }

    private void writeSegments(EditLocation location, String margin, String lineEnd) {
        List<Segment> segments = location.edit.segments;
        var shift = IndentShift.byDifference(indents.at(location.edit.target.start()), margin);
        for (int i = 0; i < segments.size(); i++) {
            if (segments.get(i) instanceof Segment.Hole hole) {
                fill(location, i, hole, out.indentation(), lineEnd);
                continue;
            } else if (segments.get(i) instanceof Segment.Spacing spacing) {
                int start = out.size();
                add(shift.applyToLines(spacing.text()));
                location.spacings.add(new EditLocation.PlacedSpacing(start, out.size(), spacing.mayEndStatement()));
                continue;
            }
            String[] lines = ((Segment.Text) segments.get(i))
                    .text()
                    .replace("\r\n", "\n")
                    .split("\n", -1);
            add(lines[0]);
            for (int line = 1; line < lines.length; line++) {
                String content = lines[line].stripLeading();
                String own = lines[line].substring(0, lines[line].length() - content.length());
                boolean isLiteral = location.edit.literalBreaks.get(location.indentedBreaks.size());
                String lineMargin = isLiteral ? own : margin + indents.restyled(own, margin);
                location.indentedBreaks.add(lineMargin.equals(own) ? -1 : out.size());
                add(lineEnd + (content.isEmpty() && line + 1 < lines.length && !isLiteral ? "" : lineMargin) + content);
            }
        }
    }

    private void fill(EditLocation location, int index, Segment.Hole hole, String margin, String lineEnd) {
        var part = new PlacedPart(index);
        Repair repair = location.edit.repairs.get(index);
        boolean onOwnLines = repair.wrap() == Wrap.BRACES && (repair.endsLine() || spansLines(hole));
        String inner = onOwnLines ? margin + indents.step() : margin;
        open(part, repair, onOwnLines ? lineEnd + inner : hole.isEmpty() ? "" : " ");
        if (!hole.isEmpty()) {
            int from = tree.start(hole.first());
            part.nested = write(
                    from,
                    code.endWithoutReturn(hole.last()),
                    location.edit.liveIn(hole),
                    new IndentShift(indents.at(from), inner),
                    false);
        }
        close(part, repair, onOwnLines, lineEnd + margin);
        location.holes.add(part);
    }

    private void open(PlacedPart part, Repair repair, String afterBrace) {
        part.wrap = repair.wrap();
        add(repair.spaceBefore() && repair.wrap() != Wrap.PARENTHESES ? " " : "");
        part.outerStart = out.size();
        add(repair.wrap() == Wrap.PARENTHESES ? "(" : repair.wrap() == Wrap.BRACES ? "{" + afterBrace : "");
        part.start = out.size();
    }

    private void close(PlacedPart part, Repair repair, boolean onOwnLines, String newLine) {
        part.end = out.size();
        add(onOwnLines || repair.endsLine() ? newLine : "");
        if (repair.wrap() == Wrap.BRACES) {
            add(onOwnLines || part.start == part.end ? "}" : " }");
        } else if (repair.wrap() == Wrap.PARENTHESES) {
            add(")");
        }
        part.outerEnd = part.isWrapped() ? out.size() : part.end;
        add(repair.spaceAfter() && !part.isWrapped() ? " " : "");
    }

    private void add(String more) {
        if (!more.isEmpty()) {
            out.writeBytes(OsStrings.encode(more));
        }
    }
}
