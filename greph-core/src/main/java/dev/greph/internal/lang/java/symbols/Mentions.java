package dev.greph.internal.lang.java.symbols;

import dev.greph.internal.code.tree.FlatTree;
import java.util.NavigableSet;

/** Tells the occurrences of a word that the compiler would resolve from those in strings and in the prose of comments. */
public final class Mentions {
    private Mentions() {}

    /** Returns the offsets at which one of some words is a token of code, or may be part of a reference in a doc comment. */
    static NavigableSet<Integer> of(WordFinder words, FlatTree tree) {
        NavigableSet<Integer> offsets = words.offsetsIn(tree.source.bytes());
        offsets.removeIf(offset -> {
            int node = tree.innermostAt(0, offset);
            return tree.isExtra(node) ? !mayBeReference(tree, node, offset) : isInString(tree, offset);
        });
        return offsets;
    }

    public static boolean isInString(FlatTree tree, int offset) {
        return tree.kindName(tree.innermostAt(0, offset)).endsWith("string_fragment");
    }

    /** A reference follows a tag, and ends at the first white space outside brackets. In Markdown it needs no tag. */
    private static boolean mayBeReference(FlatTree tree, int comment, int offset) {
        String before = tree.source.text(tree.start(comment), offset);
        int at = before.lastIndexOf('@');
        if (!before.startsWith("/**") || at < 0 || before.startsWith("@code", at)) {
            return before.startsWith("///");
        } else if (before.startsWith("@serialField", at) || before.startsWith("@value", at)) {
            // These tags may have a field's name or a format before the reference.
            return true;
        }
        do {
            at++;
        } while (at < before.length() && Character.isLetter(before.charAt(at)));
        while (at < before.length() && (Character.isWhitespace(before.charAt(at)) || before.charAt(at) == '*')) {
            at++;
        }
        for (int depth = 0; at < before.length(); at++) {
            char next = before.charAt(at);
            depth += next == '(' || next == '<' ? 1 : next == ')' || next == '>' ? -1 : 0;
            if (depth <= 0 && Character.isWhitespace(next)) {
                return false;
            }
        }
        return true;
    }
}
