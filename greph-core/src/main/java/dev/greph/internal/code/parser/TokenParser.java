package dev.greph.internal.code.parser;

/**
 * The base of a parser whose lexer splits the whole source first, so that it can look ahead by any distance. A comment
 * goes to the smallest node that holds the tokens on both sides of it, as it does in tree-sitter.
 */
public abstract class TokenParser extends TreeBuilder {
    /** How many {@link Tokens#END} tokens follow the last, so that a parser can look ahead without checking. */
    private static final int PADDING = 4;

    private final int[] nesting;
    private final Tokens tokens = new Tokens();
    private final Tokens comments = new Tokens();
    private int[] kinds = tokens.kinds;
    private int[] starts = tokens.starts;
    private int[] ends = tokens.ends;
    private int nextComment;
    private int nextCommentStart;

    /** The index of the next token. */
    protected int position;

    protected TokenParser(Vocabulary.Numbering numbering) {
        super(numbering);
        nesting = numbering.nesting;
    }

    /** Adds the tokens and the comments of a range to two empty lists. */
    protected abstract void split(byte[] text, int from, int to, Tokens tokens, Tokens comments);

    /** Reads all the tokens, and returns the kind of the root. */
    protected abstract int root();

    @Override
    protected final int source(byte[] text, int from, int to) {
        tokens.clear();
        comments.clear();
        split(text, from, to, tokens, comments);
        for (int i = 0; i < PADDING; i++) {
            tokens.add(Tokens.END, to, to);
        }
        comments.add(Tokens.END, Integer.MAX_VALUE, Integer.MAX_VALUE);
        kinds = tokens.kinds;
        starts = tokens.starts;
        ends = tokens.ends;
        nextComment = 0;
        nextCommentStart = comments.starts[0];
        position = 0;
        int root = root();
        addComments();
        return root;
    }

    /** Returns the kind of the token at an index. */
    protected final int kindAt(int token) {
        return kinds[token];
    }

    protected final int startAt(int token) {
        return starts[token];
    }

    protected final int endAt(int token) {
        return ends[token];
    }

    protected final int peek() {
        return kinds[position];
    }

    protected final int peek(int ahead) {
        return kinds[position + ahead];
    }

    protected final boolean at(int kind) {
        return kinds[position] == kind;
    }

    /** Whether a token is of a kind and touches the one before it. */
    protected final boolean adjoins(int token, int kind) {
        return kinds[token] == kind && starts[token] == ends[token - 1];
    }

    /** Passes over one token, or if that opens a bracket of any sort, over everything up to the one that closes it. */
    protected final int afterBrackets(int start) {
        int token = start;
        int open = 0;
        do {
            Doubt.unless(kinds[token] != Tokens.END);
            open += nesting[kinds[token++]];
        } while (open > 0);
        return token;
    }

    /** Returns the index of the next token that has one of two kinds, not counting those in brackets. */
    protected final int nextOutsideBrackets(int from, int kind, int otherKind) {
        int token = from;
        while (kindAt(token) != kind && kindAt(token) != otherKind) {
            token = afterBrackets(token);
        }
        return token;
    }

    /** Whether everything since a mark is the whole of a pattern, with no comment before it and nothing after it. */
    protected final boolean isWholePattern(int mark) {
        return isPattern() && mark == 0 && adjoins(position, Tokens.END);
    }

    /** Makes a leaf of the next token. */
    protected final int take() {
        return takeAs(kinds[position]);
    }

    protected final int takeAs(int kind) {
        int token = position;
        int start = starts[token];
        if (nextCommentStart < start) {
            addComments();
        }
        position = token + 1;
        return leaf(kind, start, ends[token]);
    }

    /** Makes one leaf of several tokens. */
    protected final int takeJoined(int kind, int count) {
        mark();
        position += count;
        return leaf(kind, starts[position - count], ends[position - 1]);
    }

    /** Passes over a token that has no node, but that belongs to the nodes closed next, as do the comments before it. */
    protected final void takeHidden() {
        mark();
        hiddenToken(ends[position++]);
    }

    protected final int expect(int kind) {
        Doubt.unless(kinds[position] == kind);
        return takeAs(kind);
    }

    /** Takes the next token if it is of a kind. */
    protected final boolean accept(int kind) {
        if (kinds[position] != kind) {
            return false;
        }
        takeAs(kind);
        return true;
    }

    /** Returns the mark of a node that starts at the next token. The comments before that token stay outside it. */
    protected final int mark() {
        if (nextCommentStart < starts[position]) {
            addComments();
        }
        return nextNode();
    }

    private void addComments() {
        while (nextCommentStart < starts[position]) {
            extra(comments.kinds[nextComment], nextCommentStart, comments.ends[nextComment]);
            nextCommentStart = comments.starts[++nextComment];
        }
    }
}
