package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.EditLocation.PlacedPart;
import dev.greph.internal.code.lenient.QuotedText;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.Trait;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Checks captured text that a template moves into a string, out of one, or between other quotes. */
final class MovedText {
    /** Python keeps any other backslash, as in {@code "\d"}, so such a string may be given the prefix {@code r}. */
    private static final Pattern KNOWN_ESCAPE = Pattern.compile("\\\\[\\\\'\"abfnrtvxuUN0-7\r\n]");

    private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\[uUN]");

    private static final Pattern ESCAPE_OR_REFERENCE = Pattern.compile("\\\\|&#?\\w+;");

    /** JavaScript refuses this between backticks. */
    private static final Pattern OCTAL_ESCAPE = Pattern.compile("\\\\(0\\d|[1-9])");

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
            if (hole.isEmpty() || part.start == part.end) {
                continue;
            }
            var was = new Text(before, before.tree.start(hole.first()), before.tree.end(hole.last()));
            var is = new Text(after, part.start, part.end);
            // A blank that keeps two tokens apart would become part of the string.
            if (differ(was, is)
                    || (is.string != NONE
                            && location.edit.repairs.get(part.index).addsText())) {
                return describe(was);
            }
        }
        for (Binding capture : location.edit.target.bindings()) {
            // Where the grammar has no node for a string's content, the capture is only text, which has to be looked
            // for.
            byte[] text = capture.text();
            Text was = text == null || text.length == 0 ? null : contentLike(text, location.edit.target);
            if (text != null && was != null && differsSomewhere(was, text, location)) {
                return describe(was);
            }
        }
        return null;
    }

    private String describe(Text was) {
        return "the text of " + before.quoted(was.string != NONE ? was.string : before.tree.innermostAt(0, was.start))
                + " would mean something else in its new place";
    }

    private @Nullable Text contentLike(byte[] text, CodeReplacement match) {
        for (int node = match.first(); node < match.after(); node++) {
            QuotedText string = before.is(Role.STRING, node) ? QuotedText.of(before.tree, node) : null;
            if (string != null && Arrays.equals(text, 0, text.length, before.bytes, string.start(), string.end())) {
                return new Text(before, string.start(), string.end());
            }
        }
        return null;
    }

    /** Looks in the template's own text, and not in what its holes have brought along. */
    private boolean differsSomewhere(Text was, byte[] text, EditLocation location) {
        return IntStream.rangeClosed(location.whole.start, location.whole.end - text.length)
                .filter(at -> Arrays.equals(text, 0, text.length, after.bytes, at, at + text.length))
                .filter(at -> location.holes.stream().noneMatch(hole -> hole.start <= at && at < hole.end))
                .anyMatch(at -> differ(was, new Text(after, at, at + text.length)));
    }

    private static boolean differ(Text was, Text is) {
        if (was.string == NONE && is.string == NONE) {
            return false;
        } else if (is.closesString()) {
            return true;
        }
        String text = is.code.tree.source.text(is.start, is.end);
        boolean hasEscape = is.prefix.equals("r") ? KNOWN_ESCAPE.matcher(text).find() : text.contains("\\");
        if ((hasEscape && was.isRaw() != is.isRaw())
                || (was.prefix.contains("b") != is.prefix.contains("b")
                        && UNICODE_ESCAPE.matcher(text).find())) {
            return true;
        } else if (is.quoted.quote() == '`'
                && was.quoted.quote() != '`'
                && OCTAL_ESCAPE.matcher(text).find()) {
            return true;
        } else if (was.string == NONE) {
            return false;
        } else if (was.code.is(Role.MARKUP_STRING, was.string) != is.code.is(Role.MARKUP_STRING, is.string)
                && ESCAPE_OR_REFERENCE.matcher(text).find()) {
            return true;
        }
        for (String sign : List.of("{{", "}}", "$$", "''", "\"\"")) {
            if (text.contains(sign) && was.isEscape(sign) != is.isEscape(sign) && !is.onlyGainsPrefix()) {
                return true;
            }
        }
        return is.string != NONE && (was.hasCode() ? !is.hasCode() : is.hasCode() && !is.onlyGainsPrefix());
    }

    /** A range of a source, and how the string is written that has it as plain text, if one does. */
    private static final class Text {
        final CodeTree code;
        final int start;
        final int end;
        final int string;

        /** The letters and signs before the opening quote, in lower case. Some grammars make them a node of their own. */
        final String prefix;

        private final QuotedText quoted;

        Text(CodeTree code, int start, int end) {
            this.code = code;
            this.start = start;
            this.end = end;
            string = stringAround(code, start, end);
            quoted = string == NONE ? QuotedText.NOTHING : QuotedText.of(code.tree, string);
            int tag = string == NONE || code.tree.start(string) == 0
                    ? NONE
                    : code.tree.innermostAt(0, code.tree.start(string) - 1);
            boolean hasTag = tag != NONE && code.isLeaf(tag) && code.tree.grammar.isIdentifier(code.tree.kind(tag));
            prefix = hasTag ? code.tree.text(tag) : quoted.prefix();
        }

        private static int stringAround(CodeTree code, int start, int end) {
            FlatTree tree = code.tree;
            for (int node = tree.innermostAt(0, start); node > 0; node = tree.parent(node)) {
                int parent = tree.parent(node);
                if (tree.start(node) < start && code.is(Role.STRING, parent) && code.facts.interpolates(tree, node)) {
                    return NONE;
                } else if (code.is(Role.STRING, node)
                        && !code.is(Role.STRING, parent)
                        && tree.start(node) < start
                        && tree.end(node) >= end) {
                    return node;
                }
            }
            return NONE;
        }

        /** Whether the range has some of its string's closing quotes, as it does if it consists of such quotes. */
        boolean closesString() {
            return quoted.quote() != 0 && end > quoted.end();
        }

        /** Whether a backslash is plain text. */
        boolean isRaw() {
            if (string == NONE || prefix.equals("raw")) {
                return true;
            } else if (quoted.quote() == 0) {
                // This is a prefix or a suffix that makes no difference, as in L"a", or else a string without quotes.
                return code.tree.text(string).chars().limit(3).noneMatch(c -> c == '"');
            }
            boolean isCharacter = quoted.quote() == '\'' && !code.is(Role.QUOTED, string);
            return quoted.isRaw(code.facts)
                    || (quoted.quote() != '"' && !isCharacter && !code.facts.has(Trait.INTERCHANGEABLE_QUOTES));
        }

        /** Whether a doubled sign stands for a single one. */
        boolean isEscape(String doubled) {
            return switch (doubled.charAt(0)) {
                case '{', '}' -> quoted.doublesBraces();
                case '$' -> !prefix.equals(quoted.prefix()) && quoted.quote() == '"';
                default -> quoted.quote() == doubled.charAt(0) && quoted.marks() == 1;
            };
        }

        /** Whoever only adds a prefix, as in {@code f"$A"}, wants the text to interpolate. */
        boolean onlyGainsPrefix() {
            return !quoted.prefix().isEmpty()
                    && quoted.isForInterpolation()
                    && quoted.start() == start
                    && quoted.end() == end;
        }

        boolean hasCode() {
            FlatTree tree = code.tree;
            for (int part = tree.firstChild(string); part != NONE; part = tree.nextSibling(part)) {
                if (tree.start(part) >= start && tree.start(part) < end && code.facts.interpolates(tree, part)) {
                    return true;
                }
            }
            return false;
        }
    }
}
