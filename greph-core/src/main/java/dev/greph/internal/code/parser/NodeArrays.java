package dev.greph.internal.code.parser;

import org.jspecify.annotations.Nullable;

/**
 * A tree's nodes in pre-order, laid out so that a {@code FlatTree} can take the arrays over.
 *
 * @param size the number of nodes, which the arrays may exceed
 * @param words each node's kind, its field at {@link #FIELD_SHIFT}, and {@link #EXTRA} for a comment
 * @param afters the first index past each node's descendants
 * @param parents each node's parent, and -1 for the root
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record NodeArrays(int size, int[] words, int[] starts, int[] ends, int[] afters, int[] parents) {
    public static final int FIELD_SHIFT = 16;
    public static final int EXTRA = 1 << 29;

    /** Marks a comment until the tree is finished. It lies in the field's bits, so one table translates both. */
    static final int OWN_EXTRA = Vocabulary.EXTRA_FIELD << FIELD_SHIFT;

    static NodeArrays of(int size) {
        return new NodeArrays(size, new int[size], new int[size], new int[size], new int[size], new int[size]);
    }

    /** Returns arrays to fill: new ones, unless there are scratch arrays. */
    public static NodeArrays of(int size, @Nullable ScratchArrays scratch) {
        return scratch == null ? of(size) : scratch.next(size);
    }
}
