package dev.greph.internal.check;

import dev.greph.code.SourceText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Computes SARIF's {@code primaryLocationLineHash}, by which GitHub recognises an alert after its line has moved. GitHub's upload
 * action computes the same value, and warns if a log has another.
 */
public final class LineHashes {
    private static final int WINDOW = 100;
    private static final long BASE = 37;
    private static final char END_OF_FILE = '\uFFFF';

    private LineHashes() {}

    /**
     * Returns a hash for each line. It covers the 100 characters from the line's start that are neither spaces nor tabs, and ends
     * with the number of lines so far that have had the same hash.
     */
    public static List<String> of(SourceText source) {
        String text = source.text(0, source.bytes().length)
                        .replace("\r\n", "\n")
                        .replace(" ", "")
                        .replace("\t", "")
                + END_OF_FILE;
        List<String> hashes = new ArrayList<>();
        Map<Long, Integer> counts = new HashMap<>();
        int start = 0;
        do {
            long hash = 0;
            for (int i = start; i < start + WINDOW; i++) {
                char next = i < text.length() ? text.charAt(i) : '\0';
                hash = hash * BASE + (next == '\r' ? '\n' : next);
            }
            hashes.add(Long.toHexString(hash) + ":" + counts.merge(hash, 1, Integer::sum));
            start = text.indexOf('\n', start) + 1;
        } while (start > 0);
        return hashes;
    }
}
