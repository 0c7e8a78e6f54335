package dev.greph.internal.lang.java.parser;

import java.util.Arrays;

/**
 * The parser's place in the tokens, and the nodes that it has made of those before it.
 *
 * <p>A production notes a {@link #mark}, reads its children, and calls {@link #close}. Nodes are thus collected in
 * post-order, in which wrapping a finished node, as {@code a + b} wraps {@code a}, moves nothing. One pass at the end puts
 * them in pre-order. A comment goes to the smallest node that holds the tokens on both sides of it.
 */
abstract class TreeBuilder {
    /** Keeps the deepest parse well within the JVM's usual stack. */
    private static final int MAX_DEPTH = 250;

    // Each node is four numbers in a row, and is known by the index of the first.
    private static final int WORD = 0;
    private static final int START = 1;
    private static final int END = 2;
    private static final int FIRST_DESCENDANT = 3;
    private static final int STRIDE = 4;

    private final Tokens tokens = new Tokens();
    private final Tokens comments = new Tokens();
    private int[] kinds = tokens.kinds;
    private int[] nodes = new int[64 * STRIDE];
    private int nodesEnd;
    private int nextComment;
    private int nextCommentStart;
    private int depth;

    /** The index of the next token. */
    int position;

    final void begin(byte[] text, int from, int to) {
        Lexer.split(text, from, to, tokens, comments);
        kinds = tokens.kinds;
        nodesEnd = 0;
        nextComment = 0;
        nextCommentStart = comments.starts[0];
        depth = 0;
        position = 0;
    }

    /** Returns the kind of the token at an index. */
    final int kindAt(int token) {
        return kinds[token];
    }

    final int peek() {
        return kinds[position];
    }

    final int peek(int ahead) {
        return kinds[position + ahead];
    }

    final boolean at(int kind) {
        return kinds[position] == kind;
    }

    /** Whether a token is of a kind and touches the one before it. */
    final boolean adjoins(int token, int kind) {
        return kinds[token] == kind && tokens.starts[token] == tokens.ends[token - 1];
    }

    /** Counts a level of recursion, until the matching {@link #ascend}. */
    final void descend() {
        Doubt.unless(++depth <= MAX_DEPTH);
    }

    final void ascend() {
        depth--;
    }

    /** Makes a leaf of the next token. */
    final int take() {
        return takeAs(kinds[position]);
    }

    final int takeAs(int kind) {
        int node = mark();
        add(kind, tokens.starts[position], tokens.ends[position], node);
        position++;
        return node;
    }

    /** Makes one leaf of several tokens. */
    final int takeJoined(int kind, int count) {
        int node = takeAs(kind);
        position += count - 1;
        nodes[node + END] = tokens.ends[position - 1];
        return node;
    }

    final int expect(int kind) {
        Doubt.unless(kinds[position] == kind);
        return takeAs(kind);
    }

    /** Takes the next token if it is of a kind. */
    final boolean accept(int kind) {
        if (kinds[position] != kind) {
            return false;
        }
        takeAs(kind);
        return true;
    }

    /** Returns the place of a node that starts at the next token. The comments before that token stay outside it. */
    final int mark() {
        if (nextCommentStart < tokens.starts[position]) {
            addComments();
        }
        return nodesEnd;
    }

    private void addComments() {
        while (nextCommentStart < tokens.starts[position]) {
            add(comments.kinds[nextComment] | Nodes.EXTRA, nextCommentStart, comments.ends[nextComment], nodesEnd);
            nextCommentStart = comments.starts[++nextComment];
        }
    }

    /** Makes a node of everything since a mark. A mark may be closed again, to wrap that node in turn. */
    final int close(int mark, int kind) {
        int node = nodesEnd;
        add(kind, nodes[mark + START], nodes[node - STRIDE + END], mark);
        return node;
    }

    /** Gives a node its role in its parent. */
    final void field(int field, int node) {
        nodes[node + WORD] |= field << Nodes.FIELD_SHIFT;
    }

    final int kindOf(int node) {
        return (char) nodes[node + WORD];
    }

    private void add(int word, int start, int end, int firstDescendant) {
        int node = nodesEnd;
        if (node == nodes.length) {
            nodes = Arrays.copyOf(nodes, node + node / (2 * STRIDE) * STRIDE);
        }
        int[] all = nodes;
        all[node + WORD] = word;
        all[node + START] = start;
        all[node + END] = end;
        all[node + FIRST_DESCENDANT] = firstDescendant;
        nodesEnd = node + STRIDE;
    }

    /** Adds the root, which reaches to the end of the source, and returns the tree. */
    final Nodes finish() {
        int sourceEnd = tokens.ends[position];
        add(Kind.PROGRAM, mark() == 0 ? sourceEnd : nodes[START], sourceEnd, 0);
        return inPreOrder(nodes, nodesEnd / STRIDE);
    }

    /**
     * In pre-order, a node follows its ancestors and all the nodes that end before it starts. In post-order the latter are
     * those before its first descendant, so its new index is that descendant's old one plus its own depth.
     */
    private static Nodes inPreOrder(int[] nodes, int count) {
        int[] words = new int[count];
        int[] starts = new int[count];
        int[] ends = new int[count];
        int[] afters = new int[count];
        int[] parents = new int[count];
        int parent = -1;
        int ancestors = 0;
        for (int old = count - 1; old >= 0; old--) {
            while (old + ancestors <= parent) {
                parent = parents[parent];
                ancestors--;
            }
            int node = old * STRIDE;
            int index = nodes[node + FIRST_DESCENDANT] / STRIDE + ancestors;
            words[index] = nodes[node + WORD];
            starts[index] = nodes[node + START];
            ends[index] = nodes[node + END];
            afters[index] = old + ancestors + 1;
            parents[index] = parent;
            if (nodes[node + FIRST_DESCENDANT] != node) {
                parent = index;
                ancestors++;
            }
        }
        return new Nodes(words, starts, ends, afters, parents);
    }
}
