package dev.greph.internal.lang.javascript.parser;

import dev.greph.code.Language;
import dev.greph.internal.code.parser.CharacterScans;
import dev.greph.internal.code.parser.Doubt;

/**
 * Moves tokens and comments into the tree, looks ahead, and backtracks. A comment goes to the smallest node that holds the
 * tokens on both sides of it, so it is added only when the token after it is taken or marked.
 */
abstract class JsTerminals extends JsLexer {
    static final int NONE = -1;

    /** How many times its own length backtracking may reread of a source. This keeps the time of a parse linear. */
    private static final int REREAD_FACTOR = 8;

    private static final int MIN_REREAD_BYTES = 4096;

    /** The end of the last token or comment in the tree. */
    int previousEnd;

    /** The index in {@link #comments} of the first one that is not yet in the tree. */
    int nextComment;

    /** Whether the token that {@link #peek} last returned starts a line. */
    boolean peekedNewLine;

    /**
     * The offset of the first {@code {a = 1}} that has been read as an object, or {@link #NONE}. That is valid only as a
     * pattern, so the parser must still backtrack over it.
     */
    int shorthandDefault;

    private long rereadBudget;

    JsTerminals(Language language) {
        super(language);
    }

    /** A place to which the parser can return, also after a {@link Doubt}. */
    record Checkpoint(int mark, int offset, int depth) {}

    final void begin(byte[] source, int from, int to) {
        text = source;
        limit = to;
        shorthandDefault = NONE;
        rereadBudget = MIN_REREAD_BYTES + (long) REREAD_FACTOR * (to - from);
        int first = CharacterScans.firstOffset(source, from, to);
        if (byteAt(first) == '#' && byteAt(first + 1) == '!') {
            int end = CharacterScans.lineEnd(source, first, to);
            leaf(JsKind.HASH_BANG_LINE, first, end);
            first = end;
        }
        resume(first);
    }

    /** Goes on with the token after an offset, once the text before that is in the tree. */
    final void resume(int offset) {
        previousEnd = offset;
        nextComment = 0;
        commentsEnd = 0;
        scan(offset);
    }

    final boolean at(int kind) {
        return token == kind;
    }

    /** Returns the mark of a node that starts at the current token. The comments before that token stay outside it. */
    final int mark() {
        if (nextComment < commentsEnd) {
            addComments(commentsEnd);
        }
        return nextNode();
    }

    /** Adds the comments before an index in {@link #comments} to the tree. */
    final void addComments(int end) {
        for (; nextComment < end; nextComment += 2) {
            previousEnd = comments[nextComment + 1];
            extra(JsKind.COMMENT, comments[nextComment], previousEnd);
        }
    }

    /** Makes a leaf of the current token, but reads no further one, because raw text follows. */
    final int takeAndPause(int kind) {
        mark();
        return leaf(kind, tokenStart, tokenEnd);
    }

    final int takeAs(int kind) {
        int node = takeAndPause(kind);
        resume(tokenEnd);
        return node;
    }

    final int take() {
        return takeAs(token);
    }

    /** Makes a node whose only child is the current token. */
    final int wrapToken(int kind) {
        return close(take(), kind);
    }

    final int expect(int kind) {
        Doubt.unless(token == kind);
        return takeAs(kind);
    }

    /** Takes the current token if it is of a kind. */
    final boolean accept(int kind) {
        if (token != kind) {
            return false;
        }
        takeAs(kind);
        return true;
    }

    /** Takes the comma after an item of a list, which may be left out before the token that closes the list. */
    final void commaUnlessAt(int closer) {
        if (token != closer) {
            expect(JsKind.COMMA);
        }
    }

    /** Takes a name, as a leaf of the given kind. */
    final int name(int kind) {
        Doubt.unless(JsTokens.isName(token));
        return takeAs(kind);
    }

    /** Takes a name or any keyword, as a leaf of the given kind. */
    final int word(int kind) {
        Doubt.unless(JsTokens.isWord(token));
        return takeAs(kind);
    }

    /** Returns the kind of the token after the current one. */
    final int peek() {
        return peek(1);
    }

    /** Returns the kind of a later token. No string, template or regular expression may start before it. */
    final int peek(int distance) {
        int kind = token;
        int start = tokenStart;
        int end = tokenEnd;
        int ownComments = commentsEnd;
        boolean newLine = onNewLine;
        for (int i = 0; i < distance; i++) {
            scan(tokenEnd);
        }
        int peeked = token;
        peekedNewLine = onNewLine;
        token = kind;
        tokenStart = start;
        tokenEnd = end;
        commentsEnd = ownComments;
        onNewLine = newLine;
        return peeked;
    }

    /** Returns the kind of the next token, or {@link Kind#END} if that is on another line. */
    final int peekOnLine() {
        int next = peek();
        return peekedNewLine ? JsKind.END : next;
    }

    final Checkpoint checkpoint() {
        return new Checkpoint(nextNode(), previousEnd, depth());
    }

    final void backtrack(Checkpoint checkpoint) {
        backtrack(checkpoint.mark, checkpoint.offset, checkpoint.depth);
    }

    /** Returns to the first token of the node at a mark, to read that node as something else. */
    final void reread(int mark) {
        backtrack(mark, startOf(mark), depth());
    }

    private void backtrack(int mark, int offset, int depth) {
        spend(tokenEnd - offset);
        if (shorthandDefault >= offset) {
            shorthandDefault = NONE;
        }
        truncate(mark, depth);
        hiddenToken(offset);
        resume(offset);
    }

    /** Accounts for bytes that are read more than once, and declines the source once they are too many. */
    final void spend(int bytes) {
        rereadBudget -= bytes;
        Doubt.unless(rereadBudget >= 0);
    }
}
