package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.TokenRow.Category;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/**
 * Decides where the comments between the tokens of a match go. A comment belongs to the token before it if it ends that
 * token's line, and otherwise to the token after it. It stays in its gap if the gap is kept, and else follows its token.
 */
final class CommentPlaces {
    /** The comments that have found a place. */
    final Set<Integer> placed = new HashSet<>();

    private final CodeTree code;
    private final TokenRow before;
    private final TokenRow after;
    private final TokenAlignment alignment;
    private final boolean matchStartsLine;

    // By token of the replacement.
    private final Map<Integer, List<Integer>> leading = new HashMap<>();
    private final Map<Integer, List<Integer>> trailing = new HashMap<>();

    /** The gaps of the match that cannot be kept as they are, because a comment has left them. */
    private final Set<Integer> vacated = new HashSet<>();

    CommentPlaces(CodeTree code, TokenRow before, TokenRow after, TokenAlignment alignment, boolean matchStartsLine) {
        this.code = code;
        this.before = before;
        this.after = after;
        this.alignment = alignment;
        this.matchStartsLine = matchStartsLine;
        new TreeMap<>(before.comments).forEach((gap, comments) -> {
            if (staysInGap(gap, comments)) {
                placed.addAll(comments);
            } else {
                vacated.add(gap);
                comments.forEach(comment -> move(comment, gap));
            }
        });
    }

    List<Integer> before(int token) {
        return leading.getOrDefault(token, List.of());
    }

    List<Integer> after(int token) {
        return trailing.getOrDefault(token, List.of());
    }

    /**
     * Keeps a line comment from breaking a line that would otherwise be whole. It goes to the end of that line, or if code
     * follows the match there, above the match.
     */
    void moveToLineEnds(IntPredicate endsLine) {
        for (int token = after.size() - 1; token >= 0; token--) {
            if (after(token).stream().noneMatch(this::endsLine) || endsLine.test(token + 1)) {
                continue;
            }
            int last = token + 1;
            while (last < after.size() && !endsLine.test(last + 1)) {
                last++;
            }
            if (last < after.size()) {
                trailing.computeIfAbsent(last, key -> new ArrayList<>()).addAll(0, trailing.remove(token));
            } else if (matchStartsLine) {
                leading.computeIfAbsent(0, key -> new ArrayList<>()).addAll(0, trailing.remove(token));
            }
        }
    }

    boolean isVacated(int gap) {
        return vacated.contains(gap);
    }

    private boolean staysInGap(int gap, List<Integer> comments) {
        int left = gap == 0 ? NONE : alignment.destinationOf(gap - 1);
        int right = gap == before.size() ? after.size() : alignment.destinationOf(gap);
        return (gap == 0 || left != NONE)
                && right == left + 1
                && comments.stream().map(comment -> ownerOf(comment, gap)).noneMatch(this::hasMoved);
    }

    private boolean hasMoved(int token) {
        return before.hole(token) != null && placeOf(token) != NONE && placeOf(token) != alignment.destinationOf(token);
    }

    private int ownerOf(int comment, int gap) {
        boolean endsElement =
                gap == before.size() || before.is(Category.CLOSER, gap) || before.is(Category.SEPARATOR, gap);
        if (gap == 0 || !(endsElement || (!startsLine(comment) && endsLine(comment)))) {
            return gap;
        }
        return gap > 1 && before.key(gap - 1).equals(",") ? gap - 2 : gap - 1;
    }

    /** Returns the token of the replacement that stands for a token of the match, even if it has moved; or -1. */
    private int placeOf(int token) {
        int paired = alignment.destinationOf(token);
        for (int now = 0;
                !alignment.isShared(paired) && before.is(Category.OPERAND, token) && now < after.size();
                now++) {
            if (!alignment.isShared(now) && after.key(now).equals(before.key(token))) {
                return now;
            }
        }
        return paired;
    }

    private void move(int comment, int gap) {
        int owner = ownerOf(comment, gap);
        int place = placeOf(owner);
        int previous = alignment.destinationOf(gap - 1);
        if (code.isSequence(code.tree.parent(comment)) && endsLine(comment) && (owner == gap || place == NONE)) {
            // A comment among statements stays among statements, or goes above them all.
            if (startsStatement(placeOf(gap))) {
                add(leading, placeOf(gap), comment);
            } else if (previous != NONE && previous + 1 < after.size()) {
                add(leading, previous + 1, comment);
            } else if (matchStartsLine) {
                add(leading, 0, comment);
            }
        } else if (place != NONE) {
            boolean precedesSeparator = owner < gap && endsLine(comment) && after.is(Category.SEPARATOR, place + 1);
            add(owner < gap ? trailing : leading, precedesSeparator ? place + 1 : place, comment);
        } else if (!before.is(Category.OPERAND, owner)) {
            // The comment's token was punctuation, so the code on its other side will do.
            int other = owner < gap ? placeOf(gap) : placeOf(gap - 1);
            if (other != NONE) {
                add(owner < gap ? leading : trailing, other, comment);
            } else {
                add(trailing, lastPlaceBefore(gap), comment);
            }
        }
    }

    private int lastPlaceBefore(int gap) {
        int token = gap - 1;
        while (token >= 0 && alignment.destinationOf(token) == NONE) {
            token--;
        }
        return alignment.destinationOf(token);
    }

    private boolean startsStatement(int token) {
        return token == 0
                ? matchStartsLine
                : token > 0
                        && (List.of(";", "{", "}").contains(after.key(token - 1))
                                || after.gap(token).contains("\n"));
    }

    private void add(Map<Integer, List<Integer>> side, int token, int comment) {
        if (token != NONE) {
            side.computeIfAbsent(token, key -> new ArrayList<>()).add(comment);
            placed.add(comment);
        }
    }

    boolean startsLine(int comment) {
        return blanksBefore(comment).contains("\n");
    }

    boolean endsLine(int comment) {
        int end = code.trimBlanks(code.tree.start(comment), code.tree.end(comment));
        return code.skipBlanks(end, code.bytes.length) == code.bytes.length
                || blanksAfter(comment).contains("\n");
    }

    String blanksBefore(int comment) {
        return code.tree.source.text(code.trimBlanks(0, code.tree.start(comment)), code.tree.start(comment));
    }

    String blanksAfter(int comment) {
        int end = code.trimBlanks(code.tree.start(comment), code.tree.end(comment));
        return code.tree.source.text(end, code.skipBlanks(end, code.bytes.length));
    }
}
