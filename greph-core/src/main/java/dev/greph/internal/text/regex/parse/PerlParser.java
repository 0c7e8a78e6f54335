package dev.greph.internal.text.regex.parse;

import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.text.regex.tree.Casing;
import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import dev.greph.internal.text.regex.tree.SearchRules;
import dev.greph.internal.text.regex.tree.ToolFamily;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** PCRE2's syntax: sequences, repetition and single characters here; all else in the other {@code Perl} classes. */
public final class PerlParser extends Parser {
    private static final int MAX_COUNT = 65_535;
    private static final String PATTERN_SPACE = " \t\n\13\f\r\u0085\u200e\u200f\u2028\u2029";

    final PerlOptions options;
    PerlReferences references;

    /** Whether the parser is between {@code \Q} and {@code \E}. */
    boolean quoting;

    private final PerlEscapes escapes = new PerlEscapes(this);
    private final PerlGroups groups = new PerlGroups(this);
    private final boolean spansLines;
    private boolean namesCrOrLf;

    private record Bounds(int min, int max) {}

    /**
     * Creates a parser.
     *
     * @param spansLines whether the text that is searched holds its line ends
     */
    public PerlParser(Modes modes, boolean spansLines) {
        super(modes, ToolFamily.PERL);
        this.spansLines = spansLines;
        options = new PerlOptions(modes);
        references = new PerlReferences(this);
    }

    @Override
    RegexNode whole() {
        options.read(in);
        int start = in.at;
        if (options.utf8 && !modes.unicode) {
            // This undoes Parser.bytewise. Bytes that are not UTF-8 stay escaped, and are refused below.
            in = new Cursor(OsStrings.decode(OsStrings.encode(in.text)));
            modes.unicode = true;
        }
        if (modes.unicode && !StandardCharsets.UTF_8.newEncoder().canEncode(in.text)) {
            throw in.faultHere("UTF-8 error: the pattern holds an illegal byte");
        }
        modes.restrictsCase = options.restrictsCase;
        references = new PerlReferences(this);
        Modes initial = modes.copy();
        RegexNode root = pass(start);
        if (references.startSecondPass()) {
            modes = initial;
            root = pass(start);
        }
        groups.checkLookBehinds(root);
        return root;
    }

    static byte[] encoded(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private RegexNode pass(int start) {
        in.at = start;
        quoting = false;
        groups.forgetLookBehinds();
        RegexNode root = RegexNodes.alternate(branches(false));
        if (!in.atEnd()) {
            throw in.faultHere("unmatched closing parenthesis");
        }
        return root;
    }

    @Override
    public SearchRules rules() {
        return options.rules(namesCrOrLf);
    }

    /** Returns the family of tools whose character classes apply, given whether a flag restricts the class to ASCII. */
    ToolFamily classes(boolean ascii) {
        return options.unicodeClasses && !ascii ? ToolFamily.PERL : ToolFamily.ASCII;
    }

    Casing casing() {
        ToolFamily family = options.unicodeClasses || options.utf8 ? ToolFamily.PERL : ToolFamily.ASCII;
        return new Casing(family, modes.restrictsCase, options.turkish);
    }

    /** Returns the characters that match those which the pattern spells out. */
    CharSet spelled(CharSet set) {
        return (modes.ignoreCase ? casing().fold(set) : set).intersect(modes.universe());
    }

    void noteCharacter(int c) {
        namesCrOrLf |= c == '\r' || c == '\n';
    }

    /** Returns the node for a character or, outside UTF-8, a byte. */
    RegexNode character(int c) {
        noteCharacter(c);
        return modes.node(spelled(CharSet.of(byteValue(c))));
    }

    RegexNode wordAssertion(Look look) {
        return new RegexNode.Assertion(look, classes(modes.asciiWords));
    }

    void close() {
        if (!in.take(')')) {
            throw in.faultHere("missing closing parenthesis");
        }
    }

    boolean isInLookAround() {
        return groups.isInLookAround();
    }

    /** Reads alternatives, in each of which the group numbers may start afresh. */
    List<RegexNode> branches(boolean shareNumbers) {
        List<RegexNode> branches = new ArrayList<>();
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

    private RegexNode sequence() {
        List<RegexNode> items = new ArrayList<>();
        boolean repeatable = false;
        for (skipIgnored(); !in.atEnd() && (quoting || (in.peek() != '|' && in.peek() != ')')); skipIgnored()) {
            int start = in.at;
            Bounds bounds = quoting ? null : bounds();
            if (bounds == null) {
                repeatable = quoting || !seesUnrepeatable();
                RegexNode atom = quoting ? character(in.next()) : atom();
                repeatable &= atom != null;
                items.add(atom == null ? RegexNodes.EMPTY : atom);
            } else if (repeatable) {
                items.add(repetition(items.remove(items.size() - 1), bounds, start));
                repeatable = false;
            } else {
                throw in.fault("quantifier does not follow a repeatable item", start);
            }
        }
        return RegexNodes.concat(items);
    }

    /** Whether a simple assertion comes next, or a verb other than {@code (*ACCEPT)}. */
    private boolean seesUnrepeatable() {
        return switch (in.peek()) {
            case '^', '$' -> true;
            case '\\' -> "AzZbBGK".indexOf(in.peek(1)) >= 0;
            case '(' -> in.peek(1) == '*' && !Character.isLowerCase(in.peek(2)) && !in.sees("(*ACCEPT");
            default -> false;
        };
    }

    void skipIgnored() {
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
                skipComment();
            } else if (modes.verbose && PATTERN_SPACE.indexOf(byteValue(c)) >= 0) {
                in.next();
            } else {
                return;
            }
        }
    }

