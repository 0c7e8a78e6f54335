package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.EditLocation.PlacedPart;
import dev.greph.internal.code.lenient.QuotedText;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.Arrays;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks the captured content of a string that a template puts between other quotes, where it may mean something else. */
final class MovedText {
    /** Python keeps any other backslash, as in {@code "\d"}, so such a string may be given the prefix {@code r}. */
    private static final Pattern KNOWN_ESCAPE = Pattern.compile("\\\\[\\\\'\"abfnrtvxuUN0-7\r\n]");

    private final CodeTree before;
    private final CodeTree after;

    MovedText(CodeTree before, CodeTree after) {
        this.before = before;
        this.after = after;
    }

    /** Returns what an edit changes, in words that name the text; or null if nothing does. */
    @Nullable
    String change(EditLocation location) {
        for (PlacedPart part : location.holes) {
            var hole = (Segment.Hole) location.edit.segments.get(part.index);
            int old = hole.isEmpty() ? NONE : before.facts.literalAround(before.tree, before.tree.parent(hole.first()));
            if (before.is(Role.STRING, old)
                    && differs(old, before.tree.start(hole.first()), part.start, part.end - part.start)) {
                return describe(old);
            }
        }
        for (Binding capture : location.edit.target.bindings()) {
            // Where the grammar has no node for a string's content, the capture is only text, which has to be looked
            // for.
            byte[] text = capture.text();
            int old = text == null || text.length == 0 ? NONE : stringWithContent(location.edit.target, text);
            for (int at = location.whole.start;
                    text != null && old != NONE && at + text.length <= location.whole.end;
                    at++) {
                if (Arrays.equals(text, 0, text.length, after.bytes, at, at + text.length)
                        && differs(old, QuotedText.of(before.tree, old).start(), at, text.length)) {
                    return describe(old);
                }
            }
        }
        return null;
    }

    private String describe(int string) {
        return "the text of " + before.quoted(string) + " would mean something else between the new quotes";
    }

    private int stringWithContent(CodeReplacement match, byte[] text) {
        for (int node = match.first(); node < match.after(); node++) {
            QuotedText string = before.is(Role.STRING, node) ? QuotedText.of(before.tree, node) : null;
            if (string != null && Arrays.equals(text, 0, text.length, before.bytes, string.start(), string.end())) {
                return node;
            }
        }
        return NONE;
    }

    /** Takes the old string, and where some text of it started there and starts now. */
    private boolean differs(int old, int oldStart, int start, int length) {
        int now = stringAround(start);
        if (now == NONE) {
            return false;
        }
        QuotedText was = QuotedText.of(before.tree, stringWithQuotes(before, old));
        QuotedText is = QuotedText.of(after.tree, stringWithQuotes(after, now));
        String text = after.tree.source.text(start, start + length);
        // Whoever only adds a prefix, as in f"$A", wants the braces to interpolate.
        boolean asksToInterpolate =
                !is.prefix().isEmpty() && is.isForInterpolation() && is.start() == start && is.end() == start + length;
        boolean changesBraces = doublesBraces(was) != doublesBraces(is) && (text.contains("{{") || text.contains("}}"));
        boolean gainsCode = hasCode(after, now, start, length) && !hasCode(before, old, oldStart, length);
        boolean hasEscape =
                is.prefix().contains("r") ? KNOWN_ESCAPE.matcher(text).find() : text.contains("\\");
        return (hasEscape && !was.escapesLike(is, after.facts)) || (!asksToInterpolate && (changesBraces || gainsCode));
    }

    private int stringAround(int offset) {
        int node = after.tree.innermostAt(0, offset);
        while (node != NONE && !(after.is(Role.STRING, node) && after.tree.start(node) < offset)) {
            node = after.tree.parent(node);
        }
        return node;
    }

    /** Some grammars have one node for a string, and another in it for its content. */
    private static int stringWithQuotes(CodeTree code, int string) {
        return string > 0 && code.is(Role.STRING, code.tree.parent(string)) ? code.tree.parent(string) : string;
    }

    private static boolean doublesBraces(QuotedText string) {
        return string.prefix().contains("f") || string.prefix().contains("$");
    }

    /** Whether a string has an interpolation that starts within a range. */
    private static boolean hasCode(CodeTree code, int string, int from, int length) {
        FlatTree tree = code.tree;
        for (int child = tree.firstChild(string); child != NONE; child = tree.nextSibling(child)) {
            if (tree.start(child) >= from
                    && tree.start(child) < from + length
                    && code.facts.interpolates(tree, child)) {
                return true;
            }
        }
        return false;
    }
}
