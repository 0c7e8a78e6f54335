package dev.greph.internal.text.lines;

import dev.greph.text.SearchOptions;
import java.io.Serializable;

/**
 * A search's options, with the settings that only the commands choose.
 *
 * @param samplesForBinary whether to look for NUL only in the first 64 KiB of a regular file and in the reported lines, and
 *     never let one end a line. ripgrep does that with files named on its command line, and it saves a pass.
 * @param summarizesEverySource whether to find out if a source is binary even when nothing in it can match, which costs a pass
 */
public record ReadOptions(
        SearchOptions lines,
        PastLimit pastLimit,
        Mapping mapping,
        boolean samplesForBinary,
        boolean summarizesEverySource)
        implements Serializable {
    /** When files are mapped into memory rather than read. It changes the speed, never the result. */
    public enum Mapping {
        LARGE_FILES,
        ALWAYS,
        NEVER
    }

    /**
     * How to treat a line that would be selected, but lies in the trailing context of the last match that the limit
     * allows.
     */
    public enum PastLimit {
        /** The line is context, as in grep. */
        CONTEXT,
        /** The line is selected without extending the context, as usually in ripgrep. As in ripgrep, an inverted search that stops at a non-match overlooks the first. */
        SELECTED,
        /** The pattern counts as not matching, so an inverted search selects every line, as in {@code rg -P}. */
        UNMATCHED
    }

    /** Returns some options with the library's defaults for the other settings. */
    public static ReadOptions of(SearchOptions lines) {
        return new ReadOptions(lines, PastLimit.CONTEXT, Mapping.LARGE_FILES, false, false);
    }

    public ReadOptions withLines(SearchOptions other) {
        return new ReadOptions(other, pastLimit, mapping, samplesForBinary, summarizesEverySource);
    }

    /** Returns the options for text that has been decoded already, and is to be searched whatever bytes it holds. */
    public ReadOptions forDecodedText() {
        return withLines(lines.withBinary(SearchOptions.Binary.TEXT)
                .withByteOrderMarks(false)
                .withoutEncoding());
    }
}
