package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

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

    static List<Piece> tidied(CodeTree code, List<Piece> original) {
        List<Piece> pieces = new ArrayList<>(original);
        for (int i = 0; i < pieces.size(); i++) {
            if (pieces.get(i) instanceof Piece.Hole hole && hole.isList()) {
                int last = hole.isEmpty() ? NONE : lastCode(code, hole);
                if (last == NONE) {
                    dropComma(code, pieces, i);
                } else if (code.isToken(last, ",")) {
                    remove(pieces, i + 1, LEADING_ALONE);
                }
            }
        }
        return pieces;
    }

    private static int lastCode(CodeTree code, Piece.Hole hole) {
        int last = code.lastToken(hole.last()) == NONE ? code.previous(hole.last()) : hole.last();
        return last < hole.first() ? NONE : last;
    }

    private static void dropComma(CodeTree code, List<Piece> pieces, int hole) {
        String before = Splice.sketch(pieces.subList(0, hole));
        String after = Splice.sketch(pieces.subList(hole + 1, pieces.size()));
        boolean needsComma = code.facts.has(Trait.SINGLE_TUPLE_NEEDS_COMMA);
        if (remove(pieces, hole + 1, LEADING)) {
            if (needsComma
                    && TUPLE_OPENING.matcher(before).find()
                    && LONE_ELEMENT_AFTER.matcher(after).find()) {
                addCommaBeforeClosing(pieces, hole + 1);
            }
            return;
        }
        int previous = hole - 1;
        while (previous > 0 && Splice.sketch(pieces.subList(previous, hole)).isEmpty()) {
            previous--;
        }
        if (remove(pieces, previous, TRAILING)
                && needsComma
                && after.stripLeading().startsWith(")")
                && LONE_ELEMENT_BEFORE.matcher(before).find()) {
            addCommaBeforeClosing(pieces, hole + 1);
        }
    }

    private static void addCommaBeforeClosing(List<Piece> pieces, int from) {
        for (int i = from; i < pieces.size(); i++) {
            if (pieces.get(i) instanceof Piece.Text text && text.text().contains(")")) {
                pieces.set(i, new Piece.Text(text.text().replaceFirst("\\)", ",)")));
                return;
            }
        }
    }

    private static boolean remove(List<Piece> pieces, int index, Pattern comma) {
        if (index < 0 || index == pieces.size() || !(pieces.get(index) instanceof Piece.Text text)) {
            return false;
        }
        String rest = comma.matcher(text.text()).replaceFirst("");
        pieces.set(index, new Piece.Text(rest));
        return rest.length() < text.text().length();
    }
}
