package dev.greph.internal.code.parser;

/**
 * A tree's nodes in pre-order, laid out so that a {@code FlatTree} can take the arrays over.
 *
 * @param words each node's kind, its field at {@link #FIELD_SHIFT}, and {@link #EXTRA} for a comment
 * @param afters the first index past each node's descendants
 * @param parents each node's parent, and -1 for the root
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record NodeArrays(int[] words, int[] starts, int[] ends, int[] afters, int[] parents) {
    public static final int FIELD_SHIFT = 16;
    public static final int EXTRA = 1 << 29;

    /** Marks a comment until the tree is finished. It lies in the field's bits, so one table translates both. */
    static final int OWN_EXTRA = Vocabulary.EXTRA_FIELD << FIELD_SHIFT;
}
