package dev.greph.internal.text.match;

import dev.greph.text.PatternException;

/** A pattern that would be valid with another setting. The commands tell the user which flag gives that setting. */
public final class MissingSetting extends PatternException {
    private static final long serialVersionUID = 1;

    /** What the pattern needs. */
    public enum Setting {
        /** Perl's syntax, for look-around or a back-reference. */
        BACKTRACKING,
        /** Permission to match across lines, since the pattern contains the line terminator. */
        MULTILINE,
        /** Permission to search binary data, since the pattern contains a NUL. */
        BINARY
    }

    public final Setting setting;

    MissingSetting(Setting setting, String reason, String pattern, int start, int end) {
        super(reason, pattern, start, end);
        this.setting = setting;
    }
}
