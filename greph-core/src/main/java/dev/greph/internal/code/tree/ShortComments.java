package dev.greph.internal.code.tree;

import dev.greph.internal.bytes.ByteScans;
import java.util.Arrays;

/**
 * Source with the insides of its block comments cut out, which in documented code is half of what the lexer would read.
 * Finding them is a guess, so the tree counts only if it has no error and shows each cut to be exactly a comment.
 */
final class ShortComments {
    private static final int MIN_COMMENT = 64;

    /** The opening, one blank or line feed, and the closing. */
    private static final int SHORT_LENGTH = 5;

    final byte[] text;
    int length;

    // For each cut: where its comment starts in the short text, and how much has been cut once it is over.
    private int[] starts = new int[16];
    private int[] cutSoFar = new int[16];
    private int count;

    /** How many cuts {@link #restore} has found as comments. */
    private int passed;

    ShortComments(byte[] source) {
        text = new byte[source.length];
        int copied = 0;
        int at = nextOpening(source, 0);
        while (at < source.length - 1) {
            byte first = source[at];
            int end = tokenEnd(source, at);
            if (end - at >= MIN_COMMENT
                    && first == '/'
                    && source[at + 1] == '*'
                    && ByteScans.indexOf(source, at, end, (byte) 0) < 0) {
                append(source, copied, at + 2);
                text[length++] = (byte) (ByteScans.indexOf(source, at, end, (byte) '\n') < 0 ? ' ' : '\n');
                copied = end - 2;
                noteCut(length - 3, copied - length);
            }
            at = nextOpening(source, end);
        }
        append(source, copied, source.length);
    }

    /** Finds a slash or a quote. The loop has a method of its own so that it is called often, and so compiled early. */
    private static int nextOpening(byte[] source, int from) {
        int at = from;
        while (at < source.length
                && source[at] != '/'
                && source[at] != '"'
                && source[at] != '\''
                && source[at] != '`') {
            at++;
        }
        return at;
    }

    /** Returns the end of the comment or quotation that starts at an offset, or the next offset. */
    private static int tokenEnd(byte[] source, int start) {
        byte first = source[start];
        if (first == '/' && source[start + 1] == '*') {
            int slash = start + 2;
            do {
                slash = slash + 1 >= source.length
                        ? -1
                        : ByteScans.indexOf(source, slash + 1, source.length, (byte) '/');
            } while (slash >= 0 && source[slash - 1] != '*');
            return slash < 0 ? start + 1 : slash + 1;
        } else if (first == '/') {
            return source[start + 1] == '/'
                    ? Math.max(start + 1, ByteScans.indexOf(source, start, source.length, (byte) '\n'))
                    : start + 1;
        }
        int at = start + 1;
        while (at < source.length && source[at] != first && (first == '`' || source[at] != '\n')) {
            at += source[at] == '\\' ? 2 : 1;
        }
        return at + 1;
    }

    private void append(byte[] source, int from, int to) {
        System.arraycopy(source, from, text, length, to - from);
        length += to - from;
    }

    private void noteCut(int start, int total) {
        if (count == starts.length) {
            starts = Arrays.copyOf(starts, 2 * count);
            cutSoFar = Arrays.copyOf(cutSoFar, 2 * count);
        }
        starts[count] = start;
        cutSoFar[count++] = total;
    }

    /** Whether enough was cut to outweigh the chance of parsing twice. */
    boolean isWorthwhile() {
        return length < text.length - text.length / 8;
    }

    /** Moves the nodes of the short text's tree to their places in the source. Returns false if it is not to be trusted. */
    boolean restore(FlatTree tree) {
        for (int node = 0; node < tree.size(); node++) {
            if (!restore(tree, node)) {
                return false;
            }
        }
        return passed == count;
    }

    private boolean restore(FlatTree tree, int node) {
        int start = tree.start(node);
        int end = tree.end(node);
        int kind = tree.kind(node);
        int cutBefore = passed == 0 ? 0 : cutSoFar[passed - 1];
        boolean reachesNext = passed < count && end > starts[passed];
        tree.move(node, start + cutBefore, end + (reachesNext ? cutUpTo(end) : cutBefore));
        if (reachesNext && start == starts[passed] && end == start + SHORT_LENGTH && tree.grammar.isComment(kind)) {
            passed++;
        }
        return kind != Grammar.ERROR && !tree.isMissing(node);
    }

    private int cutUpTo(int offset) {
        int found = Arrays.binarySearch(starts, 0, count, offset - 1);
        return cutSoFar[found >= 0 ? found : -found - 2];
    }
}
