package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import dev.greph.internal.text.regex.tree.ToolFamily;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The syntax of Rust's regex crate, which is ripgrep's. */
public final class RustParser extends Parser {
    private static final String MISSING_OPERAND = "repetition operator missing expression";
    private static final String FLAGS = "imsUuxR";

    private final RustEscapes escapes = new RustEscapes(this);
    private final RustClasses classes = new RustClasses(this, escapes);

    public RustParser(Modes modes) {
        super(modes, ToolFamily.RUST);
    }

    @Override
    RegexNode whole() {
        RegexNode root = alternation();
        if (!in.atEnd()) {
            throw in.faultHere("unopened group");
        }
        return root;
    }

    /** Passes over blanks and comments in verbose mode. */
    void skipSpace() {
        while (modes.verbose && (isSpace(in.peek()) || in.peek() == '#')) {
            if (in.next() == '#') {
                int end = in.text.indexOf('\n', in.at);
                in.at = end < 0 ? in.text.length() : end;
            }
        }
    }

    private static boolean isSpace(int c) {
        return (c >= '\t' && c <= '\r') || c == 0x85 || Character.isSpaceChar(c);
    }

    private RegexNode alternation() {
        List<RegexNode> branches = new ArrayList<>();
        do {
            branches.add(sequence());
        } while (in.take('|'));
        return RegexNodes.alternate(branches);
    }

    private RegexNode sequence() {
        List<RegexNode> items = new ArrayList<>();
        boolean repeatable = false;
        for (skipSpace(); !in.atEnd() && in.peek() != '|' && in.peek() != ')'; skipSpace()) {
            int c = in.peek();
            if (c == '*' || c == '+' || c == '?' || c == '{') {
                if (!repeatable) {
                    throw in.faultHere(MISSING_OPERAND);
                }
                items.add(repetition(items.remove(items.size() - 1)));
            } else {
                RegexNode atom = atom();
                repeatable = atom != null;
                items.add(atom == null ? RegexNodes.EMPTY : atom);
            }
        }
        return RegexNodes.concat(items);
    }

    /** Returns null for a group that only sets flags. */
    private @Nullable RegexNode atom() {
        int c = in.next();
        return switch (c) {
            case '(' -> group(in.at - 1);
            case '[' -> modes.node(classes.bracketed());
            case '\\' -> escapes.atom();
            case '.' -> modes.dot();
            case '^' -> modes.start();
            case '$' -> modes.end();
            default -> literal(c);
        };
    }

    private RegexNode repetition(RegexNode body) {
        int start = in.at;
        int operator = in.next();
        int min = operator == '+' ? 1 : 0;
        int max = operator == '?' ? 1 : RegexNode.UNBOUNDED;
        if (operator == '{') {
            min = count(start);
            max = min;
            if (in.take(',')) {
                skipSpace();
                max = in.peek() == '}' ? RegexNode.UNBOUNDED : count(start);
            }
            if (!in.take('}')) {
                throw in.fault("unclosed counted repetition", start);
            }
            skipSpace();
        }
        boolean lazy = in.take('?');
        if (min > max) {
            throw in.fault("invalid repetition count range, the start must be <= the end", start);
        }
        return repeated(body, min, max, lazy == modes.swapsGreed, start);
    }

    private int count(int braceAt) {
        skipBlanks();
        if (in.atEnd()) {
            throw in.fault("unclosed counted repetition", braceAt);
        }
        int start = in.at;
        long count = in.decimal();
        if (count < 0) {
            throw in.faultHere("repetition quantifier expects a valid decimal");
        }
        if (count >> Integer.SIZE != 0) {
            throw in.fault("decimal literal invalid", start);
        }
        skipBlanks();
        return (int) Math.min(count, RegexNode.UNBOUNDED - 1);
    }

    private void skipBlanks() {
        while (isSpace(in.peek())) {
            in.next();
        }
        skipSpace();
    }

    private @Nullable RegexNode group(int start) {
        skipSpace();
        if (in.take("?=") || in.take("?!") || in.take("?<=") || in.take("?<!")) {
            throw in.needsBacktracking("look-around, including look-ahead and look-behind, is not supported", start);
        }
        Modes outer = modes;
        modes = modes.copy();
        int index = 0;
        if (in.take("?P<") || in.take("?<")) {
            index = ++groupCount;
            name(index);
        } else if (!in.take('?')) {
            index = ++groupCount;
        } else if (in.peek() == ')') {
            throw in.fault(MISSING_OPERAND, in.at - 1);
        } else if (!in.atEnd() && flags() == ')') {
            return null;
        }
        enter(start);
        RegexNode body = alternation();
        leave();
        if (!in.take(')')) {
            throw new SyntaxFault("unclosed group", start, start + 1);
        }
        modes = outer;
        return index == 0 ? body : new RegexNode.Group(body, index);
    }

    private void name(int index) {
        int start = in.at;
        for (int c = in.peek(); c != '>'; c = in.peek()) {
            if (in.atEnd()) {
                throw in.faultHere("unclosed capture group name");
            }
            boolean allowedLater = Character.isDigit(c) || c == '.' || c == '[' || c == ']';
            if (c != '_' && !Character.isAlphabetic(c) && !(allowedLater && in.at > start)) {
                throw in.faultHere("invalid capture group character");
            }
            in.next();
        }
        if (in.at == start) {
            throw in.faultHere("empty capture group name");
        }
        if (groupNames.put(in.text.substring(start, in.at), index) != null) {
            throw in.fault("duplicate capture group name", start);
        }
        in.next();
    }

    /** Applies flags, and returns the colon or parenthesis that ends them. */
    private int flags() {
        int start = in.at;
        boolean on = true;
        for (int c = in.peek(); c != ':' && c != ')'; c = in.peek()) {
            if (in.atEnd()) {
                throw in.faultHere("expected flag but got end of regex");
            } else if (c != '-' && FLAGS.indexOf(c) < 0) {
                throw in.faultHere("unrecognized flag");
            } else if (in.text.indexOf(c, start) < in.at) {
                throw in.faultHere(c == '-' ? "flag negation operator repeated" : "duplicate flag");
            }
            switch (in.next()) {
                case 'i' -> modes.ignoreCase = on;
                case 'm' -> modes.multiLine = on;
                case 's' -> modes.dotAll = on;
                case 'U' -> modes.swapsGreed = on;
                case 'u' -> modes.unicode = on;
                case 'x' -> modes.verbose = on;
                case 'R' -> modes.crlf = on;
                default -> on = false;
            }
        }
        if (in.peek(-1) == '-') {
            throw in.fault("dangling flag negation operator", in.at - 1);
        }
        return in.next();
    }
}
