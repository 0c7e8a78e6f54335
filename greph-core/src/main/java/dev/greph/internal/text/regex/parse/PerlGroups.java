package dev.greph.internal.text.regex.parse;

import dev.greph.internal.text.regex.tree.Groups;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNode.Around;
import dev.greph.internal.text.regex.tree.RegexNodes;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything in PCRE2's syntax that starts with a parenthesis. */
final class PerlGroups {
    private static final int MAX_FIXED_LOOK_BEHIND = 65_535;
    private static final int MAX_VARIABLE_LOOK_BEHIND = 255;
    private static final int MAX_MARK_BYTES = 255;
    private static final int MAX_CALLOUT = 255;

    /** The syntax is that of PCRE2 10.47. */
    private static final int MINOR_VERSION = 47;

    private static final String UNKNOWN_VERB = "(*VERB) not recognized or malformed";

    private final PerlParser parser;
    private final List<LookBehind> lookBehinds = new ArrayList<>();
    private int openLookArounds;

    /** A look-behind's length may depend on later groups, so it is checked at the end. */
    private record LookBehind(List<RegexNode> branches, int start) {}

    PerlGroups(PerlParser parser) {
        this.parser = parser;
    }

    /** Reads from just after the parenthesis. Returns null for what matches nothing and cannot be repeated. */
    @Nullable
    RegexNode read() {
        Cursor in = parser.in;
        PerlReferences references = parser.references;
        if (in.peek() == '*' && in.peek(1) != ')' && in.peek(1) != Cursor.END) {
            in.next();
            return Character.isLowerCase(in.peek()) ? spelledOut() : verb();
        } else if (!in.take('?')) {
            return parser.modes.onlyNamedGroups ? body() : capture(references.open());
        }
        Around around = around();
        if (around != null) {
            return around;
        } else if (in.take('>')) {
            return new RegexNode.Atomic(body());
        } else if (in.take('|')) {
            return RegexNodes.alternate(branches(true));
        } else if (in.take('(')) {
            return conditional();
        } else if (in.take('[')) {
            return parser.modes.node(new PerlSetExpression(parser).read());
        } else if (in.take('C')) {
            skipCallout();
            return null;
        } else if (in.take("P<") || in.take('<')) {
            return capture(references.open(references.name('>')));
        } else if (in.take('\'')) {
            return capture(references.open(references.name('\'')));
        } else if (in.take("P=")) {
            return references.backReference(references.named(references.name(')')));
        } else if (in.take("P>") || in.take('&')) {
            return call(references.named(references.name()).get(0));
        } else if (in.take('R')) {
            return call(0);
        }
        return references.seesNumber() ? call(references.number(true)) : withFlags();
    }

    private RegexNode call(int group) {
        List<Integer> kept = parser.in.peek() == '(' ? parser.references.list() : List.of();
        parser.close();
        return new RegexNode.Call(group, kept);
    }

    private @Nullable Around around() {
        Cursor in = parser.in;
        boolean behind = in.peek() == '<';
        int sign = in.peek(behind ? 1 : 0);
        if (sign != '=' && sign != '!' && sign != '*') {
            return null;
        }
        in.at += behind ? 2 : 1;
        return around(behind, sign == '!', sign != '*');
    }

    private Around around(boolean behind, boolean negated, boolean atomic) {
        int start = parser.in.text.lastIndexOf('(', parser.in.at - 1);
        List<RegexNode> branches = lookAroundBranches();
        if (behind) {
            // Each branch is measured as it was written, so the branches of a group within it must not join them.
            branches.replaceAll(
                    branch -> branch instanceof RegexNode.Alternate ? new RegexNode.Concat(List.of(branch)) : branch);
            lookBehinds.add(new LookBehind(branches, start));
        }
        return new Around(RegexNodes.alternate(branches), behind, negated, atomic);
    }

    private List<RegexNode> lookAroundBranches() {
        openLookArounds++;
        List<RegexNode> branches = branches(false);
        openLookArounds--;
        return branches;
    }

    boolean isInLookAround() {
        return openLookArounds > 0;
    }

