package dev.greph.internal.regex.backtrack;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.LiteralFinder;
import dev.greph.internal.regex.literal.LiteralSet;
import dev.greph.internal.regex.literal.Literals;
import dev.greph.internal.regex.tree.Groups;
import dev.greph.internal.regex.tree.Look;
import dev.greph.internal.regex.tree.Node;
import dev.greph.internal.regex.tree.SearchRules;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known about the places where a tree's matches can start. */
final class Starts {
    /** On less text than this, a table is quicker than setting up a scan for a literal. */
    private static final int MIN_SCANNED_BYTES = 128;

    private final boolean[] firstBytes = new boolean[NextBytes.SYMBOLS];
    private final boolean onlyAtSearchStart;
    private final boolean onlyAtLineStarts;

    /** Finds the literal that starts every match. */
    private final @Nullable LiteralFinder prefix;

    /** The class of the character before every match. */
    private final @Nullable CharClass preceding;

    /** The class of a loop that starts every match, if a failure at the start of a run is one all along it. */
    private final @Nullable CharClass leadingRun;

    Starts(Node root, Groups groups, SearchRules rules, Assembler tables) {
        BitSet first = rules.triesEveryStart() ? NextBytes.ANY : firstBytes(root);
        NextBytes.spread(first, firstBytes, 0);
        onlyAtSearchStart = isAnchored(root, false);
        onlyAtLineStarts = isAnchored(root, true);
        // An attempt that is bound to fail may still pass a verb, and so must be made.
        boolean plain = !rules.triesEveryStart() && !NextBytes.hasVerbs(root);
        prefix = plain ? prefixOf(root) : null;
        Node before = plain ? precedingOf(root) : null;
        preceding = before == null ? null : tables.classes.get(tables.classOf(before));
        Node run = plain && !rules.needBacktracking() && !rules.keepsCrLfWhole() ? leadingRunOf(root, groups) : null;
        leadingRun = run == null ? null : tables.classes.get(tables.classOf(run));
    }

    /** PCRE2 looks past a leading verb for one literal character, in either case, but not for a set of them. */
    private static BitSet firstBytes(Node root) {
        BitSet pastVerbs = new NextBytes(true).before(root, NextBytes.ANY);
        int lowest = pastVerbs.nextSetBit(0);
        boolean oneCharacter = !pastVerbs.get(NextBytes.END)
                && (pastVerbs.cardinality() == 1 || (pastVerbs.cardinality() == 2 && pastVerbs.get(lowest ^ 0x20)));
        return oneCharacter ? pastVerbs : new NextBytes(false).before(root, NextBytes.ANY);
    }

    /** Returns the node that a match meets first, below sequences and groups. */
    private static Node head(Node node) {
        boolean descends = node instanceof Node.Group
                || (node instanceof Node.Concat && !node.children().isEmpty());
        return descends ? head(node.children().get(0)) : node;
    }

    private static boolean isAnchored(Node node, boolean toLines) {
        Node head = head(node);
        if (head instanceof Node.Alternate) {
            boolean all = true;
            for (Node branch : head.children()) {
                all &= isAnchored(branch, toLines);
            }
            return all;
        } else if (head instanceof Node.Assertion assertion) {
            return assertion.look() == Look.TEXT_START || (toLines && assertion.look() == Look.LINE_START);
        }
        return head == Node.Verb.SEARCH_START && !toLines;
    }

    private static @Nullable LiteralFinder prefixOf(Node root) {
        LiteralSet prefixes = Literals.of(Relaxation.ofMatch(root)).prefixes();
        return prefixes.rulesOutText() && prefixes.needles().size() == 1
                ? LiteralFinder.ofNeedles(prefixes.needles())
                : null;
    }

    private static @Nullable Node precedingOf(Node root) {
        if (!(head(root) instanceof Node.Around around) || !around.behind() || around.negated()) {
            return null;
        }
        List<Node> items = around.body() instanceof Node.Concat body ? body.children() : List.of(around.body());
        return !items.isEmpty() && CharClass.fits(items.get(items.size() - 1)) ? items.get(items.size() - 1) : null;
    }

    private static @Nullable Node leadingRunOf(Node node, Groups groups) {
        if (node instanceof Node.Group group) {
            return groups.isReferenced(group.index()) ? null : leadingRunOf(group.body(), groups);
        } else if (node instanceof Node.Concat && !node.children().isEmpty()) {
            return leadingRunOf(node.children().get(0), groups);
        }
        Node loop = node instanceof Node.Atomic atomic ? atomic.body() : node;
        return loop instanceof Node.Repeat repeat
                        && repeat.max() == Node.UNBOUNDED
                        && (repeat.greedy() || !(node instanceof Node.Atomic))
                        && CharClass.fits(repeat.body())
                ? repeat.body()
                : null;
    }

    /** Returns the first place from {@code first} on where a match may start, or -1. */
    int next(byte[] text, int from, int to, int first, boolean isSearchStart) {
        if (onlyAtSearchStart) {
            return isSearchStart ? first : -1;
        } else if (prefix != null && to - first >= MIN_SCANNED_BYTES) {
            return prefix.find(text, first, to);
        } else if (onlyAtLineStarts && first > from) {
            int lineEnd = ByteScans.indexOf(text, first - 1, to, (byte) '\n');
            return lineEnd < 0 ? -1 : lineEnd + 1;
        }
        boolean[] admitted = firstBytes;
        for (int at = first; at < to; at++) {
            if (admitted[text[at] & 0xFF] && (preceding == null || preceding.precedes(text, from, at))) {
                return at;
            }
        }
        return admitted[NextBytes.END] ? to : -1;
    }

    /** Returns the last place that is ruled out by a failure at another. */
    int lastRuledOut(byte[] text, int failed, int to) {
        return leadingRun == null ? failed : leadingRun.skipUpTo(text, failed, to, Node.UNBOUNDED);
    }
}
