package dev.greph.internal.diff;

import java.util.List;

/**
 * Picks the place for a group of lines that can slide, so that it starts and ends at blank lines and shallow indentation. An
 * added method then has its own annotation and closing brace, and not its neighbour's. The weights and limits are those of
 * git's {@code diff.indentHeuristic}, which is on by default.
 */
record IndentHeuristic(List<String> lines) {
    private static final int BLANK = -1;
    private static final int MAX_SLIDE = 100;
    private static final int MAX_BLANKS = 20;
    private static final int MAX_INDENT = 200;
    private static final int WEIGHT_OF_INDENT = 60;

    /** How bad it is to cut the text between two lines. Lower is better in both parts. */
    private record Cost(int indent, int penalty) {
        Cost plus(Cost other) {
            return new Cost(indent + other.indent, penalty + other.penalty);
        }

        boolean isAtMost(Cost other) {
            return WEIGHT_OF_INDENT * Integer.compare(indent, other.indent) + penalty - other.penalty <= 0;
        }
    }

    /** A run of blank lines, and the indentation of the line that ends it, which is {@code BLANK} at either end of the text. */
    private record BlankRun(int blanks, int indent) {}

    /** Returns where a group of this many lines should end, given the first and the last place at which it can. */
    int bestEnd(int size, int first, int last) {
        int best = Math.max(first, last - Math.min(size + 1, MAX_SLIDE));
        Cost lowest = costOfCut(best).plus(costOfCut(best - size));
        for (int end = best + 1; end <= last; end++) {
            Cost cost = costOfCut(end).plus(costOfCut(end - size));
            if (cost.isAtMost(lowest)) {
                lowest = cost;
                best = end;
            }
        }
        return best;
    }

    private Cost costOfCut(int beforeLine) {
        boolean atEnd = beforeLine == lines.size();
        BlankRun above = gapFrom(beforeLine - 1, -1);
        BlankRun below = gapFrom(beforeLine + 1, 1);
        int own = atEnd ? BLANK : indentOf(lines.get(beforeLine));
        int indent = own == BLANK ? below.indent : own;
        int blanksBelow = own == BLANK ? 1 + below.blanks : 0;
        int blanks = above.blanks + blanksBelow;
        int penalty = (beforeLine == 0 ? 1 : 0) + (atEnd ? 21 : 0) - 30 * blanks + 6 * blanksBelow;
        if (indent != BLANK && above.indent != BLANK) {
            if (indent > above.indent) {
                penalty += blanks > 0 ? 10 : -4;
            } else if (indent < above.indent) {
                penalty += blanks > 0 ? 17 : below.indent > indent ? 24 : 23;
            }
        }
        return new Cost(indent, penalty);
    }

    private BlankRun gapFrom(int first, int step) {
        int blanks = 0;
        for (int line = first; line >= 0 && line < lines.size(); line += step) {
            int indent = indentOf(lines.get(line));
            if (indent != BLANK) {
                return new BlankRun(blanks, indent);
            } else if (++blanks == MAX_BLANKS) {
                return new BlankRun(blanks, 0);
            }
        }
        return new BlankRun(blanks, BLANK);
    }

    private static int indentOf(String line) {
        int width = 0;
        for (int i = 0; i < line.length() && width < MAX_INDENT; i++) {
            switch (line.charAt(i)) {
                case ' ' -> width++;
                case '\t' -> width += 8 - width % 8;
                case '\r', '\n' -> {}
                default -> {
                    return width;
                }
            }
        }
        return width >= MAX_INDENT ? MAX_INDENT : BLANK;
    }
}