    void forgetLookBehinds() {
        lookBehinds.clear();
    }

    void checkLookBehinds(RegexNode root) {
        if (lookBehinds.isEmpty()) {
            return;
        }
        var groups = new Groups(root);
        for (LookBehind lookBehind : lookBehinds) {
            int longest = 0;
            boolean varies = false;
            for (RegexNode branch : lookBehind.branches) {
                if (parser.modes.unicode && holdsBytes(branch)) {
                    throw parser.in.fault(
                            "\\C is not allowed in a lookbehind assertion in UTF-8 mode", lookBehind.start);
                }
                Groups.Length length = groups.length(branch);
                longest = Math.max(longest, length.max());
                varies |= length.min() != length.max();
            }
            if (longest == RegexNode.UNBOUNDED) {
                throw parser.in.fault("length of lookbehind assertion is not limited", lookBehind.start);
            } else if (longest > MAX_FIXED_LOOK_BEHIND) {
                throw parser.in.fault("lookbehind assertion is too long", lookBehind.start);
            } else if (varies && longest > MAX_VARIABLE_LOOK_BEHIND) {
                throw parser.in.fault("branch too long in variable-length lookbehind assertion", lookBehind.start);
            }
        }
    }

    private static boolean holdsBytes(RegexNode node) {
        boolean found = node instanceof RegexNode.Bytes;
        for (RegexNode child : RegexNodes.isLookAround(node) ? List.<RegexNode>of() : node.children()) {
            found |= holdsBytes(child);
        }
        return found;
    }

    private RegexNode capture(int index) {
        return new RegexNode.Group(body(), index);
    }

    private RegexNode body() {
        return RegexNodes.alternate(branches(false));
    }

    private List<RegexNode> branches(boolean shareNumbers) {
        Modes outer = parser.modes;
        parser.modes = outer.copy();
        parser.enter(parser.in.at - 1);
        List<RegexNode> branches = parser.branches(shareNumbers);
        parser.leave();
        parser.close();
        parser.modes = outer;
        return branches;
    }

    private RegexNode conditional() {
        Cursor in = parser.in;
        int start = in.at;
        if (in.take("DEFINE)")) {
            List<RegexNode> definitions = branches(false);
            if (definitions.size() > 1) {
                throw in.fault("DEFINE subpattern contains more than one branch", start);
            }
            return new RegexNode.Repeat(definitions.get(0), 0, 0, true);
        }
        parser.enter(start);
        RegexNode test = in.peek() == '?' || in.peek() == '*' ? assertionTest() : plainTest();
        parser.leave();
        List<RegexNode> branches = branches(false);
        if (branches.size() > 2) {
            throw in.fault("conditional subpattern contains more than two branches", start);
        }
        return new RegexNode.Conditional(
                test, branches.get(0), branches.size() == 2 ? branches.get(1) : RegexNodes.EMPTY);
    }

    private RegexNode assertionTest() {
        Cursor in = parser.in;
        int start = in.at;
        boolean opened = true;
        if (in.take("?C")) {
            skipCallout();
            parser.skipIgnored();
            opened = in.take('(');
        } else if (in.sees("?#")) {
            in.at--;
            parser.skipIgnored();
            opened = in.take('(');
        }
        RegexNode test = !opened ? null : in.take('?') ? around() : in.take('*') ? spelledOut() : null;
        if (!(test instanceof Around around) || !around.atomic()) {
            throw in.fault("atomic assertion expected after (?( or (?(?C)", start);
        }
        return around;
    }

    private RegexNode plainTest() {
        Cursor in = parser.in;
        PerlReferences references = parser.references;
        RegexNode test;
        if (references.seesNumber() || in.peek() == '<' || in.peek() == '\'') {
            test = new RegexNode.Captured(references.numberOrQuotedName());
        } else if (in.take("VERSION>=") || in.take("VERSION=")) {
            test = new Around(RegexNodes.EMPTY, false, !isVersion(in.peek(-2) == '>'));
        } else if (in.take("R&")) {
            test = new RegexNode.Called(references.named(references.name()));
        } else {
            String name = references.name();
            if (references.isName(name) || !name.matches("R[0-9]{0,9}")) {
                test = new RegexNode.Captured(references.named(name));
            } else {
                int number = Integer.parseInt("0" + name.substring(1));
                test = new RegexNode.Called(number == 0 ? List.of() : List.of(references.group(number)));
            }
        }
        parser.close();
        return test;
    }

