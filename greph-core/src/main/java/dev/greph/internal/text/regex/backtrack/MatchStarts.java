package dev.greph.internal.text.regex.backtrack;

import dev.greph.internal.bytes.ByteScans;
import dev.greph.internal.bytes.LiteralFinder;
import dev.greph.internal.text.regex.literal.LiteralSet;
import dev.greph.internal.text.regex.literal.Literals;
import dev.greph.internal.text.regex.tree.CharSet;
import dev.greph.internal.text.regex.tree.Groups;
import dev.greph.internal.text.regex.tree.Look;
import dev.greph.internal.text.regex.tree.NamedSets;
import dev.greph.internal.text.regex.tree.RegexNode;
import dev.greph.internal.text.regex.tree.SearchRules;
import dev.greph.internal.text.regex.tree.ToolFamily;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is known about the places where a tree's matches can start. */
final class MatchStarts {
    /** On less text than this, a table is quicker than setting up a scan for a literal. */
    private static final int MIN_SCANNED_BYTES = 128;

    private static final int MAX_FEW_BYTES = 5;

    private final boolean[] firstBytes = new boolean[NextBytes.SYMBOLS];
    private final boolean onlyAtSearchStart;
    private final boolean onlyAtLineStarts;

    /** Finds the literal that starts every match. */
    private final @Nullable LiteralFinder prefix;

    // No match starts between two bytes if the first is in {@code
    // barredBefore} and the second is in the table that follows.
    private final boolean[] barredBefore = new boolean[NextBytes.SYMBOLS];
    private final boolean[] barredAfter = new boolean[NextBytes.SYMBOLS];

    /**
     * The class of a loop that starts every match, if a failure at the start of a run implies a failure everywhere in
     * that run.
     */
    private final @Nullable CharClass leadingRun;

    MatchStarts(RegexNode root, Groups groups, SearchRules rules, Assembler tables) {
        BitSet first = rules.triesEveryStart() ? NextBytes.ANY : firstBytes(root);
        NextBytes.spread(first, firstBytes, 0);
        onlyAtSearchStart = isAnchored(root, Look.TEXT_START);
        onlyAtLineStarts = isAnchored(root, Look.LINE_START);
        // An attempt that is bound to fail may still pass a verb, and so must be made.
        boolean plain = !rules.triesEveryStart() && !NextBytes.hasVerbs(root);
        prefix = plain ? prefixOf(root) : null;
        if (isAnchored(root, Look.CRLF_START) && first.cardinality() > MAX_FEW_BYTES) {
            // Unless it can scan for a few bytes, PCRE2 scans for whole line ends.
            bar(CharSet.of('\r'), CharSet.of('\n'));
        } else if (plain) {
            barPairs(head(root));
        }
        RegexNode run =
                plain && !rules.needBacktracking() && !rules.keepsCrLfWhole() ? leadingRunOf(root, groups) : null;
        leadingRun = run == null ? null : tables.classes.get(tables.classOf(run));
    }

    /** Returns the possible first bytes. PCRE2 looks past a leading verb for one character, in either case, but not a set. */
    private static BitSet firstBytes(RegexNode root) {
        BitSet pastVerbs = new NextBytes(true).before(root, NextBytes.ANY);
        int lowest = pastVerbs.nextSetBit(0);
        boolean oneCharacter = !pastVerbs.get(NextBytes.END)
                && (pastVerbs.cardinality() == 1 || (pastVerbs.cardinality() == 2 && pastVerbs.get(lowest ^ 0x20)));
        return oneCharacter ? pastVerbs : new NextBytes(false).before(root, NextBytes.ANY);
    }

    /** Returns the node that a match meets first, below sequences and groups. */
    private static RegexNode head(RegexNode node) {
        boolean descends = node instanceof RegexNode.Group
                || (node instanceof RegexNode.Concat && !node.children().isEmpty());
        return descends ? head(node.children().get(0)) : node;
    }

    private static boolean isAnchored(RegexNode node, Look start) {
        RegexNode head = head(node);
        if (head instanceof RegexNode.Alternate) {
            boolean all = true;
            for (RegexNode branch : head.children()) {
                all &= isAnchored(branch, start);
            }
            return all;
        } else if (head instanceof RegexNode.Assertion assertion) {
            return assertion.look() == Look.TEXT_START || assertion.look() == start;
        }
        return head == RegexNode.Verb.SEARCH_START && start == Look.TEXT_START;
    }

    private static @Nullable LiteralFinder prefixOf(RegexNode root) {
        LiteralSet prefixes = Literals.of(Relaxation.ofMatch(root)).prefixes();
        return prefixes.rulesOutText() && prefixes.needles().size() == 1
                ? LiteralFinder.ofNeedles(prefixes.needles())
                : null;
    }

    /** Notes what a leading assertion says about the ASCII characters around a start. */
    private void barPairs(RegexNode head) {
        CharSet word = NamedSets.shorthand(ToolFamily.ASCII, 'w');
        if (head instanceof RegexNode.Assertion assertion && assertion.look().isAboutWords()) {
            bar(assertion.look() == Look.NOT_BOUNDARY ? CharSet.NONE : word, word);
        } else if (head instanceof RegexNode.Around around && around.behind()) {
            RegexNode body = around.body();
            List<RegexNode> items =
                    body instanceof RegexNode.Concat && !around.negated() ? body.children() : List.of(body);
            if (!items.isEmpty() && items.get(items.size() - 1) instanceof RegexNode.Chars last) {
                CharSet members = CharSet.ASCII.intersect(last.set());
                bar(around.negated() ? members : CharSet.ASCII.minus(members), CharSet.BYTES);
            }
        }
    }

    private void bar(CharSet before, CharSet after) {
        for (int value = 0; value < NextBytes.END; value++) {
            barredBefore[value] = before.contains(value);
            barredAfter[value] = after.contains(value);
        }
    }

    private static @Nullable RegexNode leadingRunOf(RegexNode node, Groups groups) {
        if (node instanceof RegexNode.Group group) {
            return groups.isReferenced(group.index()) ? null : leadingRunOf(group.body(), groups);
        } else if (node instanceof RegexNode.Concat && !node.children().isEmpty()) {
            return leadingRunOf(node.children().get(0), groups);
        }
        RegexNode loop = node instanceof RegexNode.Atomic atomic ? atomic.body() : node;
        return loop instanceof RegexNode.Repeat repeat
                        && repeat.max() == RegexNode.UNBOUNDED
                        && (repeat.greedy() || !(node instanceof RegexNode.Atomic))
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
        int unbarred = isSearchStart ? first : from;
        for (int at = first; at < to; at++) {
            if (admitted[text[at] & 0xFF]
                    && (at == unbarred || !barredBefore[text[at - 1] & 0xFF] || !barredAfter[text[at] & 0xFF])) {
                return at;
            }
        }
        return admitted[NextBytes.END] ? to : -1;
    }

    /** Returns the last start position that can be skipped because an attempt at an earlier one failed. */
    int lastRuledOut(byte[] text, int failed, int to) {
        return leadingRun == null ? failed : leadingRun.skipUpTo(text, failed, to, RegexNode.UNBOUNDED);
    }
}
