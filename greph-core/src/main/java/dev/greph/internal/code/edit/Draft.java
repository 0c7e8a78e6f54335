package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.edit.Placement.Part;
import dev.greph.internal.code.edit.Repair.Wrap;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** The text of an excerpt with some edits made, and where each part of each edit lies in it. */
final class Draft {
    final Excerpt excerpt;
    final List<Placement> placements;
    final byte[] text;

    private final CodeTree code;
    private final FlatTree tree;
    private final Margins margins;
    private final boolean isPlain;
    private final ByteArrayOutputStream out;
    private int nextGap;

    /** Moves the lines of captured code that start with one margin to another. */
    private record Shift(String from, String to) {
        static final Shift NONE = new Shift("", "");

        String applyTo(String margin) {
            return margin.startsWith(from) ? to + margin.substring(from.length()) : margin;
        }
    }

    /**
     * Makes the edits.
     *
     * @param isPlain whether to splice and do no more, even where a deletion leaves a comma or an empty block behind
     */
    Draft(CodeTree code, Margins margins, Excerpt excerpt, List<Splice> splices, boolean isPlain) {
        this.code = code;
        this.margins = margins;
        this.excerpt = excerpt;
        this.isPlain = isPlain;
        tree = code.tree;
        out = new ByteArrayOutputStream(excerpt.length());
        placements = write(excerpt.start(), excerpt.end(), splices, Shift.NONE, true);
        text = out.toByteArray();
    }

    /** Writes a range of the source, with edits. */
    private List<Placement> write(int from, int to, List<Splice> splices, Shift shift, boolean isTop) {
        List<Placement> placed = new ArrayList<>(splices.size());
        splices.forEach(splice -> placed.add(new Placement(splice)));
        if (!isPlain && !placed.isEmpty()) {
            new Deletions(code).adjust(placed, from, to);
        }
        int done = from;
        for (Placement placement : placed) {
            if (isTop) {
                copyAroundGaps(done, placement.oldStart);
            } else {
                copy(done, placement.oldStart, shift);
            }
            // An edit that is all of a capture leaves it to the hole to add what its new place needs.
            boolean fillsHole = !isTop && placement.oldStart == from && placement.oldEnd == to;
            place(placement, shift, fillsHole, to);
            done = placement.oldEnd;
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
            copy(at, gap.start(), Shift.NONE);
            at = Math.max(at, gap.end());
        }
        copy(at, to, Shift.NONE);
    }

