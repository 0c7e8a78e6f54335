package dev.greph.internal.text.match;

/**
 * Runs a compiled {@link TextPattern} over bytes. It keeps caches between calls, so each thread should have one and reuse it.
 *
 * <p>A search that needs backtracking may throw {@link MatchLimitException}.
 */
public interface TextMatcher {
    /** Searches whole lines, and returns an index within the first one that has a match, or at its end, or -1. */
    int findLine(byte[] bytes, int from, int to);

    /**
     * Finds the leftmost match that starts at {@code at} or later. Assertions see the text from {@code from} up to
     * {@code to}. Unless the query is multiline, no match holds a line terminator.
     */
    boolean find(byte[] bytes, int from, int to, int at);

    /** Returns the index of the last match's first byte. */
    default int start() {
        return start(0);
    }

    /** Returns where a group of the last match starts, or -1 if it took no part. The bytes must not have changed. */
    int start(int group);

    /** Returns the index after the last match. */
    default int end() {
        return end(0);
    }

    /** Returns where a group of the last match ends, or -1 if it took no part. */
    int end(int group);

    /** Returns the highest group number. Group 0 is the whole match. */
    int groupCount();

    /** Returns the number of a named group, or -1. */
    int groupNamed(String name);
}
