package dev.greph.internal.code.parser;

import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Arrays that one thread fills with one tree after another. Most trees are searched once and then dropped, and new arrays
 * for each would be most of what a structural search allocates.
 */
public final class ScratchArrays {
    /** A larger tree is rare, and gets arrays of its own so that a thread holds no more than 10 MB. */
    private static final int MAX_NODES = 1 << 19;

    private static final NodeArrays EMPTY = NodeArrays.of(0);

    /**
     * The arrays of finished searches, until a collection frees them. New ones live as long as their search, so the server's
     * collector would copy them again and again, which took a third of a search's time.
     */
    private static final Deque<WeakReference<NodeArrays>> RELEASED = new ArrayDeque<>();

    private NodeArrays arrays = EMPTY;

    /** Returns arrays for a tree, which are valid until the next call or {@link #release}. */
    public NodeArrays next(int size) {
        if (size > MAX_NODES) {
            return NodeArrays.of(size);
        } else if (arrays.size() == 0) {
            arrays = takeReleased();
        }
        if (size > arrays.size()) {
            arrays = NodeArrays.of(Math.min(MAX_NODES, size + size / 2));
        }
        return new NodeArrays(size, arrays.words(), arrays.starts(), arrays.ends(), arrays.afters(), arrays.parents());
    }

    private static NodeArrays takeReleased() {
        synchronized (RELEASED) {
            while (!RELEASED.isEmpty()) {
                NodeArrays released = RELEASED.pop().get();
                if (released != null) {
                    return released;
                }
            }
        }
        return EMPTY;
    }

    /** Lets any thread use the arrays next. */
    public void release() {
        if (arrays.size() > 0) {
            synchronized (RELEASED) {
                RELEASED.push(new WeakReference<>(arrays));
            }
            arrays = EMPTY;
        }
    }

    /** Whether an array of words is the one that the next tree will overwrite. */
    public boolean holds(int[] words) {
        return words == arrays.words();
    }
}
