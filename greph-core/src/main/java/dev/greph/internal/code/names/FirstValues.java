package dev.greph.internal.code.names;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.IntPredicate;

/**
 * The values that a file's declarations give to each name, in any scope. This is a prefilter for {@link Constants}, whose
 * scopes cost about as much as parsing the file does. Names are told apart only by a hash, so it may admit too much.
 */
public final class FirstValues {
    private static final int BUCKETS = 1024;

    /** After this many values, a name is admitted. That bounds the time for a name that is declared very often. */
    private static final int MAX_VALUES = 24;

    private static final Function<FlatTree, FirstValues> COMPUTATION = FirstValues::new;

    private final FlatTree tree;

    /** By hash: the index in {@link #entries} of the latest value, or 0. */
    private final int[] latest = new int[BUCKETS];

    /** Pairs of a value and the index of the one before it with the same hash. The first pair is unused. */
    private int[] entries = new int[128];

    private int end = 2;

    private FirstValues(FlatTree tree) {
        this.tree = tree;
        for (int node = 0; node < tree.size(); node++) {
            if (tree.grammar.is(Role.INITIALIZER, tree.kind(node)) && tree.firstChild(node) != NONE) {
                int value = Constants.valueAfter(tree, node + 1);
                for (int name = node + 1; name < value; name++) {
                    if (Scopes.isName(tree, name)) {
                        add(bucketOf(name), value);
                    }
                }
            }
        }
    }

    /** Whether a name, or a member of one, could be bound to a value that passes a test. */
    public static boolean mayPass(FlatTree tree, int name, IntPredicate test) {
        return tree.grammar.facts.has(Role.MACRO_BODY)
                || tree.derived(FirstValues.class, COMPUTATION).search(name, test, MAX_VALUES) < 0;
    }

    /** Returns how many more values may be looked at, or a negative number if the name is admitted. */
    private int search(int name, IntPredicate test, int budget) {
        int left = budget;
        int simpleName = Scopes.isName(tree, name) ? name : tree.after(name) - 1;
        for (int entry = latest[bucketOf(simpleName)]; entry != 0 && left >= 0; entry = entries[entry + 1]) {
            int value = entries[entry];
            left = Constants.mayBeName(tree, value) ? search(value, test, left - 1) : test.test(value) ? -1 : left - 1;
        }
        return left;
    }

    private void add(int bucket, int value) {
        entries = end == entries.length ? Arrays.copyOf(entries, 2 * end) : entries;
        entries[end] = value;
        entries[end + 1] = latest[bucket];
        latest[bucket] = end;
        end += 2;
    }

    private int bucketOf(int name) {
        byte[] text = tree.source.bytes();
        int hash = 0;
        for (int at = tree.start(name); at < tree.end(name); at++) {
            hash = 31 * hash + text[at];
        }
        return (hash ^ (hash >>> 10)) & (BUCKETS - 1);
    }
}
