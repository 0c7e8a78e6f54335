package dev.greph.internal.text.lines;

import dev.greph.internal.text.match.Conventions;

/**
 * The size thresholds at which a search switches to another way of reading. Tests lower them to cover every way with
 * small inputs.
 *
 * @param window how much of a stream is searched at a time
 * @param smallFile the largest file that is read in one go
 * @param largeFile the smallest file that is mapped and shared among threads
 * @param slice how much of a large file a thread takes at a time
 */
record Sizes(int window, int smallFile, long largeFile, int slice) {
    /** How much of a source ripgrep samples for NUL bytes. */
    static final int BINARY_SAMPLE = 64 << 10;

    /**
     * A binary file nearly always has a NUL within this many bytes. Such a file is not skimmed, since the normal search
     * stops at the NUL.
     */
    static final int SKIMMING_SAMPLE = 4 << 10;

    private static final int RIPGREP_WINDOW = 64 << 10;
    private static final int GREP_WINDOW = 96 << 10;

    static Sizes of(Conventions conventions) {
        return new Sizes(conventions == Conventions.GREP ? GREP_WINDOW : RIPGREP_WINDOW, 512 << 10, 8 << 20, 2 << 20);
    }
}
