package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.Casing;
import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.NamedSets;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import dev.greph.internal.text.regex.tree.ToolFamily;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** POSIX basic and extended syntax, with the operators and leniencies of GNU grep. */
public final class PosixParser extends Parser {
    private static final int MAX_COUNT = 32_767;
    private static final String BAD_COUNT = "Invalid content of \\{\\}";
    private static final String UNCLOSED = "Unmatched ( or \\(";

    private final boolean extended;
    /** What stands before an operator that basic syntax escapes. */
    private final String escape;

    /** The groups that a back-reference here may name, numbered within this pattern. */
    private BitSet closedGroups = new BitSet();

    private int earlierGroups;
    private int openGroups;

    private record Bounds(int min, int max) {}

    public PosixParser(Modes modes, boolean extended) {
        super(modes, ToolFamily.GNU);
        this.extended = extended;
        escape = extended ? "" : "\\";
    }

    @Override
    RegexNode whole() {
        earlierGroups = groupCount;
        closedGroups = new BitSet();
        return alternation();
    }

    private RegexNode alternation() {
        BitSet before = closedGroups;
        var after = new BitSet();
        List<RegexNode> branches = new ArrayList<>();
        do {
            closedGroups = (BitSet) before.clone();
            branches.add(sequence());
            after.or(closedGroups);
        } while (in.take(escape + "|"));
        closedGroups = after;
        return RegexNodes.alternate(branches);
    }

    private boolean seesOperator(char operator) {
        return extended ? in.peek() == operator : in.peek() == '\\' && in.peek(1) == operator;
    }

    private RegexNode sequence() {
        List<RegexNode> items = new ArrayList<>();
        boolean onlyAssertions = true;
        while (!in.atEnd() && !seesOperator('|') && !(openGroups > 0 && seesOperator(')'))) {
            int start = in.at;
            Bounds bounds = onlyAssertions && !extended ? null : bounds(onlyAssertions);
            if (bounds == null) {
                RegexNode atom = atom(items.isEmpty());
                onlyAssertions &= atom instanceof RegexNode.Assertion;
                items.add(atom);
                continue;
            }
            if (onlyAssertions) {
                char operator = in.text.charAt(start);
                warnings.add((operator == '{' ? "{...}" : operator) + " at start of expression");
                if (openGroups > 0 && operator != '{' && in.peek() == ')') {
                    throw in.faultHere(UNCLOSED);
                }
                onlyAssertions = operator != '{';
            }
            RegexNode body = items.isEmpty() ? RegexNodes.EMPTY : items.remove(items.size() - 1);
            items.add(repeated(body, bounds.min, bounds.max, true, start));
        }
        return RegexNodes.concat(items);
    }

    /** Reads a repetition operator, if there is one. */
    private @Nullable Bounds bounds(boolean leading) {
        if (in.take('*')) {
            return new Bounds(0, RegexNode.UNBOUNDED);
        } else if (!seesOperator('+') && !seesOperator('?') && !seesOperator('{')) {
            return null;
        }
        int start = in.at;
        in.at += escape.length();
        int operator = in.next();
        if (operator != '{') {
            return operator == '+' ? new Bounds(1, RegexNode.UNBOUNDED) : new Bounds(0, 1);
        }
        long min = in.decimal();
        boolean comma = in.take(',');
        long max = comma ? in.decimal() : min;
        boolean closed = in.take(escape + "}");
        boolean wellFormed = closed && (comma || min >= 0) && (max < 0 || min <= max);
        if (!wellFormed && extended && (leading || (!closed && in.peek() != ','))) {
            in.at = start;
            return null;
        } else if (!wellFormed) {
            throw in.fault(extended || in.text.indexOf("\\}", start) >= 0 ? BAD_COUNT : "Unmatched \\{", start);
        } else if (Math.max(min, max) > MAX_COUNT) {
            throw in.fault("Regular expression too big", start);
        }
        return new Bounds((int) Math.max(min, 0), max < 0 ? RegexNode.UNBOUNDED : (int) max);
    }

    private RegexNode atom(boolean first) {
        if (seesOperator('(')) {
            return group();
        }
        int c = in.next();
        return switch (c) {
            case '\\' -> escaped();
            case '[' -> modes.node(new PosixBracket(this).read());
            case '.' -> modes.node(modes.universe());
            case '^' -> extended || first ? modes.start() : literal(c);
            case '$' -> extended || in.atEnd() || seesOperator('|') || seesOperator(')') ? modes.end() : literal(c);
            default -> literal(c);
        };
    }

    private RegexNode group() {
        int start = in.at;
        in.take(escape + "(");
        int index = ++groupCount;
        enter(start);
        openGroups++;
        RegexNode body = alternation();
        openGroups--;
        leave();
        if (!in.take(escape + ")")) {
            throw new SyntaxFault(UNCLOSED, start, start + 1);
        }
        closedGroups.set(index - earlierGroups);
        return new RegexNode.Group(body, index);
    }

    private RegexNode escaped() {
        int start = in.at - 1;
        int c = in.next();
        if (c >= '1' && c <= '9') {
            if (!closedGroups.get(c - '0')) {
                throw in.fault("Invalid back reference", start);
            }
            return new RegexNode.BackReference(
                    List.of(earlierGroups + c - '0'), modes.ignoreCase ? new Casing(family(), false, false) : null);
        } else if (c == ')' && !extended) {
            throw in.fault("Unmatched ) or \\)", start);
        }
        return switch (c) {
            case Cursor.END -> throw in.fault("Trailing backslash", start);
            case 'w', 's' -> modes.node(NamedSets.shorthand(family(), c));
            case 'W', 'S' -> modes.node(modes.universe().minus(NamedSets.shorthand(family(), c)));
            case 'b' -> new RegexNode.Assertion(Look.BOUNDARY, family());
            case 'B' -> new RegexNode.Assertion(Look.NOT_BOUNDARY, family());
            case '<' -> new RegexNode.Assertion(Look.WORD_START, family());
            case '>' -> new RegexNode.Assertion(Look.WORD_END, family());
            case '`' -> RegexNodes.look(Look.TEXT_START);
            case '\'' -> RegexNodes.look(Look.TEXT_END);
            default -> quoted(c);
        };
    }

    private RegexNode quoted(int c) {
        if ((extended ? "\\.*[]^$}{()|+?" : "\\.*[]^$}").indexOf(c) < 0) {
            CharSet printable = NamedSets.of(family(), "print");
            String shown = printable == null || !printable.contains(c)
                    ? "unprintable character"
                    : NamedSets.shorthand(family(), 's').contains(c) ? "white space" : Character.toString(c);
            warnings.add("stray \\ before " + shown);
        }
        return literal(c);
    }
}
