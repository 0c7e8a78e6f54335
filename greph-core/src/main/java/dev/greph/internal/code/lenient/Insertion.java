package dev.greph.internal.code.lenient;

import dev.greph.internal.code.tree.FlatTree;

/**
 * What takes the place of some bytes of a template, usually of none: siblings from the match, between two texts.
 *
 * @param first the first of the siblings, or {@link FlatTree#NONE} if there is only text
 */
public record Insertion(int start, int end, String before, int first, int last, String after) {
    static Insertion ofText(int start, int end, String text) {
        return new Insertion(start, end, text, FlatTree.NONE, FlatTree.NONE, "");
    }
}
