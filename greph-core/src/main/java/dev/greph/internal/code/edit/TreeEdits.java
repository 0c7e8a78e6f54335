package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.ParseLimitException;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.TreeParser;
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

    /** In a tree with more edits, the repairs of one are a first guess for those that look the same. */
    private static final int MANY_EDITS = 64;

    /**
     * Once so many edits that look the same have added syntax errors beyond repair, and none was made, no repairs are
     * sought for others that add one. Text with errors parses slowly.
     */
    private static final int ENOUGH_REFUSALS = 8;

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
    private final Map<List<Object>, Integer> refusals = new HashMap<>();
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
            } else if (!forced && isMisread(splice)) {
                splice.refusal = Reason.MISREAD;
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

    /** Whether the match or a capture is a node only because the grammar groups its operators wrongly. */
    private boolean isMisread(Splice splice) {
        boolean torn = isTornApart(splice.target.first(), splice.target.last());
        for (Piece piece : splice.pieces) {
            torn |= piece instanceof Piece.Hole hole && isTornApart(hole.first(), hole.last());
        }
        return torn;
    }

    private boolean isTornApart(int first, int last) {
        return new OperatorChains(code).isTornApart(first, last)
                || (first == last && new Precedence(code).isTornApart(first));
    }

    /** Returns the text with all the edits that can be trusted. The others get a {@link Splice#refusal}. */
    Draft plan() {
        if (!forced && outermost.size() > MANY_EDITS && outermost.get(0).nested.isEmpty()) {
            // A text with thousands of syntax errors parses slowly, so one edit goes ahead as a sample.
            settle(outermost.get(0), false);
            if (outermost.get(0).refusal != null) {
                outermost.forEach(splice -> settle(splice, true));
            }
        }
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
        List<Object> looks = all.size() > MANY_EDITS && splice.nested.isEmpty() ? looks(splice) : null;
        if (mayGuess && guesses.containsKey(looks)) {
            splice.repairs = guesses.get(looks);
            return;
        }
        splice.isSettled = true;
        Excerpt excerpt = Excerpt.around(code, splice.target);
        if (refusals.getOrDefault(looks, 0) >= ENOUGH_REFUSALS
                && !guesses.containsKey(looks)
                && judge(excerpt, List.of(splice)).errorCount()
                        > judge(excerpt, List.of()).errorCount()) {
            splice.refusal = Reason.SYNTAX_ERROR;
            return;
        }
        if (repair(splice, excerpt)) {
            if (looks != null && splice.literalBreaks.isEmpty()) {
                guesses.put(looks, splice.repairs);
            }
            return;
        }
        Verdict untouched = judge(excerpt, List.of());
        if (untouched.isSound() || wholeBytesLeft <= 0 || !repair(splice, whole)) {
            boolean addsError = judge(excerpt, List.of(splice)).errorCount() > untouched.errorCount();
            splice.refusal = addsError ? Reason.SYNTAX_ERROR : Reason.REGROUPS_CODE;
            if (looks != null && addsError) {
                refusals.merge(looks, 1, Integer::sum);
            }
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
        int parent = Math.max(0, code.tree.parent(top));
        List<Object> looks = new ArrayList<>(List.of(code.kind(parent), code.kind(code.tree.parent(parent))));
        looks.add(margins.startsLine(splice.target.start()));
        looks.add(code.bytes[Math.max(0, splice.target.start() - 1)]);
        looks.add(code.bytes[Math.min(code.bytes.length - 1, splice.target.end())]);
        for (int neighbour : List.of(code.previous(top), code.next(top))) {
            looks.add(code.kind(neighbour));
        }
        for (Piece piece : splice.pieces) {
            if (piece instanceof Piece.Hole hole && !hole.isEmpty()) {
                int node = code.innermost(hole.first());
                looks.add(List.of(
                        code.kind(node),
                        code.kind(code.lastToken(hole.last())),
                        code.isComment(hole.last()),
                        code.tree.source.lineOf(code.tree.start(hole.first()))
                                == code.tree.source.lineOf(code.tree.end(hole.last())),
                        code.kind(code.tree.firstChild(node)),
                        code.kind(code.isLeaf(node) ? NONE : code.next(node + 1))));
            } else {
                looks.add(piece);
            }
        }
        return looks;
    }
}
