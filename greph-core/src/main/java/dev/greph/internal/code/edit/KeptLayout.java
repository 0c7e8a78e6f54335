package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.TokenRow.Category;
import dev.greph.internal.code.edit.TokenRow.Lexeme;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.Trait;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Gives a replacement the whitespace and comments of its match, so that an edit changes only what differs.
 *
 * <p>Between two tokens that were neighbours in the match too, the source's text stays. Where only one of them was there, a
 * line break stays if it belongs to that token, as the one after an opening bracket or before a dot does. A new element of a
 * list that has one element per line gets a line too. Everywhere else, the template's whitespace stands.
 */
final class KeptLayout {
    private final CodeTree code;
    private final LineIndents indents;
    private final TokenRow before;
    private final TokenRow after;
    private final TokenAlignment alignment;
    private final CommentPlaces comments;
    private final Set<Integer> requiredComments;
    private final String matchIndent;
    private final String lineEnd;
    private final List<Segment> out = new ArrayList<>();

    /** By opening bracket of the replacement: the indentation of its line. */
    private final Map<Integer, String> openerIndents = new HashMap<>();

    /** What the template's indentations have become, where its line breaks gave way to those of the source. */
    private final NavigableMap<String, String> indentsByTemplate = new TreeMap<>();

    /** Whether the template has line breaks between tokens that were no neighbours in the match. */
    private boolean addsLines;

    /** The indentation of the line that is being written. */
    private String indent;

    /** Takes the match's segments after {@link ListCommas#trimmed} and {@link ListCommas#tidied}. */
    KeptLayout(CodeTree code, LineIndents indents, CodeReplacement match, List<Segment> segments) {
        this.code = code;
        this.indents = indents;
        requiredComments = commentsOutsideHoles(code, match, segments);
        before = TokenRow.ofMatch(code, match, segments, requiredComments);
        after = TokenRow.ofReplacement(code, match.bindings(), segments);
        alignment = new TokenAlignment(before, after);
        comments = new CommentPlaces(code, before, after, alignment, indents.startsLine(match.start()));
        matchIndent = indents.at(match.start());
        indent = matchIndent;
        lineEnd = TextEdits.lineEndAt(code.tree.source, match.start());
    }

    /** Returns the comments that the pattern passed over, or that a capture in use has lost, and that no hole takes along. */
    static Set<Integer> commentsOutsideHoles(CodeTree code, CodeReplacement match, List<Segment> segments) {
        FlatTree tree = code.tree;
        TreeSet<Integer> found = new TreeSet<>();
        for (Bindings.Binding binding : match.bindings()) {
            if (binding.name().equals(Bindings.UNMENTIONED) && binding.first() >= match.first()) {
                addComments(code, binding.first(), Math.min(match.after(), tree.after(binding.last())), found);
            }
        }
        for (Segment segment : match.segments()) {
            if (segment instanceof Segment.Hole hole && !hole.isEmpty() && !segments.contains(hole)) {
                addComments(code, hole.first(), tree.after(hole.last()), found);
            }
        }
        for (Segment segment : segments) {
            if (segment instanceof Segment.Hole hole && !hole.isEmpty()) {
                found.subSet(hole.first(), tree.after(hole.last())).clear();
            }
        }
        return found;
    }

    private static void addComments(CodeTree code, int from, int to, Set<Integer> found) {
        for (int node = from; node < to; node = code.isComment(node) ? code.tree.after(node) : node + 1) {
            if (code.isComment(node)) {
                found.add(node);
            }
        }
    }

    /** Returns a comment that has no place in the replacement, or {@link FlatTree#NONE}. */
    int lostComment() {
        for (int comment : requiredComments) {
            if (!comments.placed.contains(comment)) {
                return comment;
            }
        }
        return NONE;
    }

    boolean hasSameTokens() {
        return before.significantKeys().equals(after.significantKeys());
    }

    /** Whether the replacement differs from the match only in some names. */
    boolean onlyRenames() {
        for (int token = 0; token < after.size(); token++) {
            boolean isNewName =
                    after.key(token).matches("\\w+") && before.key(token).matches("\\w+");
            if (alignment.originOf(token) != token
                    || !(alignment.isShared(token) || isNewName)
                    || after.gap(token).contains("\n")) {
                return false;
            }
        }
        return before.size() == after.size();
    }

