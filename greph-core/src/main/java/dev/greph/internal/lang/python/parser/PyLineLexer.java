package dev.greph.internal.lang.python.parser;

import dev.greph.internal.code.parser.CharacterScans;
import dev.greph.internal.code.parser.Doubt;
import dev.greph.internal.code.parser.Lexer;
import dev.greph.internal.code.parser.Tokens;
import java.util.Arrays;

/**
 * Reads what lies between tokens: line breaks, indentation, comments and line continuations.
 *
 * <p>As in tree-sitter-python, a {@code NEWLINE}, an {@code INDENT} and a {@code DEDENT} are empty, and lie at the end of the
 * token or comment before them. That decides where a block ends, and which comments it holds.
 */
abstract class PyLineLexer extends Lexer {
    /** tree-sitter-python counts a tab as this many columns, wherever it stands. */
    private static final int TAB_WIDTH = 8;

    /** The deepest indentation that fits the byte in which tree-sitter-python may keep it. */
    private static final int MAX_INDENT = 255;

    /** How many brackets are open, those of interpolations included. */
    int openBrackets;

    /** How many interpolations are open. */
    int openInterpolations;

    /** Whether the logical line has had a {@code lambda} or {@code for} in brackets, whose commas no bracket may follow. */
    boolean hasBindingList;

    private int[] blockIndents = new int[16];
    private int openBlocks;
    private int firstTokenOfLine;

    // What skipToCode() found: the indentation of the code, and of each comment before it.
    private int indent;
    private int[] commentIndents = new int[16];
    private int commentCount;

    PyLineLexer(byte[] text, int limit, Tokens tokens, Tokens comments) {
        super(text, limit, tokens, comments);
    }

    abstract boolean startsString(int at);

    /** Returns the offset of the first token. */
    final int firstLine(int start) {
        int code = skipToCode(start);
        Doubt.unless(indent == 0);
        return code;
    }

    final int comment(int start) {
        Doubt.unless(openInterpolations == 0);
        int end = CharacterScans.lineEnd(text, start, limit);
        comments.add(PyKind.COMMENT, start, end);
        return end;
    }

    /** tree-sitter-python makes no node of a continuation that a string follows. */
    final int lineContinuation(int start) {
        int lineFeed = byteAt(start + 1) == '\r' ? start + 2 : start + 1;
        Doubt.unless(byteAt(lineFeed) == '\n');
        int next = lineFeed + 1;
        while (byteAt(next) == ' ' || byteAt(next) == '\t') {
            next++;
        }
        int first = byteAt(next);
        Doubt.unless((first < 0 || first > ' ') && first != '#' && first != '\\');
        if (!startsString(next)) {
            comments.add(PyKind.LINE_CONTINUATION, start, lineFeed + 1);
        }
        return next;
    }

    /** Reads a line feed, or the end of the source, and returns the offset of the next token. */
    final int lineBreak(int lineFeed) {
        int end = Math.max(tokens.lastEnd(), comments.lastEnd());
        int code = skipToCode(lineFeed);
        if (openBrackets > 0) {
            Doubt.unless(!isOutdented() || allowsOutdent(code));
            return code;
        } else if (tokens.count() == firstTokenOfLine) {
            return code;
        }
        // tree-sitter-python ends a block at an outdented comment after a decorator.
        Doubt.unless(tokens.kind(firstTokenOfLine) != PyKind.AT || !isOutdented());
        token(PyKind.NEWLINE, end, end);
        if (indent > blockIndents[openBlocks]) {
            openBlock(end);
        } else {
            closeBlocks(end);
        }
        firstTokenOfLine = tokens.count();
        hasBindingList = false;
        return code;
    }

    private void openBlock(int at) {
        Doubt.unless(indent <= MAX_INDENT);
        if (++openBlocks == blockIndents.length) {
            blockIndents = Arrays.copyOf(blockIndents, 2 * openBlocks);
        }
        blockIndents[openBlocks] = indent;
        token(PyKind.INDENT, at, at);
    }

    /** A block keeps the comments after it, up to the first that is indented less than the block. */
    private void closeBlocks(int endOfLine) {
        int end = endOfLine;
        int comment = 0;
        for (; indent < blockIndents[openBlocks]; openBlocks--) {
            while (comment < commentCount && commentIndents[comment] >= blockIndents[openBlocks]) {
                end = comments.end(comments.count() - commentCount + comment++);
            }
            token(PyKind.DEDENT, end, end);
        }
        Doubt.unless(indent == blockIndents[openBlocks]);
    }

    /** Passes over blank lines and comments. */
    private int skipToCode(int start) {
        byte[] bytes = text;
        int columns = 0;
        int at = start;
        commentCount = 0;
        for (; at < limit; at++) {
            int c = bytes[at];
            if (c == ' ') {
                columns++;
            } else if (c == '\n' || c == '\r' || c == '\f') {
                columns = 0;
            } else if (c == '\t') {
                columns += TAB_WIDTH;
            } else if (c == '#') {
                noteComment(columns);
                at = comment(at) - 1;
            } else {
                Doubt.unless(c != '\\');
                indent = columns;
                return at;
            }
        }
        indent = 0;
        return at;
    }

    private void noteComment(int columns) {
        Doubt.unless(columns <= Character.MAX_VALUE);
        if (commentCount == commentIndents.length) {
            commentIndents = Arrays.copyOf(commentIndents, 2 * commentCount);
        }
        commentIndents[commentCount++] = columns;
    }

    private boolean isOutdented() {
        return indent < blockIndents[openBlocks] || hasOutdentedComment();
    }

    private boolean hasOutdentedComment() {
        for (int comment = 0; comment < commentCount; comment++) {
            if (commentIndents[comment] < blockIndents[openBlocks]) {
                return true;
            }
        }
        return false;
    }

    /**
     * Whether a line in brackets may be indented less than its block. tree-sitter-python ends the block there, unless the
     * line starts with a quote or a closing bracket could come next.
     */
    private boolean allowsOutdent(int code) {
        int first = byteAt(code);
        if (first == ')'
                || first == ']'
                || first == '}'
                || ((first == '"' || first == '\'') && !hasOutdentedComment())) {
            return true;
        } else if (openInterpolations > 0) {
            return false;
        }
        int beforeLast = tokens.count() > 1 ? tokens.kind(tokens.count() - 2) : PyKind.END;
        return switch (tokens.lastKind()) {
            case PyKind.COMMA -> !hasBindingList;
            case PyKind.LEFT_BRACE -> true;
            case PyKind.LEFT_PAREN -> beforeLast != PyKind.IMPORT;
            case PyKind.LEFT_BRACKET ->
                beforeLast == PyKind.ASSIGN || beforeLast == PyKind.COMMA || beforeLast == PyKind.LEFT_PAREN;
            default -> false;
        };
    }
}
