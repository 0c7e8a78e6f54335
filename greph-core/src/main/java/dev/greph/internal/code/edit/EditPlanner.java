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
final class EditPlanner {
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
    final List<PendingEdit> all = new ArrayList<>();

    private final List<PendingEdit> outermost = new ArrayList<>();
    private final CodeTree code;
    private final LineIndents indents;
    private final Excerpt whole;
    private final TreeParser parser;
    private final boolean forced;
    private final Map<List<Object>, List<Repair>> guesses = new HashMap<>();
    private final Map<List<Object>, Integer> refusals = new HashMap<>();
    private long wholeBytesLeft;

    EditPlanner(FlatTree tree, List<CodeReplacement> targets, boolean forced, TreeParser parser) {
        this.parser = parser;
        this.forced = forced;
        code = new CodeTree(tree);
        indents = new LineIndents(tree.source);
        whole = Excerpt.whole(code);
        wholeBytesLeft = WHOLE_PARSE_BYTES + (long) WHOLE_PARSES * whole.length();
        for (CodeReplacement target : targets) {
            all.add(new PendingEdit(
                    target, forced ? target.replacement() : ListCommas.tidied(code, target.replacement())));
        }
        all.sort(Comparator.<PendingEdit>comparingInt(edit -> edit.target.first())
                .thenComparingInt(edit -> -edit.after()));
        nest();
    }

    private void nest() {
        Deque<PendingEdit> open = new ArrayDeque<>();
        for (PendingEdit edit : all) {
            while (!open.isEmpty() && open.getLast().after() <= edit.target.first()) {
                open.removeLast();
            }
            PendingEdit outer = open.peekLast();
            if (edit.target.dropsCode() && !forced) {
                edit.refusal = Reason.DROPS_CODE;
            } else if (!forced && isMisread(edit)) {
                edit.refusal = Reason.MISREAD;
            } else if (outer != null
                    && (edit.after() > outer.after()
                            || (edit.after() == outer.after() && edit.target.first() == outer.target.first()))) {
                edit.refusal = Reason.OVERLAPS;
            } else if (open.size() > MAX_NESTING) {
                throw new ParseLimitException("matches are nested more than " + MAX_NESTING + " deep");
            } else {
                (outer == null ? outermost : outer.nested).add(edit);
                open.addLast(edit);
            }
        }
    }

    /** Whether the match or a capture is a node only because the grammar groups its operators wrongly. */
    private boolean isMisread(PendingEdit edit) {
        boolean torn = isTornApart(edit.target.first(), edit.target.last());
        for (Segment segment : edit.segments) {
            torn |= segment instanceof Segment.Hole hole && isTornApart(hole.first(), hole.last());
        }
        return torn;
    }

    private boolean isTornApart(int first, int last) {
        return new OperatorChains(code).isTornApart(first, last)
                || (first == last && new Precedence(code).isTornApart(first));
    }

    /** Returns the text with all the edits that can be trusted. The others get a {@link PendingEdit#refusal}. */
    EditedText plan() {
        if (!forced && outermost.size() > MANY_EDITS && outermost.get(0).nested.isEmpty()) {
            // A text with thousands of syntax errors parses slowly, so one edit goes ahead as a sample.
            settle(outermost.get(0), false);
            if (outermost.get(0).refusal != null) {
                outermost.forEach(edit -> settle(edit, true));
            }
        }
        for (int round = 0; ; round++) {
            var edited = new EditedText(code, indents, whole, PendingEdit.live(outermost), forced);
            if (forced || edited.locations.isEmpty()) {
                return edited;
            }
            EditCheck check = judge(edited);
            if (check.isSound()) {
                return edited;
            }
            List<PendingEdit> blamed =
                    check.faults.stream().map(EditCheck.Fault::edit).distinct().toList();
            if (round >= MAX_ROUNDS) {
                all.stream().filter(edit -> edit.refusal == null).forEach(EditPlanner::refuseAsRegrouping);
            } else if (round < 2 && blamed.stream().anyMatch(EditPlanner::isOpen)) {
                boolean mayGuess = round == 0;
                blamed.forEach(edit -> settle(edit, mayGuess));
            } else if (all.stream().anyMatch(EditPlanner::isOpen)) {
                boolean mayGuess = round == 0;
                outermost.forEach(edit -> settle(edit, mayGuess));
            } else if (blamed.isEmpty()) {
                refuseAsRegrouping(nearest(edited, code.tree.start(check.changedNode)));
            } else {
                blamed.forEach(EditPlanner::refuseAsRegrouping);
            }
        }
    }