    private void copy(int from, int to, Shift shift) {
        int at = from;
        int lineEnd;
        while (!shift.from.equals(shift.to) && (lineEnd = ByteScans.indexOf(code.bytes, at, to, (byte) '\n')) >= 0) {
            out.write(code.bytes, at, lineEnd + 1 - at);
            at = lineEnd + 1;
            if (isMovable(at, to, shift.from)) {
                add(shift.to);
                at += shift.from.length();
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

    private void place(Placement placement, Shift shift, boolean fillsHole, int limit) {
        Splice splice = placement.splice;
        Repair repair = splice.repairs.get(splice.whole());
        int statement = code.outermost(splice.target.last());
        if (!isPlain && isDeletedBody(splice, statement)) {
            repair = repair.with(Wrap.BRACES);
        } else if (fillsHole) {
            repair = new Repair(repair.wrap() == Wrap.PARENTHESES ? Wrap.NONE : repair.wrap(), false, false, false);
        }
        String margin = shift.applyTo(margins.at(splice.target.start()));
        String lineEnd = TextEdits.lineEndAt(tree.source, placement.oldStart);
        boolean onOwnLines = repair.wrap() == Wrap.BRACES && (repair.endsLine() || spansLines(splice));
        String inner = onOwnLines ? margin + margins.step() : margin;
        placement.newStart = out.size();
        open(
                placement.whole,
                repair,
                onOwnLines ? lineEnd + inner : splice.sketch().isBlank() ? "" : " ");
        if (placement.fillsBlock) {
            add(code.facts.get(TextFact.EMPTY_STATEMENT) + (splice.sketch().isBlank() ? "" : "  "));
        }
        writePieces(placement, inner, lineEnd);
        if (repair.wrap() == Wrap.BRACES && tree.end(statement) > placement.oldEnd && tree.end(statement) <= limit) {
            // The semicolon after a matched expression belongs inside the braces.
            copy(placement.oldEnd, tree.end(statement), shift);
            placement.oldEnd = tree.end(statement);
        }
        close(placement.whole, repair, onOwnLines, lineEnd + margin);
        placement.newEnd = out.size();
    }

    /** A body that keeps its semicolon is still a statement. */
    private boolean isDeletedBody(Splice splice, int statement) {
        return tree.end(statement) == splice.target.end()
                && splice.sketch().isBlank()
                && (code.isBody(statement) || code.isAllOfLastCase(statement));
    }

    private boolean spansLines(Splice splice) {
        return splice.pieces.stream()
                .anyMatch(piece -> piece instanceof Piece.Hole hole
                        ? spansLines(hole)
                        : ((Piece.Text) piece).text().contains("\n"));
    }

    private boolean spansLines(Piece.Hole hole) {
        return !hole.isEmpty()
                && ByteScans.indexOf(code.bytes, tree.start(hole.first()), tree.end(hole.last()), (byte) '\n') >= 0;
    }

    private void writePieces(Placement placement, String margin, String lineEnd) {
        List<Piece> pieces = placement.splice.pieces;
        String lineMargin = margin;
        for (int i = 0; i < pieces.size(); i++) {
            if (pieces.get(i) instanceof Piece.Hole hole) {
                fill(placement, i, hole, lineMargin, lineEnd);
                continue;
            }
            String[] lines =
                    ((Piece.Text) pieces.get(i)).text().replace("\r\n", "\n").split("\n", -1);
            add(lines[0]);
            for (int line = 1; line < lines.length; line++) {
                String content = lines[line].stripLeading();
                String own = lines[line].substring(0, lines[line].length() - content.length());
                boolean isLiteral = placement.splice.literalBreaks.get(placement.indentedBreaks.size());
                lineMargin = isLiteral ? own : margin + margins.restyled(own, margin);
                placement.indentedBreaks.add(lineMargin.equals(own) ? -1 : out.size());
                add(lineEnd + (content.isEmpty() && line + 1 < lines.length && !isLiteral ? "" : lineMargin) + content);
            }
        }
    }

    private void fill(Placement placement, int index, Piece.Hole hole, String margin, String lineEnd) {
        var part = new Part(index);
        Repair repair = placement.splice.repairs.get(index);
        boolean onOwnLines = repair.wrap() == Wrap.BRACES && (repair.endsLine() || spansLines(hole));
        String inner = onOwnLines ? margin + margins.step() : margin;
        open(part, repair, onOwnLines ? lineEnd + inner : hole.isEmpty() ? "" : " ");
        if (!hole.isEmpty()) {
            int from = tree.start(hole.first());
            part.nested =
                    write(from, endOf(hole), placement.splice.liveIn(hole), new Shift(margins.at(from), inner), false);
        }
        close(part, repair, onOwnLines, lineEnd + margin);
        placement.holes.add(part);
    }

    /** Some grammars count the carriage return after a line comment as part of it. */
    private int endOf(Piece.Hole hole) {
        int end = tree.end(hole.last());
        boolean endsInReturn = end > tree.start(hole.first()) && code.bytes[end - 1] == '\r';
        return endsInReturn && code.literalAt(end - 1) != NONE ? end - 1 : end;
    }

    private void open(Part part, Repair repair, String afterBrace) {
        part.wrap = repair.wrap();
        add(repair.spaceBefore() && repair.wrap() != Wrap.PARENTHESES ? " " : "");
        part.outerStart = out.size();
        add(repair.wrap() == Wrap.PARENTHESES ? "(" : repair.wrap() == Wrap.BRACES ? "{" + afterBrace : "");
        part.start = out.size();
    }

    private void close(Part part, Repair repair, boolean onOwnLines, String newLine) {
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

    private void add(String piece) {
        if (!piece.isEmpty()) {
            out.writeBytes(OsStrings.encode(piece));
        }
    }
}
