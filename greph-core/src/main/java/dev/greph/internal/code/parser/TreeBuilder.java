package dev.greph.internal.code.parser;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The base of every parser: it collects nodes, limits the depth of recursion, and turns a {@link Doubt} into null.
 *
 * <p>A production notes where its first child goes (a <em>mark</em>), adds its children, and calls {@link #close}. Nodes
 * are thus collected in post-order, in which wrapping a finished node, as {@code a + b} wraps {@code a}, moves nothing. A
 * leaf is its own mark. One pass at the end puts the nodes in pre-order, and gives them the grammar's numbers.
 */
public abstract class TreeBuilder implements OwnParser {
    /** Keeps the deepest parse well within the JVM's usual stack. */
    private static final int MAX_DEPTH = 250;

    // Each node is four numbers in a row, and is identified by the index of the first.
    private static final int WORD = 0;
    private static final int START = 1;
    private static final int END = 2;
    private static final int FIRST_DESCENDANT = 3;
    private static final int STRIDE_BITS = 2;
    private static final int STRIDE = 1 << STRIDE_BITS;

    private final Vocabulary.Numbering numbering;
    private int[] nodes = new int[64 * STRIDE];
    private int nodesEnd;
    private int depth;
    private boolean isPattern;
    private boolean followsLanguage;
    private boolean readingsAgree;

    /** Where a node that is closed now ends: after the last leaf, or after a later hidden token. */
    private int lastEnd;

    protected TreeBuilder(Vocabulary.Numbering numbering) {
        this.numbering = numbering;
    }

    @Override
    public final @Nullable NodeArrays parse(byte[] text, int from, int to, @Nullable ScratchArrays scratch) {
        isPattern = false;
        return build(text, from, to, scratch);
    }

    @Override
    public final @Nullable NodeArrays parseByLanguage(byte[] text, @Nullable ScratchArrays scratch) {
        followsLanguage = true;
        try {
            return parse(text, 0, text.length, scratch);
        } finally {
            followsLanguage = false;
        }
    }

    @Override
    public final boolean readingsAgree() {
        return readingsAgree;
    }

    /**
     * Whether to read the code at hand as the language says, rather than as tree-sitter does. Ask only where the two may
     * differ, since a stored tree then no longer serves both.
     */
    protected final boolean followsLanguage() {
        readingsAgree = false;
        return followsLanguage;
    }

    /** Declines valid code that tree-sitter may read otherwise or not at all, unless the tree is to follow the language. */
    protected final void requireAgreement(boolean treeSitterAgrees) {
        Doubt.unless(treeSitterAgrees || followsLanguage());
    }

    @Override
    public final @Nullable NodeArrays parsePattern(byte[] text) {
        isPattern = true;
        return build(text, 0, text.length, null);
    }

    @Override
    public final int progress() {
        return lastEnd;
    }

    /** Whether the source is a pattern, which a parser may accept without its last token. */
    protected final boolean isPattern() {
        return isPattern;
    }

    private @Nullable NodeArrays build(byte[] text, int from, int to, @Nullable ScratchArrays scratch) {
        readingsAgree = true;
        nodesEnd = 0;
        depth = 0;
        lastEnd = from;
        try {
            int root = source(text, from, to);
            add(root, nodesEnd == 0 ? to : nodes[START], to, 0);
            return inPreOrder(nodes, NodeArrays.of(nodesEnd / STRIDE, scratch), numbering.kinds, numbering.fields);
        } catch (Doubt doubt) {
            return null;
        }
    }

    /** Adds the children of the root, and returns its kind. The root reaches from its first child to the range's end. */
    protected abstract int source(byte[] text, int from, int to);

    /** Counts a level of recursion, until the matching {@link #ascend}. */
    protected final void descend() {
        Doubt.unless(++depth <= MAX_DEPTH);
    }

    /** Call this after catching a {@link Doubt}: if the limit of depth caused it, it says nothing about the code. */
    protected final void declineIfTooDeep() {
        Doubt.unless(depth <= MAX_DEPTH);
    }

    protected final void ascend() {
        depth--;
    }

    protected final int depth() {
        return depth;
    }

    /** Returns the mark of the next node to be added. */
    protected final int nextNode() {
        return nodesEnd;
    }

    /** Returns the node that was added or closed last. */
    protected final int lastNode() {
        return nodesEnd - STRIDE;
    }

    /** Adds a node without children, which may be empty. */
    protected final int leaf(int kind, int start, int end) {
        lastEnd = end;
        return add(kind, start, end, nodesEnd);
    }

    /** Adds a leaf of a kind that may stand anywhere, such as a comment. */
    protected final int extra(int kind, int start, int end) {
        return leaf(kind | NodeArrays.OWN_EXTRA, start, end);
    }

    /** Accounts for a token that has no node, such as an inserted semicolon: the nodes closed next reach to its end. */
    protected final void hiddenToken(int end) {
        lastEnd = end;
    }

    /** Makes a node of everything since a mark. A mark may be closed again, to wrap that node in turn. */
    protected final int close(int mark, int kind) {
        return add(kind, nodes[mark + START], lastEnd, mark);
    }

    /** Like {@link #close}, for a node that may have no children, or that starts before the first of them. */
    protected final int close(int mark, int kind, int start, int end) {
        lastEnd = end;
        return add(kind, start, end, mark);
    }

    /** Gives a node its role in its parent. */
    protected final void field(int field, int node) {
        nodes[node + WORD] |= field << NodeArrays.FIELD_SHIFT;
    }

    protected final int kindOf(int node) {
        return (char) nodes[node + WORD];
    }

    /** Changes the kind of a node, and keeps its field. */
    protected final void setKind(int node, int kind) {
        nodes[node + WORD] = (nodes[node + WORD] & ~Character.MAX_VALUE) | kind;
    }

    protected final int startOf(int node) {
        return nodes[node + START];
    }

    /** Returns the mark at which a node was closed. The node's descendants lie between that and the node. */
    protected final int markOf(int node) {
        return nodes[node + FIRST_DESCENDANT];
    }

    /** Returns the node before a mark or a node in post-order. For a node with children, that is the last of them. */
    protected static int before(int node) {
        return node - STRIDE;
    }

    /** Backtracks: drops every node since a mark, and returns to the {@link #depth} that was noted with it. */
    protected final void truncate(int mark, int depthAtMark) {
        nodesEnd = mark;
        depth = depthAtMark;
    }

    private int add(int word, int start, int end, int firstDescendant) {
        int node = nodesEnd;
        int[] all = node == nodes.length ? grow() : nodes;
        all[node + WORD] = word;
        all[node + START] = start;
        all[node + END] = end;
        all[node + FIRST_DESCENDANT] = firstDescendant;
        nodesEnd = node + STRIDE;
        return node;
    }

    private int[] grow() {
        nodes = Arrays.copyOf(nodes, nodesEnd + nodesEnd / (2 * STRIDE) * STRIDE);
        return nodes;
    }

    /**
     * In pre-order, a node follows its ancestors and all the nodes that end before it starts. In post-order the latter are
     * those before its first descendant, so its new index is that descendant's old one plus its own depth.
     */
    private static NodeArrays inPreOrder(int[] nodes, NodeArrays tree, int[] kinds, int[] fields) {
        int[] words = tree.words();
        int[] starts = tree.starts();
        int[] ends = tree.ends();
        int[] afters = tree.afters();
        int[] parents = tree.parents();
        int parent = -1;
        int ancestors = 0;
        for (int old = tree.size() - 1; old >= 0; old--) {
            while (old + ancestors <= parent) {
                parent = parents[parent];
                ancestors--;
            }
            int node = old * STRIDE;
            int firstDescendant = nodes[node + FIRST_DESCENDANT];
            int index = (firstDescendant >> STRIDE_BITS) + ancestors;
            int word = nodes[node + WORD];
            words[index] = kinds[(char) word] | fields[word >>> NodeArrays.FIELD_SHIFT];
            starts[index] = nodes[node + START];
            ends[index] = nodes[node + END];
            afters[index] = old + ancestors + 1;
            parents[index] = parent;
            if (firstDescendant != node) {
                parent = index;
                ancestors++;
            }
        }
        return tree;
    }
}
