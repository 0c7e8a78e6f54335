package dev.greph.internal.code.edit;

import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.rewrite.Edit;

/** The edits that replace a regex's matches in a text. */
public final class TextEdits {
    private TextEdits() {}

    /** Returns the edit that puts text in a match's place, with the line ends that the file has there. */
    public static Edit of(Span match, String replacement) {
        return new Edit(match.start(), match.end(), withLineEndsOf(match.source(), match.start(), replacement));
    }

    private static String withLineEndsOf(SourceText source, int offset, String text) {
        return text.indexOf('\n') >= 0 && lineEndAt(source, offset).length() > 1
                ? text.replace("\r\n", "\n").replace("\n", "\r\n")
                : text;
    }

    /** Returns the line end of the line that an offset lies in, or else of the one before. */
    static String lineEndAt(SourceText source, int offset) {
        int line = source.lineOf(offset);
        int end = source.lineEnd(line) < source.bytes().length ? source.lineEnd(line) : source.lineStart(line) - 1;
        return end > 0 && source.bytes()[end - 1] == '\r' ? "\r\n" : "\n";
    }
}
