package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.internal.code.edit.Repair.Wrap;
import dev.greph.internal.code.edit.Verdict.Fault;
import dev.greph.internal.code.edit.Verdict.Kind;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Looks for the fewest repairs that make one edit sound. It adds one repair at a time, first where the last verdict put
 * the blame, and goes on from whichever attempt had the fewest faults.
 */
final class RepairSearch {
    private static final int BASE_ATTEMPTS = 12;

    private final CodeTree code;
    private final Splice splice;
    private final Supplier<Verdict> judge;
    private final Set<List<Repair>> seen = new HashSet<>();
    private final PriorityQueue<Attempt> pending =
            new PriorityQueue<>(Comparator.comparingInt(Attempt::faultsBefore).thenComparingInt(Attempt::order));

    private record Attempt(List<Repair> repairs, int faultsBefore, int order) {}

    /** Takes a judge that drafts and checks the edit with whatever repairs the splice has at the time. */
    RepairSearch(CodeTree code, Splice splice, Supplier<Verdict> judge) {
        this.code = code;
        this.splice = splice;
        this.judge = judge;
    }

    /** Leaves the splice with repairs that work and returns true; or leaves it with none and returns false. */
    boolean run() {
        List<Repair> none = Collections.nCopies(splice.whole() + 1, Repair.NOTHING);
        List<Repair> spread = null;
        offer(none, 0);
        for (int left = BASE_ATTEMPTS + 2 * splice.pieces.size(); left > 0 && !pending.isEmpty(); left--) {
            List<Repair> repairs = pending.remove().repairs;
            Verdict verdict = attempt(repairs);
            if (verdict.isSound()) {
                dropNeedlessRepairs();
                return true;
            } else if (spread == null
                    && verdict.changedNode == NONE
                    && verdict.faults.stream().allMatch(fault -> isOwn(fault) && fault.kind() == Kind.SPREAD)) {
                spread = with(
                        repairs, splice.whole(), repairs.get(splice.whole()).with(Wrap.SPREAD));
                if (isList()) {
                    break;
                }
            }
            offerSuccessors(repairs, verdict);
        }
        splice.repairs = spread == null ? none : spread;
        return spread != null;
    }

    /** Whether the replacement is meant as several elements, so that parentheses would make one of them. */
    private boolean isList() {
        return splice.target.first() != splice.target.last()
                || (splice.sketch().strip().length() == 1
                        && splice.pieces.stream().anyMatch(piece -> piece instanceof Piece.Hole hole && hole.isList()));
    }

    private boolean isOwn(Fault fault) {
        return fault.splice() == splice;
    }

    private Verdict attempt(List<Repair> repairs) {
        splice.repairs = repairs;
        Verdict verdict = judge.get();
        int known = splice.literalBreaks.cardinality();
        for (Fault fault : verdict.faults) {
            if (isOwn(fault) && fault.kind() == Kind.INDENTED_STRING) {
                splice.literalBreaks.set(fault.index());
            }
        }
        return splice.literalBreaks.cardinality() > known ? judge.get() : verdict;
    }

    private void offerSuccessors(List<Repair> repairs, Verdict verdict) {
        List<Repair> spaced = repairs;
        Set<Integer> blamed = new HashSet<>();
        for (Fault fault : verdict.faults) {
            if (isOwn(fault) && fault.kind() != Kind.INDENTED_STRING) {
                Repair old = spaced.get(fault.index());
                blamed.add(fault.index());
                spaced = with(
                        spaced,
                        fault.index(),
                        new Repair(
                                old.wrap(),
                                old.spaceBefore() || fault.kind() == Kind.FUSED_BEFORE,
                                old.spaceAfter() || fault.kind() == Kind.FUSED_AFTER,
                                old.endsLine() || fault.kind() == Kind.OPEN_COMMENT));
            }
        }
        int faults = 2 * (verdict.faults.size() + (verdict.changedNode == NONE ? 0 : 1));
        offer(spaced, 0);
        for (int index = 0; index < repairs.size(); index++) {
            Repair old = repairs.get(index);
            for (Wrap wrap : old.wrap() == Wrap.NONE ? wrapsFor(index) : List.<Wrap>of()) {
                offer(with(repairs, index, old.with(wrap)), faults + (blamed.contains(index) ? 0 : 1));
            }
        }
    }

    private void offer(List<Repair> repairs, int faultsBefore) {
        if (seen.add(repairs)) {
            pending.add(new Attempt(repairs, faultsBefore, seen.size()));
        }
    }

    /** Returns the brackets that could help a part. */
    private List<Wrap> wrapsFor(int index) {
        FlatTree tree = code.tree;
        boolean mayGroup;
        boolean mayBrace;
        if (index == splice.whole()) {
            mayBrace = code.isBody(splice.target.first());
            // Parentheses would make a value of a Kotlin statement, and an if that is a value needs an else.
            mayGroup = !splice.sketch().isBlank()
                    && !splice.sketch().strip().endsWith(";")
                    && !(mayBrace && tree.grammar.language == Language.KOTLIN);
        } else if (splice.pieces.get(index) instanceof Piece.Hole hole) {
            int node = hole.isEmpty() ? NONE : code.innermost(hole.first());
            boolean isWord = node != NONE
                    && code.isLeaf(node)
                    && tree.start(node) < tree.end(node)
                    && Character.isLetter(code.bytes[tree.start(node)]);
            boolean hasEdits = node != NONE && !splice.liveIn(hole).isEmpty();
            boolean isOne = node != NONE && (code.next(hole.first()) == NONE || code.next(hole.first()) > hole.last());
            mayGroup = node != NONE && (hasEdits || !isWord) && (isOne || code.isComment(hole.first()));
            mayBrace = node == NONE || code.isBody(node) || code.isSequence(tree.parent(code.outermost(node)));
        } else {
            return List.of();
        }
        List<Wrap> wraps = new ArrayList<>();
        if (mayGroup && code.facts.has(Role.PARENTHESES)) {
            wraps.add(Wrap.PARENTHESES);
        }
        if (mayBrace && code.facts.has(Role.BRACELESS_OWNER)) {
            wraps.add(Wrap.BRACES);
        }
        return wraps;
    }

    /** A later repair may have made an earlier one needless. */
    private void dropNeedlessRepairs() {
        List<Repair> best = splice.repairs;
        for (int index = 0; index < best.size() && count(best) > 1; index++) {
            if (!best.get(index).equals(Repair.NOTHING)) {
                List<Repair> fewer = with(best, index, Repair.NOTHING);
                best = attempt(fewer).isSound() ? fewer : best;
            }
        }
        splice.repairs = best;
    }

    private static int count(List<Repair> repairs) {
        return repairs.size() - Collections.frequency(repairs, Repair.NOTHING);
    }

    private static List<Repair> with(List<Repair> repairs, int index, Repair repair) {
        List<Repair> copy = new ArrayList<>(repairs);
        copy.set(index, repair);
        return copy;
    }
}
