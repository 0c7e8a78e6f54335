package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A pattern as code that can be parsed: within a context, and with a filling in the place of each metavariable. */
final class Trial {
    final byte[] pattern;
    final String context;
    final List<Placeholder> variables;
    final List<String> fillings;
    final SourceText source;

    /** Where the pattern lies in the source, without the blanks around it. */
    final int start;

    final int end;

    // By metavariable: its filling's range in the source, and the range of the pattern that the filling replaces.
    final int[] starts;
    final int[] ends;
    private final int[] replacedStarts;
    private final int[] replacedEnds;

    private final int origin;

    Trial(byte[] pattern, String context, List<Placeholder> variables, List<String> fillings) {
        this.pattern = pattern;
        this.context = context;
        this.variables = variables;
        this.fillings = fillings;
        int count = variables.size();
        starts = new int[count];
        ends = new int[count];
        replacedStarts = new int[count];
        replacedEnds = new int[count];
        origin = context.indexOf(LanguageFacts.FRAGMENT);
        var out = new ByteArrayOutputStream();
        out.writeBytes(context.substring(0, origin).getBytes(StandardCharsets.UTF_8));
        int copied = 0;
        for (int i = 0; i < count; i++) {
            chooseReplacedRange(i, copied);
            out.write(pattern, copied, replacedStarts[i] - copied);
            starts[i] = out.size();
            out.writeBytes(fillings.get(i).getBytes(StandardCharsets.UTF_8));
            ends[i] = out.size();
            copied = replacedEnds[i];
        }
        out.write(pattern, copied, pattern.length - copied);
        int patternEnd = out.size();
        out.writeBytes(context.substring(origin + 1).getBytes(StandardCharsets.UTF_8));
        source = new SourceText("", out.toByteArray());
        start = skipBlanks(source.bytes(), origin, patternEnd);
        end = trimBlanks(source.bytes(), start, patternEnd);
    }

    /** A list that is taken out takes one comma with it. */
    private void chooseReplacedRange(int index, int floor) {
        int from = variables.get(index).start();
        int to = variables.get(index).end();
        if (fillings.get(index).isEmpty()) {
            int before = trimBlanks(pattern, floor, from);
            int after = skipBlanks(pattern, to, pattern.length);
            if (after < pattern.length && pattern[after] == ',') {
                to = after + 1;
            } else if (before > floor && pattern[before - 1] == ',') {
                from = before - 1;
            }
        }
        replacedStarts[index] = from;
        replacedEnds[index] = to;
    }

    /** Returns the fillings with one of them replaced. */
    List<String> fillingsWith(int index, String filling) {
        List<String> changed = new ArrayList<>(fillings);
        changed.set(index, filling);
        return changed;
    }

    /** Returns the offset in the pattern at which a node starts, given its start in the source. */
    int patternStart(int offset) {
        return inPattern(offset, true);
    }

    /** Returns the offset in the pattern at which a node ends, given its end in the source. */
    int patternEnd(int offset) {
        return inPattern(Math.min(offset, end), false);
    }

    /** Returns how much of the pattern lies before an offset in the source. A filling counts only if all of it does. */
    int progressInPattern(int offset) {
        for (int i = 0; i < starts.length; i++) {
            if (starts[i] < offset && offset < ends[i]) {
                return replacedStarts[i];
            }
        }
        return Math.max(0, patternEnd(offset));
    }

    private int inPattern(int offset, boolean isStart) {
        int mapped = offset - origin;
        for (int i = 0; i < starts.length && (starts[i] < offset || (isStart && ends[i] == offset)); i++) {
            mapped = replacedEnds[i] + Math.max(0, offset - ends[i]);
        }
        return mapped;
    }

    /** Whether the fragment is one operator or keyword, which can be searched for alone. */
    boolean isOneToken(FlatTree tree) {
        int token = tree.innermostAt(0, start);
        return variables.isEmpty() && tree.firstChild(token) == NONE && !tree.isNamed(token) && tree.end(token) == end;
    }

    /**
     * Whether an operator at either end of the fragment takes its operand from the context, or the fragment's start only ends
     * the context's statement. tree-sitter shows no error for a missing line break, as in Python's {@code import a b()}.
     */
    boolean leansOnContext(FlatTree tree) {
        int first = tree.innermostAt(0, start);
        int last = tree.innermostAt(0, end - 1);
        int statement = tree.firstChild(0);
        return (statement != NONE
                        && tree.start(statement) < start
                        && start < tree.end(statement)
                        && tree.end(statement) < end)
                || (isOperator(tree, first) && tree.start(tree.parent(first)) < start)
                || (isOperator(tree, last) && tree.end(tree.parent(last)) > end);
    }

    private static boolean isOperator(FlatTree tree, int node) {
        return node > 0 && !tree.isNamed(node) && tree.kindName(node).matches("[-+*/%<>=!&|^.?]+");
    }

    /** Returns the offset in the pattern of a bracket that lacks its partner, or else of the first error. */
    int faultIn(FlatTree tree) {
        Deque<Integer> open = new ArrayDeque<>();
        int firstError = end;
        for (int node = 0; node < tree.size(); node++) {
            int at = tree.start(node);
            if (at < start || at >= end) {
                continue;
            }
            if (tree.isMissing(node) || tree.kind(node) == Grammar.ERROR) {
                firstError = Math.min(firstError, at);
            } else if (!tree.isNamed(node) && tree.kindName(node).matches(".*[(\\[{]")) {
                open.addLast(at);
            } else if (List.of(")", "]", "}").contains(tree.kindName(node)) && open.pollLast() == null) {
                return patternStart(at);
            }
        }
        return patternStart(open.isEmpty() ? firstError : open.getLast());
    }

    static int skipBlanks(byte[] text, int from, int to) {
        int at = from;
        while (at < to && Character.isWhitespace(text[at])) {
            at++;
        }
        return at;
    }

    static int trimBlanks(byte[] text, int from, int to) {
        int at = to;
        while (at > from && Character.isWhitespace(text[at - 1])) {
            at--;
        }
        return at;
    }
}