    /** Returns the replacement with the source's layout. It can be called once. */
    List<Segment> segments() {
        for (int gap = 1; gap < after.size(); gap++) {
            addsLines |= after.gap(gap).contains("\n") && sharedGap(gap) == NONE;
        }
        comments.moveToLineEnds(this::endsLine);
        for (int token = 0; token < after.size(); token++) {
            writeGap(token);
            writeToken(token);
        }
        writeGap(after.size());
        return out;
    }

    /** Whether a line ends in a gap even if no comment is put there. */
    private boolean endsLine(int gap) {
        if (gap == after.size()) {
            int end = before.gapEnd(before.size());
            int next = code.skipBlanks(end, code.bytes.length);
            return next == code.bytes.length || code.tree.source.text(end, next).contains("\n");
        }
        String kept = keptWhitespace(gap, after.gap(gap));
        return (kept == null ? after.gap(gap) : kept).contains("\n")
                || after.key(gap - 1).equals(",");
    }

    private void writeToken(int index) {
        Lexeme token = after.tokens.get(index);
        Lexeme original = alignment.isShared(index) ? before.tokens.get(alignment.originOf(index)) : null;
        // Of several places that a metavariable matched, the one that stays in place keeps its own layout.
        Segment.Hole hole = original == null ? token.hole() : original.hole();
        List<Segment> segments = after.segments(token.start(), token.end());
        if (hole != null) {
            out.add(hole);
            int start = code.tree.start(hole.first());
            indent = new IndentShift(indents.at(start), indent).applyTo(indents.at(code.tree.end(hole.last())));
        } else if (original != null && segments.size() == 1 && !token.key().contains("\n")) {
            // A string keeps its kind of quotes.
            write(new Segment.Text(before.text(original.start(), original.end())));
        } else {
            segments.forEach(this::write);
        }
        if (token.category() == Category.OPENER) {
            openerIndents.put(index, indent);
        }
    }

    private void write(Segment segment) {
        Segment.append(segment, out);
    }

    private void writeGap(int gap) {
        String own = after.gap(gap);
        boolean addsComma = needsTrailingComma(gap);
        if (addsComma) {
            write(new Segment.Text(","));
        }
        String kept = addsComma ? whitespaceOf(alignment.originOf(gap), gap) : keptWhitespace(gap, own);
        if (kept != null
                && kept.contains("\n")
                && own.contains("\n")
                && !lastLine(own).isEmpty()) {
            indentsByTemplate.putIfAbsent(lastLine(own), lastLine(kept));
        }
        if (!comments.after(gap - 1).isEmpty() || !comments.before(gap).isEmpty()) {
            kept = withComments(gap, kept != null ? kept : own.contains("\n") ? lineEnd + indentFor(own) : own);
        } else if (kept == null && own.contains("\n") && mappedIndent(lastLine(own)) != null) {
            kept = lineEnd.repeat(countLines(own)) + indentFor(own);
        }
        if (kept == null || (kept.equals(own) && !own.contains("\n") && !hasEmptyHole(gap))) {
            after.segments(after.gapStart(gap), after.gapEnd(gap)).forEach(this::write);
            indent = own.contains("\n") ? indentFor(own) : indent;
        } else {
            out.add(new Segment.Spacing(kept, !kept.contains("\n") || own.contains("\n") || mayEndStatement(gap)));
            indent = kept.contains("\n") ? indentationOf(lastLine(kept)) : indent;
        }
    }

    private boolean hasEmptyHole(int gap) {
        return after.segments(after.gapStart(gap), after.gapEnd(gap)).size() > 1;
    }

    /** Returns the gap of the match that lies between the same two tokens as a gap of the replacement, or -1. */
    private int sharedGap(int gap) {
        int left = alignment.originOf(gap - 1);
        int right = gap == after.size() ? before.size() : alignment.originOf(gap);
        return (gap == 0 || left != NONE) && right == left + 1 ? right : NONE;
    }

