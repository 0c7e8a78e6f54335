package dev.greph.internal.text.match;

import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.text.regex.backtrack.Bytecode;
import dev.greph.internal.text.regex.backtrack.Relaxation;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.Node;
import dev.greph.internal.text.regex.tree.Nodes;
import dev.greph.internal.text.regex.tree.SearchRules;
import dev.greph.internal.text.regex.tree.Traits;
import org.jspecify.annotations.Nullable;

/**
 * When a query is run by backtracking, and the code for that. Some queries always are. Any other in Perl's syntax is run
 * by the automata, except at the few places where PCRE2 answers differently, so its code is compiled on demand.
 */
final class Backtracking {
    /** Whether the automata cannot run the query, and only rule text out. */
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

    /** A stray byte in the pattern can match within a character. */
    private final boolean startsAtCharacters;

    private @Nullable Bytecode bytecode;

    Backtracking(ParsedQuery parsed, Traits traits, boolean perl, boolean grep, boolean multiline) {
        this.parsed = parsed;
        this.perl = perl;
        SearchRules rules = parsed.rules();
        // The automata take the ends of each line for those of the text, and start no line within a CR LF. With PCRE2,
        // ripgrep can tell.
        boolean differsAtAnchors = perl && !grep && traits.hasAssertions() && hasSubtleAnchor(parsed.root(), multiline);
        always = traits.backtracks()
                || differsAtAnchors
                || (perl && (traits.loopsOnEmpty() || rules.needBacktracking()));
        reachBehind = always ? Relaxation.reachBehind(parsed.root()) : 0;
        hasAssertions = traits.hasAssertions();
        mayMatchAtStrayBytes = perl && rules.utf8() && Nodes.canBeEmpty(parsed.root());
        doubtsLines = mayMatchAtStrayBytes && hasAssertions;
        startsAtCharacters = !perl && rules.utf8() && !traits.hasBytes();
        skipsStrayBytes = perl && grep && rules.utf8() && !traits.hasBytes();
    }

    private static boolean hasSubtleAnchor(Node root, boolean multiline) {
        for (Node node : Nodes.flatten(root)) {
            if (node instanceof Node.Assertion assertion
                    && (multiline
                            ? assertion.look() == Look.CRLF_START
                            : assertion.look() == Look.TEXT_START || assertion.look() == Look.TEXT_END)) {
                return true;
            }
        }
        return false;
    }

    /** Returns the tree for the automata. */
    Node forAutomata(Traits traits) {
        return always ? Relaxation.of(parsed.root(), traits, parsed.rules()) : parsed.root();
    }

    synchronized Bytecode bytecode() {
        if (bytecode == null) {
            bytecode = new Bytecode(parsed.root(), parsed.groupCount(), parsed.rules(), !perl);
        }
        return bytecode;
    }

    /** Whether the backtracker must repeat a search from {@code at}, in which the automata found a match or else -1. */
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
