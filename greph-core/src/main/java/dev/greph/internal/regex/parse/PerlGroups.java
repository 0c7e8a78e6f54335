package dev.greph.internal.regex.parse;

import dev.greph.internal.regex.tree.Node;
import dev.greph.internal.regex.tree.Node.Around;
import dev.greph.internal.regex.tree.Nodes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything in PCRE2's syntax that starts with a parenthesis. */
final class PerlGroups {
    private static final String UNCLOSED = "missing closing parenthesis";
    private static final String UNCLOSED_NAME = "syntax error in subpattern name (missing terminator?)";

    private final PerlParser parser;

    PerlGroups(PerlParser parser) {
        this.parser = parser;
    }

    /** Reads from just after the parenthesis. Returns null for what only sets flags. */
    @Nullable
    Node read() {
        Cursor in = parser.in;
        if (in.peek() == '*' && Character.isLetter(in.peek(1))) {
            return verb();
        } else if (!in.take('?')) {
            return parser.modes.onlyNamedGroups ? body() : capture("");
        }
        Around around = around();
        if (around != null) {
            return around;
        } else if (in.take('>')) {
            return new Node.Atomic(body());
        } else if (in.take('|')) {
            return Nodes.alternate(branches(true));
        } else if (in.take('(')) {
            return conditional();
        } else if (in.take("P<") || in.take('<')) {
            return capture(in.upTo(">", UNCLOSED_NAME));
        } else if (in.take('\'')) {
            return capture(in.upTo("'", UNCLOSED_NAME));
        } else if (in.take("P=")) {
            return new Node.BackReference(parser.group(in.upTo(")", UNCLOSED_NAME)), parser.modes.ignoreCase);
        }
        boolean numbered = Character.isDigit(in.peek(in.peek() == '+' || in.peek() == '-' ? 1 : 0));
        if (numbered || in.sees("R)") || in.take("P>") || in.take('&')) {
            return parser.call(in.upTo(")", UNCLOSED));
        }
        return withFlags();
    }

    private @Nullable Around around() {
        Cursor in = parser.in;
        boolean behind = in.sees("<=") || in.sees("<!");
        in.at += behind ? 1 : 0;
        boolean negated = in.take('!');
        return negated || in.take('=') ? around(behind, negated) : null;
    }

    private Around around(boolean behind, boolean negated) {
        int start = parser.in.at;
        Node body = body();
        if (behind && hasUnboundedLoop(body)) {
            throw parser.in.fault("length of lookbehind assertion is not limited", start - "(?<=".length());
        }
        return new Around(body, behind, negated);
    }

    private static boolean hasUnboundedLoop(Node node) {
        if (node instanceof Node.Repeat repeat && repeat.max() == Node.UNBOUNDED) {
            return true;
        }
        return !(node instanceof Around) && node.children().stream().anyMatch(PerlGroups::hasUnboundedLoop);
    }

    private Node capture(String name) {
        int index = ++parser.groupCount;
        if (!name.isEmpty() || parser.in.peek(-1) != '(') {
            parser.nameGroup(name, index);
        }
        return new Node.Group(body(), index);
    }

    private Node body() {
        return Nodes.alternate(branches(false));
    }

    private List<Node> branches(boolean shareNumbers) {
        Modes outer = parser.modes;
        parser.modes = outer.copy();
        parser.enter(parser.in.at - 1);
        List<Node> branches = parser.branches(shareNumbers);
        parser.leave();
        if (!parser.in.take(')')) {
            throw parser.in.faultHere(UNCLOSED);
        }
        parser.modes = outer;
        return branches;
    }

    private Node conditional() {
        Cursor in = parser.in;
        if (in.take("DEFINE)")) {
            return new Node.Repeat(body(), 0, 0, true);
        }
        Around test = in.take('?') ? around() : null;
        int index = test == null ? parser.group(in.upTo(")", UNCLOSED).replaceAll("^[<']|[>']$", "")) : 0;
        List<Node> branches = branches(false);
        if (branches.size() > 2) {
            throw in.faultHere("conditional subpattern contains more than two branches");
        }
        Node no = branches.size() == 2 ? branches.get(1) : Nodes.EMPTY;
        if (test == null) {
            return new Node.Conditional(index, branches.get(0), no);
        }
        Node opposite = new Around(test.body(), test.behind(), !test.negated());
        return Nodes.alternate(List.of(Nodes.concat(test, branches.get(0)), Nodes.concat(opposite, no)));
    }

    private @Nullable Node withFlags() {
        Cursor in = parser.in;
        Modes outer = parser.modes;
        Modes modes = outer.copy();
        if (in.take('^')) {
            modes.ignoreCase = false;
            modes.multiLine = false;
            modes.dotAll = false;
            modes.verbose = false;
            modes.onlyNamedGroups = false;
        }
        boolean on = true;
        while (in.peek() != ':' && in.peek() != ')') {
            switch (in.next()) {
                case 'i' -> modes.ignoreCase = on;
                case 'm' -> modes.multiLine = on;
                case 's' -> modes.dotAll = on;
                case 'n' -> modes.onlyNamedGroups = on;
                case 'U' -> modes.swapsGreed = on;
                case 'x' -> {
                    modes.verbose = on;
                    modes.verboseClasses = in.take('x') && on;
                }
                case '-' -> {
                    on = false;
                    modes.asciiDigits &= !in.take("aD");
                }
                case Cursor.END -> throw in.faultHere(UNCLOSED);
                default -> {
                    if (in.peek(-1) != 'a' || !in.take('D')) {
                        throw in.fault("unrecognized character after (? or (?-", in.at - 1);
                    }
                    modes.asciiDigits = on;
                }
            }
        }
        parser.modes = modes;
        if (in.next() == ')') {
            return null;
        }
        Node body = body();
        parser.modes = outer;
        return body;
    }

    private @Nullable Node verb() {
        Cursor in = parser.in;
        int start = in.at - 1;
        if (in.take("*SKIP)(*FAIL)") || in.take("*SKIP)(*F)") || in.take("*SKIP)(?!)")) {
            return Node.Verb.SKIP_AND_FAIL;
        }
        int end = in.at + 1;
        while (end < in.text.length() && in.text.charAt(end) != ')' && in.text.charAt(end) != ':') {
            end++;
        }
        String name = in.text.substring(in.at + 1, end);
        in.at = Math.min(end + 1, in.text.length());
        return switch (name) {
            case "F", "FAIL" -> Nodes.NEVER;
            case "atomic" -> new Node.Atomic(body());
            case "pla", "positive_lookahead" -> around(false, false);
            case "nla", "negative_lookahead" -> around(false, true);
            case "plb", "positive_lookbehind" -> around(true, false);
            case "nlb", "negative_lookbehind" -> around(true, true);
            case "NO_JIT", "NO_START_OPT", "NO_AUTO_POSSESS", "LF" -> null;
            default -> {
                if (!parser.modes.unicode || !List.of("UTF", "UTF8", "UCP").contains(name)) {
                    throw in.fault("(*" + name + ") is not supported", start);
                }
                yield null;
            }
        };
    }
}
