package dev.greph.internal.bytes;

import java.util.Arrays;
import java.util.List;

/**
 * Finds any number of needles in linear time. States are numbered breadth first, so a state's children are
 * consecutive. The shallow states, where a scan spends its time, have full rows; the rest follow failure links.
 */
final class AhoCorasick implements LiteralFinder {
    private static final int MAX_DENSE_ENTRIES = 2 << 20;

    private final byte[] classes = new byte[256];
    private final int width;
    private final boolean exact;

    private final byte[] labels;
    private final int[] firstChildren;
    private final int[] failures;
    /** The length of a needle that ends in each state, or 0. */
    private final int[] matchLengths;

    private final int denseStates;
    private final int[] dense;

    AhoCorasick(List<Needle> needles) {
        boolean folds = GramFinder.anyFolds(needles);
        exact = !folds || everyLetterFolds(needles);
        width = assignClasses(needles, folds);
        var keys = new byte[needles.size()][];
        int capacity = 1;
        for (int i = 0; i < keys.length; i++) {
            Needle needle = needles.get(i);
            keys[i] = new byte[needle.length()];
            for (int at = 0; at < needle.length(); at++) {
                keys[i][at] = classes[needle.byteAt(at) & 0xFF];
            }
            capacity = Math.addExact(capacity, needle.length());
        }
        Arrays.sort(keys, Arrays::compare);
        labels = new byte[capacity];
        firstChildren = new int[capacity + 1];
        failures = new int[capacity];
        matchLengths = new int[capacity];
        int states = buildTrie(keys);
        denseStates = Math.min(states, MAX_DENSE_ENTRIES / width);
        dense = new int[denseStates * width];
        link(states);
    }

    private static boolean isLetter(int value) {
        return (value | Needle.CASE_BIT) >= 'a' && (value | Needle.CASE_BIT) <= 'z';
    }

    private static boolean everyLetterFolds(List<Needle> needles) {
        for (Needle needle : needles) {
            for (int i = 0; i < needle.length(); i++) {
                if (needle.foldAt(i) == 0 && isLetter(needle.byteAt(i))) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * Assigns an equivalence class to each byte that occurs in a needle, and one shared class to all other bytes.
     * Returns the number of classes.
     */
    private int assignClasses(List<Needle> needles, boolean folds) {
        var used = new boolean[256];
        for (Needle needle : needles) {
            for (int i = 0; i < needle.length(); i++) {
                int value = needle.byteAt(i) & 0xFF;
                used[folds && isLetter(value) ? value | Needle.CASE_BIT : value] = true;
            }
        }
        int count = 0;
        for (int value = 0; value < 256; value++) {
            classes[value] = (byte) (used[value] ? count++ : 0);
        }
        for (int value = 0; value < 256; value++) {
            int lower = folds && isLetter(value) ? value | Needle.CASE_BIT : value;
            classes[value] = used[lower] ? classes[lower] : (byte) count;
        }
        return count + 1;
    }

    /** Builds the trie. Each state stands for a range of the sorted keys, which it splits among its children. */
    private int buildTrie(byte[][] keys) {
        var runStarts = new int[labels.length];
        var runEnds = new int[labels.length];
        runEnds[0] = keys.length;
        int states = 1;
        int depth = 0;
        int levelEnd = 1;
        for (int state = 0; state < states; state++) {
            if (state == levelEnd) {
                depth++;
                levelEnd = states;
            }
            firstChildren[state] = states;
            int key = runStarts[state];
            if (key < runEnds[state] && keys[key].length == depth) {
                // A scan stops at the first match, so longer needles with this prefix need no states.
                matchLengths[state] = depth;
                continue;
            }
            for (; key < runEnds[state]; states++) {
                labels[states] = keys[key][depth];
                runStarts[states] = key;
                while (key < runEnds[state] && keys[key][depth] == labels[states]) {
                    key++;
                }
                runEnds[states] = key;
            }
        }
        firstChildren[states] = states;
        return states;
    }

    private void link(int states) {
        for (int state = 0; state < states; state++) {
            if (state > 0 && state < denseStates) {
                System.arraycopy(dense, failures[state] * width, dense, state * width, width);
            }
            for (int child = firstChildren[state]; child < firstChildren[state + 1]; child++) {
                failures[child] = state == 0 ? 0 : step(failures[state], labels[child]);
                matchLengths[child] = Math.max(matchLengths[child], matchLengths[failures[child]]);
                if (state < denseStates) {
                    dense[state * width + (labels[child] & 0xFF)] = child;
                }
            }
        }
    }

    private int step(int from, byte label) {
        int state = from;
        for (; state >= denseStates; state = failures[state]) {
            for (int child = firstChildren[state]; child < firstChildren[state + 1]; child++) {
                if (labels[child] == label) {
                    return child;
                }
            }
        }
        return dense[state * width + (label & 0xFF)];
    }

    @Override
    public int find(byte[] bytes, int from, int to) {
        int state = 0;
        for (int at = from; at < to; at++) {
            state = step(state, classes[bytes[at] & 0xFF]);
            if (matchLengths[state] != 0) {
                return at + 1 - matchLengths[state];
            }
        }
        return -1;
    }

    @Override
    public boolean isExact() {
        return exact;
    }
}
