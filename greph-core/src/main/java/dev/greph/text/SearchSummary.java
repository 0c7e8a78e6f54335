package dev.greph.text;

/**
 * How the search of one source went.
 *
 * @param selected how many lines, or runs of lines, were selected
 * @param bytesSearched how far the search got
 * @param binaryOffset where a NUL byte showed the source to be binary, or -1
 */
public record SearchSummary(long selected, long bytesSearched, long binaryOffset) {
    /** Returns whether the source turned out to be binary. */
    public boolean isBinary() {
        return binaryOffset >= 0;
    }
}
