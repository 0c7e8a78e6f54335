package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.TokenRow.Category;
import java.util.Arrays;

/**
 * Pairs the tokens of a match with those of its replacement, in order, as a diff does. Brackets are paired two by two, and a
 * token that merely takes another's place, as a new name does, is paired with that one.
 */
final class TokenAlignment {
    /** Longer rows are not aligned, since the table grows with the product of their lengths. */
    private static final int MAX_CELLS = 1 << 22;

    // What a pair is worth. A comma outweighs an operand, so that swapped arguments keep the layout of their list.
    private static final int SIMILAR_BRACKET = 1;
    private static final int SAME_TOKEN = 2;
    private static final int SAME_COMMA = 3;
    private static final int FOLLOWS_PAIR = 1;

    private final TokenRow before;
    private final TokenRow after;

    /** For each token of the replacement, the token of the match that it is paired with, or -1; and the reverse. */
    private final int[] origins;

    private final int[] destinations;

    TokenAlignment(TokenRow before, TokenRow after) {
        this.before = before;
        this.after = after;
        origins = new int[after.size()];
        destinations = new int[before.size()];
        Arrays.fill(origins, NONE);
        Arrays.fill(destinations, NONE);
        if ((long) (before.size() + 1) * (after.size() + 1) <= MAX_CELLS) {
            pairCommonSubsequence();
            balanceBrackets();
            dropStraySeparators();
            pairSubstitutes();
        }
    }

    /** Returns the token of the match that a token of the replacement is paired with, or -1. */
    int originOf(int token) {
        return token >= 0 && token < origins.length ? origins[token] : NONE;
    }

    int destinationOf(int token) {
        return token >= 0 && token < destinations.length ? destinations[token] : NONE;
    }

    /** Whether a token of the replacement is paired with an equal one. */
    boolean isShared(int token) {
        return originOf(token) != NONE && before.key(origins[token]).equals(after.key(token));
    }

    private int worth(int old, int now) {
        if (before.key(old).equals(after.key(now))) {
            return before.key(old).equals(",") ? SAME_COMMA : SAME_TOKEN;
        }
        Category category = before.tokens.get(old).category();
        boolean isBracket = category == Category.OPENER || category == Category.CLOSER;
        return isBracket && after.is(category, now) ? SIMILAR_BRACKET : 0;
    }

    private void pairCommonSubsequence() {
        int rows = before.size();
        int columns = after.size();
        // The best score for the tokens from two indexes on: in any way,
        // and if those two are paired (0 if they cannot be).
        int[][] best = new int[rows + 1][columns + 1];
        int[][] paired = new int[rows + 1][columns + 1];
        for (int old = rows - 1; old >= 0; old--) {
            for (int now = columns - 1; now >= 0; now--) {
                int worth = worth(old, now);
                boolean endsBoth = old == rows - 1 && now == columns - 1;
                int adjacent = paired[old + 1][now + 1] > 0 || endsBoth ? paired[old + 1][now + 1] + FOLLOWS_PAIR : 0;
                paired[old][now] = worth == 0 ? 0 : worth + Math.max(best[old + 1][now + 1], adjacent);
                best[old][now] = Math.max(paired[old][now], Math.max(best[old + 1][now], best[old][now + 1]));
            }
        }
        int bonus = FOLLOWS_PAIR;
        for (int old = 0, now = 0; old < rows && now < columns; ) {
            if (paired[old][now] > 0 && paired[old][now] + bonus >= best[old][now]) {
                pair(old++, now++);
                bonus = FOLLOWS_PAIR;
                continue;
            } else if (best[old + 1][now] >= best[old][now + 1]) {
                old++;
            } else {
                now++;
            }
            bonus = 0;
        }
    }

    private void pair(int old, int now) {
        unpair(now);
        unpair(destinations[old]);
        origins[now] = old;
        destinations[old] = now;
    }

    private void unpair(int now) {
        if (originOf(now) != NONE) {
            destinations[origins[now]] = NONE;
            origins[now] = NONE;
        }
    }

    /** Makes each paired bracket's partner follow it, and parts the brackets that have nothing in common. */
    private void balanceBrackets() {
        for (int old = 0; old < before.size(); old++) {
            int oldCloser = before.partner(old);
            if (oldCloser < old) {
                continue;
            }
            int byOpener = destinations[old];
            int byCloser = destinations[oldCloser] == NONE ? NONE : after.partner(destinations[oldCloser]);
            unpair(destinations[old]);
            unpair(destinations[oldCloser]);
            if (!tryPairing(old, byOpener)) {
                tryPairing(old, byCloser);
            }
        }
        for (int old = 0; old < before.size(); old++) {
            for (int now = 0; before.partner(old) > old && destinations[old] == NONE && now < after.size(); now++) {
                tryPairing(old, now);
            }
        }
    }

    /** Pairs two opening brackets and their closing ones, if that fits in with the other pairs. */
    private boolean tryPairing(int old, int now) {
        boolean fits = after.is(Category.OPENER, now)
                && origins[now] == NONE
                && after.partner(now) != NONE
                && keepsOrder(old, now)
                && keepsOrder(before.partner(old), after.partner(now))
                && areRelated(old, now);
        if (fits) {
            pair(old, now);
            pair(before.partner(old), after.partner(now));
        }
        return fits;
    }

    private boolean keepsOrder(int old, int now) {
        int earlier = now - 1;
        while (earlier >= 0 && origins[earlier] == NONE) {
            earlier--;
        }
        int later = now;
        while (later < origins.length && origins[later] == NONE) {
            later++;
        }
        return origins[now] == NONE
                && (earlier < 0 || origins[earlier] < old)
                && (later == origins.length || origins[later] > old);
    }

    /** Whether two opening brackets follow the same token, or are both empty, or hold some of the same code. */
    private boolean areRelated(int old, int now) {
        if (before.key(old - 1).equals(after.key(now - 1))
                || (before.partner(old) == old + 1 && after.partner(now) == now + 1)) {
            return true;
        }
        for (int inner = now + 1; inner < after.partner(now); inner++) {
            for (int other = old + 1; after.is(Category.OPERAND, inner) && other < before.partner(old); other++) {
                if (before.key(other).equals(after.key(inner))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A comma of one list tells nothing about the layout of another. */
    private void dropStraySeparators() {
        for (int now = 0; now < after.size(); now++) {
            if (origins[now] != NONE && after.key(now).equals(",")) {
                int opener = after.openerAround(now);
                int oldOpener = before.openerAround(origins[now]);
                if (opener == NONE ? oldOpener != NONE : oldOpener == NONE || origins[opener] != oldOpener) {
                    unpair(now);
                }
            }
        }
    }

    private void pairSubstitutes() {
        for (int now = 0; now < after.size(); now++) {
            int old = originOf(now - 1) + 1;
            boolean followsPair = now == 0 || old > 0;
            boolean precedesPair = now + 1 == after.size() ? old + 1 == before.size() : origins[now + 1] == old + 1;
            if (origins[now] == NONE && followsPair && precedesPair) {
                Category category = before.tokens.get(old).category();
                // A capture may be a whole block, which no single word takes the place of.
                boolean isBlock = before.hole(old) != null
                        && after.hole(now) == null
                        && before.gap(old).contains("\n");
                if ((category == Category.OPERAND || category == Category.OPERATOR)
                        && after.is(category, now)
                        && !isBlock) {
                    pair(old, now);
                }
            }
        }
    }
}
