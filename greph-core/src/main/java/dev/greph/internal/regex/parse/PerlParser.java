package dev.greph.internal.regex.parse;

import dev.greph.internal.regex.tree.Family;
import dev.greph.internal.regex.tree.Look;
import dev.greph.internal.regex.tree.Node;
import dev.greph.internal.regex.tree.Nodes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** PCRE2's syntax: sequences, repetition and references here; groups, escapes and classes in their own files. */
public final class PerlParser extends Parser {
    private static final int MAX_COUNT = 65_535;
    private static final String NO_SUCH_GROUP = "reference to non-existent subpattern";

    private final PerlEscapes escapes = new PerlEscapes(this);
    private final PerlGroups groups = new PerlGroups(this);

    /** Whether the parser is between {@code \Q} and {@code \E}. */
    boolean quoting;

    int earlierGroups;
    private boolean firstPass;
    private boolean refersAhead;
    private int totalGroups;

    private record Bounds(int min, int max) {}

    public PerlParser(Modes modes) {
        super(modes, Family.PERL);
    }

    @Override
    Node whole() {
        earlierGroups = groupCount;
        Modes initial = modes.copy();
        refersAhead = false;
        Node root = pass(true);
        if (refersAhead) {
            totalGroups = groupCount;
            groupCount = earlierGroups;
            modes = initial;
            in.at = 0;
            root = pass(false);
        }
        return root;
    }

    private Node pass(boolean first) {
        firstPass = first;
        quoting = false;
        Node root = Nodes.alternate(branches(false));
        if (!in.atEnd()) {
            throw in.faultHere("unmatched closing parenthesis");
        }
        return root;
    }

    /** Checks a reference to a group by its number. One to a later group is checked in a second pass. */
    int group(long index) {
        if (index <= earlierGroups || index > (firstPass ? MAX_COUNT : totalGroups)) {
            throw in.faultHere(NO_SUCH_GROUP);
        }
        refersAhead |= index > groupCount;
        return (int) index;
    }

    /** Resolves a name, a number, or a signed number that counts from here. */
    int group(String reference) {
        if (reference.matches("[-+]?[0-9]{1,9}")) {
            int number = Integer.parseInt(reference);
            char sign = reference.charAt(0);
            return group(number + (sign == '-' ? groupCount + 1L : sign == '+' ? groupCount : earlierGroups));
        }
        return group(groupNames.getOrDefault(reference, firstPass ? MAX_COUNT : 0));
    }

    Node call(String reference) {
        return new Node.Call(reference.equals("R") || reference.equals("0") ? 0 : group(reference));
    }

    void nameGroup(String name, int index) {
        if (!name.matches("[\\p{L}_][\\p{L}\\p{Nd}_]*")) {
            throw in.faultHere(
                    name.matches("[0-9].*")
                            ? "subpattern name must start with a non-digit"
                            : "subpattern name expected");
        }
        Integer earlier = groupNames.putIfAbsent(name, index);
        if (earlier != null && earlier != index) {
            throw in.faultHere("two named subpatterns have the same name (PCRE2_DUPNAMES not set)");
        }
    }

    /** Reads alternatives, in each of which the group numbers may start afresh. */
    List<Node> branches(boolean shareNumbers) {
        List<Node> branches = new ArrayList<>();
        int before = groupCount;
        int highest = groupCount;
        do {
            groupCount = shareNumbers ? before : groupCount;
            branches.add(sequence());
            highest = Math.max(highest, groupCount);
        } while (in.take('|'));
        groupCount = highest;
        return branches;
    }

    private Node sequence() {
        List<Node> items = new ArrayList<>();
        boolean repeatable = false;
        for (skipIgnored(); !in.atEnd() && (quoting || (in.peek() != '|' && in.peek() != ')')); skipIgnored()) {
            int start = in.at;
            Bounds bounds = quoting ? null : bounds();
            if (bounds == null) {
                boolean grouped = in.peek() == '(';
                Node atom = quoting ? literal(in.next()) : atom();
                repeatable = atom != null && (grouped || !(atom instanceof Node.Assertion || atom == Node.Verb.KEEP));
                items.add(atom == null ? Nodes.EMPTY : atom);
            } else if (repeatable) {
                items.add(repetition(items.remove(items.size() - 1), bounds, start));
                repeatable = false;
            } else {
                throw in.fault("quantifier does not follow a repeatable item", start);
            }
        }
        return Nodes.concat(items);
    }

    private void skipIgnored() {
        while (true) {
            int c = in.peek();
            if (takeQuoteMark()) {
                continue;
            }
            if (quoting) {
                return;
            } else if (in.take("(?#")) {
                in.upTo(")", "missing ) after (?# comment");
            } else if (modes.verbose && c == '#') {
                int end = in.text.indexOf('\n', in.at);
                in.at = end < 0 ? in.text.length() : end;
            } else if (modes.verbose && (c == ' ' || (c >= '\t' && c <= '\r'))) {
                in.next();
            } else {
                return;
            }
        }
    }

    boolean takeQuoteMark() {
        if (in.take("\\E")) {
            quoting = false;
            return true;
        } else if (!quoting && in.take("\\Q")) {
            quoting = true;
            return true;
        }
        return false;
    }

    private @Nullable Bounds bounds() {
        int start = in.at;
        int operator = in.next();
        if (operator == '*' || operator == '+' || operator == '?') {
            return new Bounds(operator == '+' ? 1 : 0, operator == '?' ? 1 : Node.UNBOUNDED);
        }
        if (operator == '{') {
            long min = spacedNumber();
            long max = in.take(',') ? spacedNumber() : min;
            if (Math.max(min, max) >= 0 && in.take('}')) {
                if (Math.max(min, max) > MAX_COUNT) {
                    throw in.fault("number too big in {} quantifier", start);
                } else if (max >= 0 && max < min) {
                    throw in.fault("numbers out of order in {} quantifier", start);
                }
                return new Bounds((int) Math.max(min, 0), max < 0 ? Node.UNBOUNDED : (int) max);
            }
        }
        in.at = start;
        return null;
    }

    private long spacedNumber() {
        skipBlanks();
        long number = in.decimal();
        skipBlanks();
        return number;
    }

    void skipBlanks() {
        while (in.peek() == ' ' || in.peek() == '\t') {
            in.next();
        }
    }

    private Node repetition(Node body, Bounds bounds, int start) {
        if (in.take('+')) {
            return new Node.Atomic(repeated(body, bounds.min, bounds.max, true, start));
        }
        return repeated(body, bounds.min, bounds.max, in.take('?') == modes.swapsGreed, start);
    }

    private @Nullable Node atom() {
        int c = in.next();
        return switch (c) {
            case '(' -> groups.read();
            case '[' -> new PerlClass(this, escapes).read();
            case '\\' -> escapes.atom();
            case '.' -> modes.dot();
            case '^' -> modes.start();
            case '$' -> modes.multiLine || modes.strictEnd ? modes.end() : endOrFinalLineFeed();
            default -> literal(c);
        };
    }

    Node endOrFinalLineFeed() {
        Node lineFeed = new Node.Repeat(literal('\n'), 0, 1, true);
        return new Node.Around(Nodes.concat(lineFeed, Nodes.look(Look.TEXT_END)), false, false);
    }
}
