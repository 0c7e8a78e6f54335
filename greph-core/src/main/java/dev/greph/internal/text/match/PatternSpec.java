package dev.greph.internal.text.match;

import dev.greph.text.TextPattern;
import java.io.Serializable;

/**
 * A text pattern, with the settings that only the drop-in commands choose.
 *
 * @param forbidsNul whether to refuse a pattern that asks for a NUL, which a search that skips binary data could never find
 */
public record PatternSpec(
        TextPattern pattern, Conventions conventions, LineTerminator lineTerminator, boolean forbidsNul)
        implements Serializable {
    /** Returns a pattern with ripgrep's conventions, for lines that end in a line feed. */
    public static PatternSpec of(TextPattern pattern) {
        return new PatternSpec(pattern, Conventions.RIPGREP, LineTerminator.LF, false);
    }

    PatternSpec withPattern(TextPattern other) {
        return new PatternSpec(other, conventions, lineTerminator, forbidsNul);
    }
}