    /** Returns what a gap takes over from the source, or null if the template's whitespace is to stand. */
    private @Nullable String keptWhitespace(int gap, String own) {
        int shared = sharedGap(gap);
        if (shared != NONE && before.comments.containsKey(shared) && !comments.isVacated(shared)) {
            return shiftIn(shared, gap).applyToLines(before.gap(shared));
        } else if (gap == 0 || gap == after.size()) {
            // Some nodes, such as a directive of the C preprocessor, end with their line break.
            return gap > 0 && own.isEmpty() && before.gap(before.size()).isBlank() ? before.gap(before.size()) : null;
        }
        boolean isGlued = own.isEmpty() && after.is(Category.OPERAND, gap - 1) && after.is(Category.OPERAND, gap);
        if (isGlued
                || closerLeavesComment(gap)
                || after.is(Category.COMMENT, gap - 1)
                || after.is(Category.COMMENT, gap)) {
            return null;
        }
        String kept = shared != NONE ? whitespaceOf(shared, gap) : inheritedBreak(gap);
        if (kept == null || kept.contains("\n")) {
            return kept == null || countLines(own) > countLines(kept) ? null : kept;
        } else if (own.contains("\n")) {
            // A template's block is written on several lines out of habit, and any other line break on purpose.
            boolean isInBlock = List.of("{", ";", ":").contains(after.key(gap - 1))
                    || after.key(gap).equals("}");
            return isInBlock && !addsLines ? kept : null;
        }
        return (alignment.isShared(gap - 1) && alignment.isShared(gap)) || isStyleOfName(gap, kept) ? kept : null;
    }

    /** Whether a closing bracket started a line only because of a comment, which no longer precedes it. */
    private boolean closerLeavesComment(int gap) {
        int closer = alignment.originOf(gap);
        return closer != NONE
                && after.is(Category.CLOSER, gap)
                && !(sharedGap(gap) != NONE && alignment.isShared(gap - 1))
                && code.isComment(code.tree.innermostAt(0, code.trimBlanks(0, before.gapEnd(closer)) - 1))
                && !before.gap(before.partner(closer) + 1).contains("\n");
    }

    /** Beside a new name, extra spaces are the file's style, as in {@code call (x)}. After a keyword they are not. */
    private boolean isStyleOfName(int gap, String kept) {
        int renamed = alignment.isShared(gap) ? gap - 1 : gap;
        int node = code.tree.innermostAt(
                0, before.tokens.get(alignment.originOf(renamed)).start());
        return !kept.isEmpty() && after.is(Category.OPERAND, renamed) && code.tree.isNamed(node);
    }

    /** Returns the line break for a gap whose tokens were no neighbours, or null if it gets none. */
    private @Nullable String inheritedBreak(int gap) {
        int left = alignment.originOf(gap - 1);
        int right = alignment.originOf(gap);
        boolean closes = after.is(Category.CLOSER, gap);
        if (closes && after.is(Category.OPENER, gap - 1)) {
            return null;
        }
        boolean leftOwns = left != NONE
                && !closes
                && !after.is(Category.CLOSER, gap - 1)
                && !before.is(Category.CLOSER, left + 1)
                && (!after.is(Category.OPERAND, gap - 1) || isWrappedList(alignment.destinationOf(left + 1)));
        boolean followsSameSeparator =
                after.is(Category.SEPARATOR, gap - 1) && after.key(gap - 1).equals(before.key(right - 1));
        boolean rightOwns = right != NONE
                && (closes
                        || after.is(Category.OPERATOR, gap)
                        || (followsSameSeparator && isInSameBrackets(gap))
                        || (isWrappedList(gap)
                                && !after.gap(gap).isEmpty()
                                && !after.gap(gap).contains("\n")));
        if (leftOwns && before.gap(left + 1).contains("\n")) {
            return whitespaceOf(left + 1, gap);
        } else if (rightOwns && before.gap(right).contains("\n")) {
            return whitespaceOf(right, gap);
        }
        return closes ? null : breakBeforeElement(gap);
    }

