package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/** Takes out the comma beside a list hole that is empty, or that ends in a comma of its own. */
final class ListCommas {
    private static final Pattern LEADING = Pattern.compile("\\A\\s*,\\s*");
    private static final Pattern LEADING_ALONE = Pattern.compile("\\A\\s*,");
    private static final Pattern TRAILING = Pattern.compile(",\\s*\\z");

    /** Parentheses that follow no name, around one element without a comma; in some languages that is no tuple. */
    private static final Pattern LONE_ELEMENT_BEFORE = Pattern.compile("(?:\\A|[^\\w)\\]>!])\\([^(),]+,\\s*\\z");

    private static final Pattern TUPLE_OPENING = Pattern.compile("(?:\\A|[^\\w)\\]>!])\\(\\s*\\z");
    private static final Pattern LONE_ELEMENT_AFTER = Pattern.compile("\\A\\s*,[^(),]+\\)");

    private ListCommas() {}

    /**
     * Cuts off each captured list what has to be laid out anew: the comments between a header and its block, and the trailing
     * comma and comments if the template continues the list.
     */
    static List<Segment> trimmed(CodeTree code, List<Segment> original) {
        List<Segment> segments = new ArrayList<>(original);
        segments.replaceAll(segment -> segment instanceof Segment.Hole hole
                        && !hole.isEmpty()
                        && hole.first() < hole.last()
                        && code.isComment(hole.first())
                        && code.next(hole.first()) <= hole.last()
                        && code.is(Role.SEQUENCE, code.next(hole.first()))
                ? new Segment.Hole(code.next(hole.first()), hole.last(), hole.isList())
                : segment);
        for (int i = 0; i + 1 < segments.size(); i++) {
            if (segments.get(i) instanceof Segment.Hole hole
                    && hole.isList()
                    && !hole.isEmpty()
                    && segments.get(i + 1) instanceof Segment.Text next
                    && LEADING_ALONE.matcher(next.text()).find()) {
                int last = lastCode(code, hole);
                last = code.isToken(last, ",") ? code.previous(last) : last;
                segments.set(i, last < hole.first() ? hole : new Segment.Hole(hole.first(), last, true));
            }
        }
        return segments;
    }

    static List<Segment> tidied(CodeTree code, List<Segment> original) {
        List<Segment> segments = new ArrayList<>(original);
        for (int i = 0; i < segments.size(); i++) {
            if (segments.get(i) instanceof Segment.Hole hole && hole.isList()) {
                int last = hole.isEmpty() ? NONE : lastCode(code, hole);
                if (last == NONE) {
                    dropComma(code, segments, i);
                } else if (code.isToken(last, ",")) {
                    remove(segments, i + 1, LEADING_ALONE);
                }
            }
        }
        return segments;
    }

    /** Returns the last node of a hole that is code, or {@link dev.greph.internal.code.tree.FlatTree#NONE}. */
    static int lastCode(CodeTree code, Segment.Hole hole) {
        int last = code.lastToken(hole.last()) == NONE ? code.previous(hole.last()) : hole.last();
        return last < hole.first() ? NONE : last;
    }

    private static void dropComma(CodeTree code, List<Segment> segments, int hole) {
        String before = PendingEdit.sketch(segments.subList(0, hole));
        String after = PendingEdit.sketch(segments.subList(hole + 1, segments.size()));
        boolean needsComma = code.facts.has(Trait.SINGLE_TUPLE_NEEDS_COMMA);
        if (remove(segments, hole + 1, LEADING)) {
            if (needsComma
                    && TUPLE_OPENING.matcher(before).find()
                    && LONE_ELEMENT_AFTER.matcher(after).find()) {
                addCommaBeforeClosing(segments, hole + 1);
            }
            return;
        }
        int previous = hole - 1;
        while (previous > 0
                && PendingEdit.sketch(segments.subList(previous, hole)).isEmpty()) {
            previous--;
        }
        if (remove(segments, previous, TRAILING)
                && needsComma
                && after.stripLeading().startsWith(")")
                && LONE_ELEMENT_BEFORE.matcher(before).find()) {
            addCommaBeforeClosing(segments, hole + 1);
        }
    }

    private static void addCommaBeforeClosing(List<Segment> segments, int from) {
        for (int i = from; i < segments.size(); i++) {
            if (segments.get(i) instanceof Segment.Text text && text.text().contains(")")) {
                segments.set(i, new Segment.Text(text.text().replaceFirst("\\)", ",)")));
                return;
            }
        }
    }

    private static boolean remove(List<Segment> segments, int index, Pattern comma) {
        if (index < 0 || index == segments.size() || !(segments.get(index) instanceof Segment.Text text)) {
            return false;
        }
        String rest = comma.matcher(text.text()).replaceFirst("");
        segments.set(index, new Segment.Text(rest));
        return rest.length() < text.text().length();
    }
}
