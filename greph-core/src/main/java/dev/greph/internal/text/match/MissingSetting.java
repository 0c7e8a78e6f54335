package dev.greph.internal.text.match;

import dev.greph.text.PatternException;

/** A pattern that would be valid with another setting. The commands tell the user which flag gives that setting. */
public final class MissingSetting extends PatternException {
    private static final long serialVersionUID = 1;

    /** What the pattern needs. */
    public enum Setting {
        /** Perl's syntax, for look-around or a back-reference. */
        BACKTRACKING,
        /** Leave to match across lines, since the pattern asks for the line terminator. */
        MULTILINE,
        /** Leave to search binary data, since the pattern asks for a NUL. */
        BINARY
    }

    public final Setting setting;

    MissingSetting(Setting setting, String reason, String pattern, int start, int end) {
        super(reason, pattern, start, end);
        this.setting = setting;
    }
}
