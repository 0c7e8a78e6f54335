package dev.greph.internal.code.parser;

/**
 * Arrays that one thread fills with one tree after another. Most trees are searched once and have no match, and new arrays
 * for each would be most of what a structural search allocates.
 */
public final class ScratchArrays {
    /** A larger tree is rare, and gets arrays of its own so that a thread holds no more than 10 MB. */
    private static final int MAX_NODES = 1 << 19;

    private NodeArrays arrays = NodeArrays.of(0);

    /** Returns arrays for a tree, which are valid until the next call. */
    public NodeArrays next(int size) {
        if (size > MAX_NODES) {
            return NodeArrays.of(size);
        } else if (size > arrays.size()) {
            arrays = NodeArrays.of(Math.min(MAX_NODES, size + size / 2));
        }
        return new NodeArrays(size, arrays.words(), arrays.starts(), arrays.ends(), arrays.afters(), arrays.parents());
    }

    /** Whether an array of words is the one that the next tree will overwrite. */
    public boolean holds(int[] words) {
        return words == arrays.words();
    }
}
