package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.lenient.Shape.AnyOrder;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shortcuts.Way;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.ChoicePoint;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** One attempt to give each keyed shape a sibling of its own, in any order, and the other shapes what is left. */
class AnyOrderSearch {
    private final ShapeMatcher matcher;
    private final AnyOrder shapes;
    private final int first;
    private final Bindings bindings;
    private final Continuation rest;
    private final List<Integer> taken = new ArrayList<>();

    /** For a reading that is a run of siblings, the index of the shape that has taken the first of them. */
    private int opener = NONE;

    AnyOrderSearch(ShapeMatcher matcher, AnyOrder shapes, int first, Bindings bindings, Continuation rest) {
        this.matcher = matcher;
        this.shapes = shapes;
        this.first = first;
        this.bindings = bindings;
        this.rest = rest;
    }

    /** Whether a node is known by its key, and not by its place among its siblings. */
    static boolean isKeyed(FlatTree tree, int node) {
        LanguageFacts facts = tree.grammar.facts;
        return facts.is(Role.KEYED, tree, node)
                || (tree.firstChild(node) != NONE && facts.is(Role.ARGUMENT_NAME, tree, node + 1));
    }

    /** Matches all the siblings, of which the one that this search was given is the first. */
    boolean matches() {
        return assign(0);
    }

    /** Matches some of the siblings, starting with the one that this search was given. */
    boolean matchesRun() {
        for (opener = 0; opener < shapes.keyed().size(); opener++) {
            if (take(opener, first, 0).outcome) {
                return true;
            }
        }
        return false;
    }

    /** Returns the node to try after one. The answer must not depend on where this search began. */
    int next(int node) {
        return bindings.tree.nextSibling(node);
    }

    Way way() {
        return Way.SIBLINGS;
    }

    boolean isCandidate(int node) {
        return node != NONE;
    }

    private record Attempt(boolean outcome, boolean failedWhateverItBound) {}

    private boolean assign(int index) {
        if (index == opener) {
            return assign(index + 1);
        } else if (index == shapes.keyed().size()) {
            return finish(taken);
        }
        Shape shape = shapes.keyed().get(index);
        // Unless captures matter, another sibling helps only if a later shape needs this one. That bounds the attempts.
        int attemptsLeft = shapes.keyed().size() - index + 1;
        for (int node = first; isCandidate(node) && attemptsLeft > 0; node = next(node)) {
            if (bindings.stepNeedsTable() && matcher.mismatch == null) {
                node = Shortcuts.nextPossible(
                        shape,
                        way(),
                        node,
                        this::next,
                        each -> matcher.matches(shape, each, bindings, Continuation.DONE),
                        bindings);
                if (!isCandidate(node)) {
                    break;
                } else if (!bindings.ignoresRepeats) {
                    bindings.countRetry();
                }
            }
            if (!taken.contains(node)) {
                Attempt attempt = take(index, node, index + 1);
                if (attempt.outcome) {
                    return true;
                }
                attemptsLeft -= attempt.failedWhateverItBound ? 1 : 0;
            }
        }
        return false;
    }

    private Attempt take(int index, int node, int nextIndex) {
        var choice = new ChoicePoint(bindings) {
            @Override
            protected boolean proceed() {
                taken.add(node);
                boolean succeeds = assign(nextIndex);
                taken.remove(taken.size() - 1);
                return succeeds;
            }
        };
        boolean matched = matcher.matches(shapes.keyed().get(index), node, bindings, choice);
        boolean outcome = choice.outcome(matched);
        return new Attempt(outcome, matched && !outcome);
    }

    /** Goes on once each keyed shape has its node. */
    boolean finish(List<Integer> taken) {
        FlatTree tree = bindings.tree;
        int mark = bindings.mark();
        noteReordered(taken);
        Branch others = shapes.others();
        if (others != null) {
            return ShapeMatcher.keep(
                    new Aligner(matcher, matcher.leniency, taken)
                            .align(others, 0, first, NONE, first, false, bindings, rest),
                    mark,
                    bindings);
        }
        int last = opener == NONE ? Integer.MAX_VALUE : Collections.max(taken);
        for (int node = first; node != NONE && node <= last; node = tree.nextSibling(node)) {
            if (!taken.contains(node)) {
                matcher.noteUnmentioned(node, bindings);
            }
        }
        if (opener != NONE) {
            bindings.note(Bindings.RUN, first, last);
        }
        return ShapeMatcher.keep(rest.succeeds(), mark, bindings);
    }

    /** Notes the keyed entries for {@link Reordering}, unless the pattern has only those, and in the code's order. */
    private void noteReordered(List<Integer> taken) {
        boolean moves = shapes.others() != null || opener > 0;
        for (int i = 1; i < taken.size(); i++) {
            moves |= taken.get(i) < taken.get(i - 1);
        }
        for (int entry : taken) {
            if (moves && isKeyed(bindings.tree, entry)) {
                bindings.note(Bindings.REORDERED, entry);
            }
        }
    }
}
