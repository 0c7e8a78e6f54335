package dev.greph.internal.rewrite;

import dev.greph.code.SourceText;
import dev.greph.files.OsStrings;
import dev.greph.internal.bytes.Utf8;
import dev.greph.rewrite.Edit;
import dev.greph.text.Replacement;
import dev.greph.text.TextMatcher;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** The edits that replace a regex's matches in a text. */
public final class TextEdits {
    private TextEdits() {}

    public static List<Edit> of(byte[] text, TextMatcher matcher, boolean spansLines, Replacement replacement) {
        List<Edit> edits = new ArrayList<>();
        var source = new SourceText("", text);
        if (spansLines) {
            addMatches(source, 0, text.length, matcher, replacement, edits);
            // No line starts after the last line end.
            edits.removeIf(edit -> edit.start() == text.length && (text.length == 0 || text[text.length - 1] == '\n'));
            return edits;
        }
        int at = 0;
        int hit;
        while (at < text.length && (hit = matcher.findLine(text, at, text.length)) >= 0) {
            int line = source.lineOf(hit);
            int end = source.lineEnd(line);
            boolean crlf = end < text.length && end > source.lineStart(line) && text[end - 1] == '\r';
            int count = edits.size();
            addMatches(source, source.lineStart(line), crlf ? end - 1 : end, matcher, replacement, edits);
            if (crlf && edits.size() == count) {
                // The pattern asks for the carriage return itself.
                addMatches(source, source.lineStart(line), end, matcher, replacement, edits);
            }
            at = end + 1;
        }
        return edits;
    }

    private static void addMatches(
            SourceText source, int from, int to, TextMatcher matcher, Replacement replacement, List<Edit> edits) {
        byte[] text = source.bytes();
        int lastEnd = -1;
        for (int at = from;
                at <= to && matcher.find(text, from, to, at);
                at = Math.max(matcher.end(), matcher.start() + 1)) {
            int start = matcher.start();
            if (matcher.end() > start || (start != lastEnd && !Utf8.splits(text, from, start, to))) {
                var out = new ByteArrayOutputStream();
                replacement.expand(matcher, text, out);
                edits.add(new Edit(
                        start, matcher.end(), withLineEndsOf(source, start, OsStrings.decode(out.toByteArray()))));
                lastEnd = matcher.end();
            }
        }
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