    private static boolean isOpen(PendingEdit edit) {
        return edit.refusal == null && !edit.isSettled;
    }

    private static void refuseAsRegrouping(PendingEdit edit) {
        edit.refusal = Reason.REGROUPS_CODE;
    }

    private static PendingEdit nearest(EditedText edited, int offset) {
        return edited.locations.stream()
                .min(Comparator.comparingInt(
                        location -> Math.max(location.oldStart - offset, offset - location.oldEnd)))
                .orElseThrow()
                .edit;
    }

    private EditCheck judge(EditedText edited) {
        var source = new SourceText("", edited.text);
        return new EditCheck(code, edited, parser.parse(code.tree.grammar, source, 0, edited.text.length));
    }

    private EditCheck judge(Excerpt excerpt, List<PendingEdit> edits) {
        return judge(new EditedText(code, indents, excerpt, edits, false));
    }

    /** Repairs or refuses an edit, after those nested in it. */
    private void settle(PendingEdit edit, boolean mayGuess) {
        if (edit.isSettled) {
            return;
        }
        edit.nested.forEach(inner -> settle(inner, mayGuess));
        List<Object> looks = all.size() > MANY_EDITS && edit.nested.isEmpty() ? looks(edit) : null;
        if (mayGuess && guesses.containsKey(looks)) {
            edit.repairs = guesses.get(looks);
            return;
        }
        edit.isSettled = true;
        Excerpt excerpt = Excerpt.around(code, edit.target);
        if (refusals.getOrDefault(looks, 0) >= ENOUGH_REFUSALS
                && !guesses.containsKey(looks)
                && judge(excerpt, List.of(edit)).errorCount()
                        > judge(excerpt, List.of()).errorCount()) {
            edit.refusal = Reason.SYNTAX_ERROR;
            return;
        }
        if (repair(edit, excerpt)) {
            if (looks != null && edit.literalBreaks.isEmpty()) {
                guesses.put(looks, edit.repairs);
            }
            return;
        }
        EditCheck untouched = judge(excerpt, List.of());
        if (untouched.isSound() || wholeBytesLeft <= 0 || !repair(edit, whole)) {
            boolean addsError = judge(excerpt, List.of(edit)).errorCount() > untouched.errorCount();
            edit.refusal = addsError ? Reason.SYNTAX_ERROR : Reason.REGROUPS_CODE;
            if (looks != null && addsError) {
                refusals.merge(looks, 1, Integer::sum);
            }
        }
    }

    private boolean repair(PendingEdit edit, Excerpt excerpt) {
        return new RepairSearch(code, edit, () -> {
                    wholeBytesLeft -= excerpt.equals(whole) ? whole.length() : 0;
                    return judge(excerpt, List.of(edit));
                })
                .run();
    }

    /** Returns what decides the repairs of most edits: the replacement, and the operators in and around it. */
    private List<Object> looks(PendingEdit edit) {
        int top = code.outermost(edit.target.first());
        int parent = Math.max(0, code.tree.parent(top));
        List<Object> looks = new ArrayList<>(List.of(code.kind(parent), code.kind(code.tree.parent(parent))));
        looks.add(indents.startsLine(edit.target.start()));
        looks.add(code.bytes[Math.max(0, edit.target.start() - 1)]);
        looks.add(code.bytes[Math.min(code.bytes.length - 1, edit.target.end())]);
        for (int neighbour : List.of(code.previous(top), code.next(top))) {
            looks.add(code.kind(neighbour));
        }
        for (Segment segment : edit.segments) {
            if (segment instanceof Segment.Hole hole && !hole.isEmpty()) {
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
                looks.add(segment);
            }
        }
        return looks;
    }
}