    private boolean isVersion(boolean orLater) {
        Cursor in = parser.in;
        long major = in.decimal();
        long minor = in.take('.') ? in.decimal() : 0;
        if (major < 0 || minor < 0) {
            throw in.faultHere("syntax error or number too big in (?(VERSION condition");
        }
        long order = major == 10 ? MINOR_VERSION - minor : 10 - major;
        return orLater ? order >= 0 : order == 0;
    }

    /** Skips a callout, which does nothing, since the real tools install no callout function. */
    private void skipCallout() {
        Cursor in = parser.in;
        int delimiter = "`'\"^%#${".indexOf(in.peek());
        if (delimiter >= 0) {
            in.next();
            String closer = "`'\"^%#$}".substring(delimiter, delimiter + 1);
            do {
                in.upTo(closer, "missing terminating delimiter for callout with string argument");
            } while (in.take(closer));
        } else if (in.decimal() > MAX_CALLOUT) {
            throw in.faultHere("number after (?C is greater than 255");
        }
        if (!in.take(')')) {
            throw in.faultHere("closing parenthesis for (?C expected");
        }
    }

    private @Nullable RegexNode withFlags() {
        Modes outer = parser.modes;
        parser.modes = PerlFlags.read(parser.in, outer);
        if (parser.in.next() == ')') {
            return null;
        }
        RegexNode body = body();
        parser.modes = outer;
        return body;
    }

    /** Reads a group whose kind is a word, from just after the star. */
    private RegexNode spelledOut() {
        String unknown = "(*alpha_assertion) not recognized";
        int start = parser.in.at;
        return switch (parser.in.upTo(":", unknown)) {
            case "atomic" -> new RegexNode.Atomic(body());
            case "pla", "positive_lookahead" -> around(false, false, true);
            case "nla", "negative_lookahead" -> around(false, true, true);
            case "plb", "positive_lookbehind" -> around(true, false, true);
            case "nlb", "negative_lookbehind" -> around(true, true, true);
            case "napla", "non_atomic_positive_lookahead" -> around(false, false, false);
            case "naplb", "non_atomic_positive_lookbehind" -> around(true, false, false);
            case "sr", "script_run" -> new RegexNode.ScriptRun(body());
            case "asr", "atomic_script_run" -> new RegexNode.ScriptRun(new RegexNode.Atomic(body()));
            case "scs", "scan_substring" -> {
                List<Integer> groups = parser.references.list();
                yield new RegexNode.CaptureScan(RegexNodes.alternate(lookAroundBranches()), groups);
            }
            default -> throw parser.in.fault(unknown, start);
        };
    }

    /** Reads a verb from just after the star. The real tools report no names, so only those of marks matter. */
    private RegexNode verb() {
        Cursor in = parser.in;
        int start = in.at;
        String[] parts = in.upTo(")", UNKNOWN_VERB).split(":", 2);
        String name = parts.length > 1 ? parts[1] : "";
        if (PerlParser.encoded(name).length > MAX_MARK_BYTES) {
            throw in.fault("name is too long in (*MARK), (*PRUNE), (*SKIP), or (*THEN)", start);
        }
        return switch (parts[0]) {
            case "F", "FAIL" -> RegexNodes.NEVER;
            case "ACCEPT", "COMMIT", "PRUNE", "THEN" -> RegexNode.Verb.valueOf(parts[0]);
            case "SKIP" -> name.isEmpty() ? RegexNode.Verb.SKIP : new RegexNode.Mark(name, true);
            case "", "MARK" -> {
                if (name.isEmpty()) {
                    throw in.fault("(*MARK) must have an argument", start);
                }
                yield new RegexNode.Mark(name, false);
            }
            default -> throw new SyntaxFault(UNKNOWN_VERB, start + parts[0].length(), in.at);
        };
    }
}
