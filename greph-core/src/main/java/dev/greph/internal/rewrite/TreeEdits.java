package dev.greph.internal.rewrite;

import static dev.greph.internal.syntax.FlatTree.NONE;

import dev.greph.code.ParseLimitException;
import dev.greph.code.SourceText;
import dev.greph.internal.syntax.FlatTree;
import dev.greph.internal.syntax.TreeParser;
import dev.greph.rewrite.Skip.Reason;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Works out the edits in one tree. It splices them all and parses the result, which usually settles the matter. An edit
 * that fails is then repaired alone, in a small excerpt, and the whole is checked again. What is returned has always
 * passed a check of the whole.
 */
final class TreeEdits {
    private static final int MAX_NESTING = 500;

    /** Edits that are sound alone but not together are rare. After so many checks, the rest are skipped. */
    private static final int MAX_ROUNDS = 12;

    /** If an excerpt has more bytes, its repairs are remembered as a first guess for edits that look the same. */
    private static final int LARGE_EXCERPT = 4096;

    /** How many times the whole text may be parsed for edits whose excerpts do not parse as the whole does. */
    private static final int WHOLE_PARSES = 40;

    private static final int WHOLE_PARSE_BYTES = 1 << 20;

    /** Every target, the outer before the inner. */
    final List<Splice> all = new ArrayList<>();

    private final List<Splice> outermost = new ArrayList<>();
    private final CodeTree code;
    private final Margins margins;
    private final Excerpt whole;
    private final TreeParser parser;
    private final boolean forced;
    private final Map<List<Object>, List<Repair>> guesses = new HashMap<>();
    private long wholeBytesLeft;

    TreeEdits(FlatTree tree, List<Target> targets, boolean forced, TreeParser parser) {
        this.parser = parser;
        this.forced = forced;
        code = new CodeTree(tree);
        margins = new Margins(tree.source);
        whole = Excerpt.whole(code);
        wholeBytesLeft = WHOLE_PARSE_BYTES + (long) WHOLE_PARSES * whole.length();
        for (Target target : targets) {
            all.add(new Splice(target, forced ? target.replacement() : ListCommas.tidied(code, target.replacement())));
        }
        all.sort(Comparator.<Splice>comparingInt(splice -> splice.target.first())
                .thenComparingInt(splice -> -splice.after()));
        nest();
    }

    private void nest() {
        Deque<Splice> open = new ArrayDeque<>();
        for (Splice splice : all) {
            while (!open.isEmpty() && open.getLast().after() <= splice.target.first()) {
                open.removeLast();
            }
            Splice outer = open.peekLast();
            if (splice.target.dropsCode() && !forced) {
                splice.refusal = Reason.DROPS_CODE;
            } else if (outer != null
                    && (splice.after() > outer.after()
                            || (splice.after() == outer.after() && splice.target.first() == outer.target.first()))) {
                splice.refusal = Reason.OVERLAPS;
            } else if (open.size() > MAX_NESTING) {
                throw new ParseLimitException("matches are nested more than " + MAX_NESTING + " deep");
            } else {
                (outer == null ? outermost : outer.nested).add(splice);
                open.addLast(splice);
            }
        }
    }

    /** Returns the text with all the edits that can be trusted. The others get a {@link Splice#refusal}. */
    Draft plan() {
        for (int round = 0; ; round++) {
            var draft = new Draft(code, margins, whole, Splice.live(outermost), forced);
            if (forced || draft.placements.isEmpty()) {
                return draft;
            }
            Verdict verdict = judge(draft);
            if (verdict.isSound()) {
                return draft;
            }
            List<Splice> blamed = verdict.faults.stream()
                    .map(Verdict.Fault::splice)
                    .distinct()
                    .toList();
            if (round >= MAX_ROUNDS) {
                all.stream().filter(splice -> splice.refusal == null).forEach(TreeEdits::refuseAsRegrouping);
            } else if (round < 2 && blamed.stream().anyMatch(TreeEdits::isOpen)) {
                boolean mayGuess = round == 0;
                blamed.forEach(splice -> settle(splice, mayGuess));
            } else if (all.stream().anyMatch(TreeEdits::isOpen)) {
                boolean mayGuess = round == 0;
                outermost.forEach(splice -> settle(splice, mayGuess));
            } else if (blamed.isEmpty()) {
                refuseAsRegrouping(nearest(draft, code.tree.start(verdict.changedNode)));
            } else {
                blamed.forEach(TreeEdits::refuseAsRegrouping);
            }
        }
    }

    private static boolean isOpen(Splice splice) {
        return splice.refusal == null && !splice.isSettled;
    }

    private static void refuseAsRegrouping(Splice splice) {
        splice.refusal = Reason.REGROUPS_CODE;
    }

    private static Splice nearest(Draft draft, int offset) {
        return draft.placements.stream()
                .min(Comparator.comparingInt(
                        placement -> Math.max(placement.oldStart - offset, offset - placement.oldEnd)))
                .orElseThrow()
                .splice;
    }

    private Verdict judge(Draft draft) {
        var source = new SourceText("", draft.text);
        return new Verdict(code, draft, parser.parse(code.tree.grammar, source, 0, draft.text.length));
    }

    private Verdict judge(Excerpt excerpt, List<Splice> splices) {
        return judge(new Draft(code, margins, excerpt, splices, false));
    }

    /** Repairs or refuses an edit, after those nested in it. */
    private void settle(Splice splice, boolean mayGuess) {
        if (splice.isSettled) {
            return;
        }
        splice.nested.forEach(inner -> settle(inner, mayGuess));
        List<Repair> guess = mayGuess && !guesses.isEmpty() ? guesses.get(looks(splice)) : null;
        if (guess != null && splice.nested.isEmpty()) {
            splice.repairs = guess;
            return;
        }
        splice.isSettled = true;
        Excerpt excerpt = Excerpt.around(code, splice.target);
        if (repair(splice, excerpt)) {
            if (excerpt.length() > LARGE_EXCERPT && splice.nested.isEmpty()) {
                guesses.put(looks(splice), splice.repairs);
            }
            return;
        }
        Verdict untouched = judge(excerpt, List.of());
        if (untouched.isSound() || wholeBytesLeft <= 0 || !repair(splice, whole)) {
            boolean addsError = judge(excerpt, List.of(splice)).errorCount() > untouched.errorCount();
            splice.refusal = addsError ? Reason.SYNTAX_ERROR : Reason.REGROUPS_CODE;
        }
    }

    private boolean repair(Splice splice, Excerpt excerpt) {
        return new RepairSearch(code, splice, () -> {
                    wholeBytesLeft -= excerpt.equals(whole) ? whole.length() : 0;
                    return judge(excerpt, List.of(splice));
                })
                .run();
    }

    /** Returns what decides the repairs of most edits: the replacement, and the operators in and around it. */
    private List<Object> looks(Splice splice) {
        int top = code.outermost(splice.target.first());
        List<Object> looks = new ArrayList<>(List.of(code.kind(code.tree.parent(top))));
        for (int neighbour : List.of(code.previous(top), code.next(top))) {
            looks.add(code.kind(neighbour));
        }
        for (Piece piece : splice.pieces) {
            if (piece instanceof Piece.Hole hole && !hole.isEmpty()) {
                int node = code.innermost(hole.first());
                looks.add(List.of(
                        code.kind(node),
                        code.kind(code.tree.firstChild(node)),
                        code.kind(code.isLeaf(node) ? NONE : code.next(node + 1))));
            } else {
                looks.add(piece);
            }
        }
        return looks;
    }
}
