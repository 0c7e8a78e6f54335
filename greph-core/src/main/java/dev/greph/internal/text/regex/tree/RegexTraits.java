package dev.greph.internal.text.regex.tree;

/** What one pass over a tree tells about the engines that can run it. */
public final class RegexTraits {
    /** Rough costs in ripgrep's automata, so that its size limits refuse about the same patterns. */
    private static final int STATE_BYTES = 32;

    private static final int WIDE_RANGE_BYTES = 56;
    private static final double SATURATED = 1e15;

    private boolean backtracks;
    private boolean loopsOnEmpty;
    private boolean hasBytes;
    private boolean hasAnchors;
    private boolean hasAsciiWordLooks;
    private boolean matchesLineFeed;
    private ToolFamily wordFamily = ToolFamily.ASCII;
    private double instructions;
    private double wideRanges;

    public RegexTraits(RegexNode root) {
        visit(root, 1);
    }

    private void visit(RegexNode node, double copies) {
        backtracks |= node instanceof RegexNode.Irregular;
        instructions += copies;
        double childCopies = copies;
        if (node instanceof RegexNode.Chars chars) {
            matchesLineFeed |= chars.set().contains('\n');
            wideRanges += chars.set().isAscii() ? 0 : copies * chars.set().rangeCount();
        } else if (node instanceof RegexNode.Bytes bytes) {
            matchesLineFeed |= bytes.set().contains('\n');
            hasBytes = true;
        } else if (node instanceof RegexNode.Assertion assertion) {
            hasAnchors |= !assertion.look().isAboutWords();
            hasAsciiWordLooks |= assertion.look().isAboutWords() && assertion.family() == ToolFamily.ASCII;
            wordFamily = assertion.family() == ToolFamily.ASCII ? wordFamily : assertion.family();
        } else if (node instanceof RegexNode.Repeat repeat) {
            int count = repeat.max() == RegexNode.UNBOUNDED ? repeat.min() : repeat.max();
            childCopies = Math.min(SATURATED, copies * Math.max(1, count));
            loopsOnEmpty |= repeat.max() > 1 && RegexNodes.canBeEmpty(repeat.body());
        }
        for (RegexNode child : node.children()) {
            visit(child, childCopies);
        }
    }

    /** Whether only a backtracking engine can run the tree. */
    public boolean backtracks() {
        return backtracks;
    }

    /** Whether a loop's body can match nothing, which is where Perl's matches differ from an automaton's. */
    public boolean loopsOnEmpty() {
        return loopsOnEmpty;
    }

    /** Whether a match may hold part of a character. */
    public boolean hasBytes() {
        return hasBytes;
    }

    public boolean hasAssertions() {
        return hasAnchors || hasAsciiWordLooks || wordFamily != ToolFamily.ASCII;
    }

    public boolean hasAsciiWordLooks() {
        return hasAsciiWordLooks;
    }

    public boolean matchesLineFeed() {
        return matchesLineFeed;
    }

    /** Whether a search line by line could miss or invent matches. */
    public boolean seesLineEnds() {
        return matchesLineFeed || hasAnchors;
    }

    /** Returns the family of tools whose definition of non-ASCII word characters the assertions use. */
    public ToolFamily wordFamily() {
        return wordFamily;
    }

    /** Returns about how large the automaton is, over characters or with each one spelled out in bytes. */
    public double estimatedBytes(boolean spelledOut) {
        return STATE_BYTES * instructions + (spelledOut ? WIDE_RANGE_BYTES * wideRanges : 0);
    }
}
