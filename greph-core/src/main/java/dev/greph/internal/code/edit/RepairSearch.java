package dev.greph.internal.code.edit;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.edit.EditCheck.Fault;
import dev.greph.internal.code.edit.EditCheck.FaultKind;
import dev.greph.internal.code.edit.Repair.Wrap;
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
import org.jspecify.annotations.Nullable;

/**
 * Looks for the fewest repairs that make one edit sound. It adds one repair at a time, first where the last check put
 * the blame, and goes on from whichever attempt had the fewest faults.
 */
final class RepairSearch {
    private static final int BASE_ATTEMPTS = 12;

    /** Brackets would only hide these faults. */
    private static final Set<FaultKind> BEYOND_REPAIR =
            Set.of(FaultKind.BROKEN_RULE, FaultKind.MEANING, FaultKind.LAYOUT);

    private final CodeTree code;
    private final PendingEdit edit;
    private final Supplier<EditCheck> judge;
    private final Set<List<Repair>> seen = new HashSet<>();
    private final PriorityQueue<Attempt> pending =
            new PriorityQueue<>(Comparator.comparingInt(Attempt::faultsBefore).thenComparingInt(Attempt::order));

    /** The fault that best explains a failed search, if any has a detail. */
    @Nullable
    Fault explanation;

    private record Attempt(List<Repair> repairs, int faultsBefore, int order) {}

    /** Takes a judge that writes and checks the edit with whatever repairs it has at the time. */
    RepairSearch(CodeTree code, PendingEdit edit, Supplier<EditCheck> judge) {
        this.code = code;
        this.edit = edit;
        this.judge = judge;
    }

    /** Leaves the edit with repairs that work and returns true; or leaves it with none and returns false. */
    boolean run() {
        List<Repair> none = Collections.nCopies(edit.whole() + 1, Repair.NOTHING);
        List<Repair> spread = null;
        int holes = (int)
                edit.segments.stream().filter(Segment.Hole.class::isInstance).count();
        offer(none, 0);
        for (int left = BASE_ATTEMPTS + 4 * holes + 2; left > 0 && !pending.isEmpty(); left--) {
            List<Repair> repairs = pending.remove().repairs;
            EditCheck check = attempt(repairs);
            if (check.isSound()) {
                dropNeedlessRepairs();
                return true;
            } else if (spread == null
                    && check.changedNode == NONE
                    && check.faults.stream().allMatch(fault -> isOwn(fault) && fault.kind() == FaultKind.SPREAD)) {
                spread = with(repairs, edit.whole(), repairs.get(edit.whole()).with(Wrap.SPREAD));
                if (isList()) {
                    break;
                }
            }
            if (explain(check)) {
                break;
            }
            offerSuccessors(repairs, check);
        }
        edit.repairs = spread == null ? none : spread;
        return spread != null;
    }

    /** Notes the first fault with a detail. Returns true if the trees are right, and no bracket or space could help. */
    private boolean explain(EditCheck check) {
        boolean isFinal = check.changedNode == NONE
                && check.faults.stream().allMatch(fault -> BEYOND_REPAIR.contains(fault.kind()));
        for (Fault fault : check.faults) {
            if (!fault.detail().isEmpty() && (explanation == null || isFinal)) {
                explanation = fault;
            }
        }
        return isFinal;
    }

    /** Whether the replacement is meant as several elements, so that parentheses would make one of them. */
    private boolean isList() {
        return edit.target.first() != edit.target.last()
                || (edit.sketch().strip().length() == 1
                        && edit.segments.stream()
                                .anyMatch(segment -> segment instanceof Segment.Hole hole && hole.isList()));
    }

    private boolean isOwn(Fault fault) {
        return fault.edit() == edit;
    }

    private EditCheck attempt(List<Repair> repairs) {
        edit.repairs = repairs;
        EditCheck check = judge.get();
        int known = edit.literalBreaks.cardinality();
        for (Fault fault : check.faults) {
            if (isOwn(fault) && fault.kind() == FaultKind.INDENTED_STRING) {
                edit.literalBreaks.set(fault.index());
            }
        }
        return edit.literalBreaks.cardinality() > known ? judge.get() : check;
    }

    private void offerSuccessors(List<Repair> repairs, EditCheck check) {
        List<Repair> spaced = repairs;
        Set<Integer> blamed = new HashSet<>();
        for (Fault fault : check.faults) {
            if (isOwn(fault) && fault.kind() != FaultKind.INDENTED_STRING) {
                Repair old = spaced.get(fault.index());
                blamed.add(fault.index());
                spaced = with(
                        spaced,
                        fault.index(),
                        new Repair(
                                old.wrap(),
                                old.spaceBefore() || fault.kind() == FaultKind.FUSED_BEFORE,
                                old.spaceAfter() || fault.kind() == FaultKind.FUSED_AFTER,
                                old.endsLine() || fault.kind() == FaultKind.OPEN_COMMENT));
            }
        }
        int faults = 2 * (check.faults.size() + (check.changedNode == NONE ? 0 : 1));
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
        if (index == edit.whole()) {
            mayBrace = code.isBody(edit.target.first());
            mayGroup = !edit.sketch().isBlank()
                    && !edit.sketch().strip().endsWith(";")
                    && !(mayBrace && !code.rules().allowsParenthesesAroundBody());
        } else if (edit.segments.get(index) instanceof Segment.Hole hole) {
            int node = hole.isEmpty() ? NONE : code.innermost(hole.first());
            boolean isWord = node != NONE
                    && code.isLeaf(node)
                    && tree.start(node) < tree.end(node)
                    && Character.isLetter(code.bytes[tree.start(node)]);
            boolean hasEdits = node != NONE && !edit.liveIn(hole).isEmpty();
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
        List<Repair> best = edit.repairs;
        for (int index = 0; index < best.size() && count(best) > 1; index++) {
            if (!best.get(index).equals(Repair.NOTHING)) {
                List<Repair> fewer = with(best, index, Repair.NOTHING);
                best = attempt(fewer).isSound() ? fewer : best;
            }
        }
        edit.repairs = best;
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