    /** Whether a token is a captured list of several lines, in the brackets that it was in. */
    private boolean isWrappedList(int token) {
        Segment.Hole hole = after.hole(token);
        return hole != null
                && hole.isList()
                && alignment.isShared(token)
                && isInSameBrackets(token)
                && !code.isSequence(code.tree.parent(hole.first()))
                && code.tree.source.lineOf(code.tree.start(hole.first()))
                        < code.tree.source.lineOf(code.tree.end(hole.last()));
    }

    private boolean isInSameBrackets(int token) {
        int opener = after.openerAround(token);
        int oldOpener = before.openerAround(alignment.originOf(token));
        return opener == NONE ? oldOpener == NONE : oldOpener != NONE && alignment.originOf(opener) == oldOpener;
    }

    /** Returns the line break before a new element of a list or a block that has each element on a line of its own. */
    private @Nullable String breakBeforeElement(int gap) {
        int opener = after.openerAround(gap);
        int oldOpener = alignment.originOf(opener);
        if (oldOpener == NONE) {
            return null;
        }
        int node = code.tree.innermostAt(0, before.tokens.get(oldOpener).start());
        boolean isBlock = code.isSequence(code.tree.parent(node)) || code.is(Role.SEQUENCE, code.next(node));
        Segment.Hole previous = after.hole(gap - 1);
        boolean startsElement = gap - 1 == opener
                || (isBlock
                        ? after.key(gap - 1).equals(";") || (previous != null && previous.isList())
                        : after.key(gap - 1).equals(",") && !isInAngleBrackets(gap, opener));
        if (!startsElement || !after.is(Category.OPERAND, gap) || !hasOneElementPerLine(node)) {
            return null;
        }
        return lineEnd + shiftIn(oldOpener + 1, gap).applyTo(indents.at(code.tree.start(code.next(node))));
    }