    private void skipComment() {
        boolean ended = false;
        while (!ended && !in.atEnd()) {
            ended = (options.newline.hasPair && in.take("\r\n"))
                    || options.newline.singles.contains(byteValue(in.next()));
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

    boolean seesQuantifier() {
        int start = in.at;
        boolean found = bounds() != null;
        in.at = start;
        return found;
    }

    private @Nullable Bounds bounds() {
        int start = in.at;
        int operator = in.next();
        if (operator == '*' || operator == '+' || operator == '?') {
            return new Bounds(operator == '+' ? 1 : 0, operator == '?' ? 1 : RegexNode.UNBOUNDED);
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
                return new Bounds((int) Math.max(min, 0), max < 0 ? RegexNode.UNBOUNDED : (int) max);
            }
        }
        in.at = start;
        return null;
    }

    private long spacedNumber() {
        skipBlanksIf(true);
        long number = in.decimal();
        skipBlanksIf(true);
        return number;
    }

    void skipBlanksIf(boolean allowed) {
        while (allowed && (in.peek() == ' ' || in.peek() == '\t')) {
            in.next();
        }
    }

    private RegexNode repetition(RegexNode body, Bounds bounds, int start) {
        skipIgnored();
        if (!quoting && in.take('+')) {
            return new RegexNode.Atomic(repeated(body, bounds.min, bounds.max, true, start));
        }
        boolean marked = !quoting && in.take('?');
        return repeated(body, bounds.min, bounds.max, marked == modes.swapsGreed, start);
    }

    private @Nullable RegexNode atom() {
        int c = in.next();
        return switch (c) {
            case '(' -> groups.read();
            case '[' -> new PerlClass(this, escapes).read();
            case '\\' -> escapes.atom();
            case '.' -> modes.dotAll ? modes.dot() : options.newline.otherCharacter(modes);
            case '^' -> !modes.multiLine || hasPlainLineEnds() ? modes.start() : options.newline.lineStart(modes);
            case '$' -> dollar();
            default -> character(c);
        };
    }

    private RegexNode dollar() {
        if (modes.multiLine) {
            // The automata's anchor does not hold between a CR and its LF, which only a search across lines can see.
            return hasPlainLineEnds() && !(modes.crlf && spansLines) ? modes.end() : options.newline.lineEnd(modes);
        }
        return modes.strictEnd ? modes.end() : options.newline.lastLineEnd(modes);
    }

    /** Whether the pattern leaves the line ends as the query has them. */
    private boolean hasPlainLineEnds() {
        return options.newline == (modes.crlf ? Newline.ANYCRLF : Newline.LF);
    }
}
