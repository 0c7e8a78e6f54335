package dev.greph.internal.text.match;

import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.regex.backtrack.Bytecode;
import dev.greph.internal.text.regex.backtrack.Relaxation;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.RegexNodes;
import dev.greph.internal.text.regex.tree.RegexTraits;
import dev.greph.internal.text.regex.tree.SearchRules;
import org.jspecify.annotations.Nullable;

/**
 * Decides when a query needs the backtracking engine, and holds its compiled code. Some queries always need it. Other
 * queries in Perl's syntax run on the automata, except in the few cases where PCRE2 gives a different answer, so their
 * code is compiled on demand.
 */
final class Backtracking {
    /** Whether the query always needs backtracking, in which case the automata serve only as a prefilter. */
    final boolean always;

    /** How many bytes before a match the literals that the automata require can start. */
    final int reachBehind;

    /** Whether the automata may select a line for an empty match that PCRE2 does not find. */
    final boolean doubtsLines;

    private final ParsedQuery parsed;
    private final boolean perl;
    private final boolean mayMatchAtStrayBytes;
    private final boolean hasAssertions;
    private final boolean skipsStrayBytes;

    /**
     * Whether matches start only at character boundaries. This is false if the pattern has a raw byte, which can match inside a
     * character.
     */
    private final boolean startsAtCharacters;

    private @Nullable Bytecode bytecode;

    Backtracking(ParsedQuery parsed, RegexTraits traits, boolean perl, boolean grep, boolean multiline) {
        this.parsed = parsed;
        this.perl = perl;
        SearchRules rules = parsed.rules();
        // The automata treat the ends of each line as the ends of the text, and never start a line inside a CR LF.
        // ripgrep with PCRE2 behaves differently in both cases.
        boolean differsAtAnchors = perl && !grep && traits.hasAssertions() && hasSubtleAnchor(parsed.root(), multiline);
        always = traits.backtracks()
                || differsAtAnchors
                || (perl && (traits.loopsOnEmpty() || rules.needBacktracking()));
        reachBehind = always ? Relaxation.reachBehind(parsed.root()) : 0;
        hasAssertions = traits.hasAssertions();
        mayMatchAtStrayBytes = perl && rules.utf8() && RegexNodes.canBeEmpty(parsed.root());
        doubtsLines = mayMatchAtStrayBytes && hasAssertions;
        startsAtCharacters = !perl && rules.utf8() && !traits.hasBytes();
        skipsStrayBytes = perl && grep && rules.utf8() && !traits.hasBytes();
    }

    private static boolean hasSubtleAnchor(RegexNode root, boolean multiline) {
        for (RegexNode node : RegexNodes.flatten(root)) {
            if (node instanceof RegexNode.Assertion assertion
                    && (multiline
                            ? assertion.look() == Look.CRLF_START
                            : assertion.look() == Look.TEXT_START || assertion.look() == Look.TEXT_END)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the tree for the automata. */
    RegexNode forAutomata(RegexTraits traits) {
        return always ? Relaxation.of(parsed.root(), traits, parsed.rules()) : parsed.root();
    }

    synchronized Bytecode bytecode() {
        if (bytecode == null) {
            bytecode = new Bytecode(parsed.root(), parsed.groupCount(), parsed.rules(), !perl);
        }
        return bytecode;
    }

    /**
     * Whether the backtracker must repeat a search from {@code at}, because PCRE2 might disagree with the automata.
     * {@code start} is where their match starts, or -1 if they found none.
     */
    boolean doubts(byte[] bytes, int from, int to, int at, int start, int end) {
        if (mayMatchAtStrayBytes && (isStray(bytes, at, to) || (start >= 0 && isStray(bytes, start, to)))) {
            return true;
        }
        if (!perl || start < 0) {
            return false;
        }
        // PCRE2 may pass over the LF of a CR LF, and starts no line after the last line feed.
        return (parsed.rules().keepsCrLfWhole()
                        && start > at
                        && start < to
                        && bytes[start - 1] == '\r'
                        && bytes[start] == '\n')
                || (hasAssertions && end == to && to > from && bytes[to - 1] == '\n');
    }

    private static boolean isStray(byte[] bytes, int at, int to) {
        return at < to && Utf8.at(bytes, at, to) == Utf8.INVALID;
    }

    /** Returns where a search from {@code at} really starts. GNU grep first skips bytes that can start no character. */
    int firstStart(byte[] bytes, int from, int to, int at) {
        int first = at;
        while (skipsStrayBytes
                ? first < to
                        && (bytes[first] < (byte) 0xC2 || bytes[first] == (byte) 0xFE || bytes[first] == (byte) 0xFF)
                : startsAtCharacters && Utf8.splits(bytes, from, first, to)) {
            first++;
        }
        return first;
    }
}