    private boolean isInAngleBrackets(int gap, int opener) {
        for (int token = gap - 1; token > opener && !after.key(token).contains(">"); token--) {
            if (after.key(token).startsWith("<") && after.gap(token).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** One wrapped argument shows no such style, unless the closing bracket has a line of its own too. */
    private boolean hasOneElementPerLine(int opener) {
        int lines = 0;
        for (int node = code.next(opener); node != NONE; node = code.next(node)) {
            boolean startsLine = indents.startsLine(code.tree.start(node));
            if (code.tree.isNamed(node) && !startsLine) {
                return false;
            }
            lines += startsLine ? 1 : 0;
        }
        return lines > 1;
    }

    /** Returns the whitespace at the end of a gap of the match, indented for a gap of the replacement. */
    private String whitespaceOf(int oldGap, int gap) {
        String text = before.gap(oldGap);
        if (before.comments.containsKey(oldGap)) {
            String last = text.substring(text.stripTrailing().length());
            text = last.contains("\n")
                    ? last
                    : text.substring(0, text.length() - text.stripLeading().length());
        }
        return shiftIn(oldGap, gap).applyToLines(text);
    }

    /** Lines move as far as the opening bracket around them has, or else as far as the line before them. */
    private IndentShift shiftIn(int oldGap, int gap) {
        int opener = gap == after.size()
                ? NONE
                : after.is(Category.CLOSER, gap) ? after.partner(gap) : after.openerAround(gap);
        int oldOpener = alignment.originOf(opener);
        return oldOpener == NONE
                ? IndentShift.byDifference(indents.at(before.gapStart(oldGap)), indent)
                : IndentShift.byDifference(
                        indents.at(before.tokens.get(oldOpener).start()), openerIndents.getOrDefault(opener, indent));
    }

    /** Whether a closing bracket had a comma before it, which the template lacks and which changes no meaning there. */
    private boolean needsTrailingComma(int gap) {
        int closer = alignment.originOf(gap);
        if (closer == NONE
                || !after.is(Category.CLOSER, gap)
                || after.is(Category.OPENER, gap - 1)
                || endsInComma(after, gap - 1)
                || !endsInComma(before, closer - 1)) {
            return false;
        }
        int opener = after.partner(gap);
        boolean followsValue = after.is(Category.OPERAND, opener - 1) || after.is(Category.CLOSER, opener - 1);
        boolean makesTuple = code.facts.has(Trait.SINGLE_TUPLE_NEEDS_COMMA)
                && (after.key(gap).equals(")")
                        ? !followsValue || !after.gap(opener).isEmpty()
                        : after.key(gap).equals("]") && followsValue);
        for (int token = opener + 1; makesTuple && token < gap; token++) {
            makesTuple =
                    after.openerAround(token) != opener || !after.key(token).equals(",");
        }
        return !makesTuple && (alignment.isShared(gap) || before.gap(closer).contains("\n"));
    }

    private boolean endsInComma(TokenRow row, int token) {
        Segment.Hole hole = row.hole(token);
        return hole == null ? row.key(token).equals(",") : code.isToken(ListCommas.lastCode(code, hole), ",");
    }

    /** Returns a gap's text with the comments that have moved into it. */
    private String withComments(int gap, String whitespace) {
        var text = new StringBuilder();
        String pending = whitespace;
        boolean isLineFull = false;
        for (int comment : comments.after(gap - 1)) {
            String blanks = isLineFull ? lineEnd + indent : shifted(comments.blanksBefore(comment), comment);
            isLineFull = comments.endsLine(comment);
            text.append(blanks.isEmpty() ? " " : blanks).append(textOf(comment));
            if (comments.endsLine(comment) && !pending.contains("\n") && gap < after.size()) {
                pending = after.is(Category.CLOSER, gap)
                        ? lineEnd + openerIndents.getOrDefault(after.partner(gap), indent)
                        : shifted(comments.blanksAfter(comment), comment);
            }
        }
        for (int comment : comments.before(gap)) {
            if (gap > 0 && !pending.contains("\n") && comments.endsLine(comment)) {
                pending = comments.startsLine(comment) && !code.isSequence(code.tree.parent(comment))
                        ? shifted(comments.blanksBefore(comment), comment)
                        : comments.startsLine(comment) ? lineEnd + indents.at(code.tree.start(comment)) : " ";
            }
            text.append(pending).append(textOf(comment));
            if (!comments.endsLine(comment)) {
                pending = comments.blanksAfter(comment);
            } else if (pending.contains("\n") || gap == 0) {
                pending = lineEnd + (pending.contains("\n") ? lastLine(pending) : indent);
            } else {
                pending = shifted(comments.blanksAfter(comment), comment);
            }
        }
        return text.append(pending).toString();
    }

    private String shifted(String whitespace, int comment) {
        String old = indents.at(code.trimBlanks(0, code.tree.start(comment)));
        return IndentShift.byDifference(old, indent).applyToLines(whitespace);
    }

    private String textOf(int comment) {
        return code.tree.text(comment).stripTrailing();
    }

    /** Whether a statement may end at a gap although the template has no line break there. */
    private boolean mayEndStatement(int gap) {
        int shared = sharedGap(gap);
        Segment.Hole previous = after.hole(gap - 1);
        return gap == 0
                || gap == after.size()
                || List.of(";", "{", "}", ":").contains(after.key(gap - 1))
                || after.key(gap).equals("}")
                || (previous != null && code.isSequence(code.tree.parent(previous.last())))
                || (shared != NONE && code.isBetweenStatements(before.gapEnd(shared) - 1));
    }

    /** Returns the full indentation of the line that a gap of the template ends on. */
    private String indentFor(String own) {
        String mapped = mappedIndent(lastLine(own));
        return mapped != null ? mapped : matchIndent + indents.restyled(lastLine(own), matchIndent);
    }

    private @Nullable String mappedIndent(String own) {
        Map.Entry<String, String> outer = indentsByTemplate.floorEntry(own);
        return outer == null || !own.startsWith(outer.getKey())
                ? null
                : outer.getValue()
                        + indents.restyled(own.substring(outer.getKey().length()), outer.getValue());
    }

    private static String lastLine(String text) {
        return text.substring(text.lastIndexOf('\n') + 1);
    }

    private static String indentationOf(String line) {
        return line.substring(0, line.length() - line.stripLeading().length());
    }

    private static int countLines(String text) {
        return (int) text.chars().filter(character -> character == '\n').count();
    }
}
