package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.ListHole;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.lenient.Shape.Token;
import dev.greph.internal.code.lenient.Shortcuts.Way;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.tree.FlatTree;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which siblings a {@code $$$} takes for an {@link Aligner}: as few as let the whole pattern match. */
final class ListHoleSearch {
    private final ShapeMatcher matcher;
    private final Leniency leniency;
    private final Aligner aligner;

    /** The siblings that have been matched out of order, and so are treated as absent. */
    private final @Nullable List<Integer> taken;

    ListHoleSearch(ShapeMatcher matcher, Leniency leniency, Aligner aligner, @Nullable List<Integer> taken) {
        this.matcher = matcher;
        this.leniency = leniency;
        this.aligner = aligner;
        this.taken = taken;
    }

    /** Matches the list hole at an index of a branch, and then what follows it. The parameters are those of {@link Aligner#align}. */
    boolean match(
            Branch parent, int index, int fromNode, int matched, int first, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        var list = (ListHole) parent.children().get(index);
        Shape next = index + 1 < parent.children().size() ? parent.children().get(index + 1) : null;
        int start = fromNode;
        boolean mayTake = start != NONE;
        if (list.commaBefore()) {
            int comma = start;
            while (comma != NONE && Leniency.isTrivia(tree, comma)) {
                comma = tree.nextSibling(comma);
            }
            comma = pastDefaultValue(tree, comma);
            boolean hasComma = comma != NONE && leniency.isSeparator(tree, comma);
            // An element may hold its own separator, as an arm of a match does in Rust.
            mayTake = hasComma
                    ? Aligner.isToken(tree, comma, ',') || tree.nextSibling(comma) != NONE
                    : comma != NONE && tree.isNamed(comma) && matched != NONE && tree.isNamed(matched);
            for (; mayTake && hasComma && start != NONE && start <= comma; start = tree.nextSibling(start)) {
                matcher.noteUnmentioned(start, bindings);
            }
        }
        // The list ends before stop.
        int stop = start;
        if (!mayTake || start == NONE) {
            return endList(parent, index, start, start, false, matched, first, bindings, rest);
        } else if (next == null && !list.isBody()) {
            // The last list takes all but what closes the parent: a statement's semicolon, or the brace after a run.
            int closer = tree.lastChild(tree.parent(start));
            boolean closes = !tree.isNamed(closer) && (parent.isRun() || Aligner.isToken(tree, closer, ';'));
            return endList(parent, index, start, closes ? closer : NONE, false, matched, first, bindings, rest);
        } else if (list.isBody()) {
            for (;
                    start != NONE && (leniency.isOmissible(tree, start) || leniency.isSeparator(tree, start));
                    start = tree.nextSibling(start)) {
                matcher.noteUnmentioned(start, bindings);
            }
            stop = start;
            while (stop != NONE && (matcher.isSequence(tree, stop) || Leniency.isTrivia(tree, stop))) {
                stop = tree.nextSibling(stop);
            }
            return endList(parent, index, start, stop, false, matched, first, bindings, rest)
                    || (next != null && endList(parent, index, start, start, true, matched, first, bindings, rest));
        }
        // The first of two lists takes at least one node, as in ast-grep.
        if (!(next instanceof ListHole && tree.isNamed(start))
                && mayFollow(next, tree, start)
                && endList(parent, index, start, start, true, matched, first, bindings, rest)) {
            return true;
        }
        while (stop != NONE) {
            int previous = stop;
            stop = tree.nextSibling(stop);
            if (bindings.stepNeedsTable() && matcher.mismatch == null && stop != NONE) {
                if (taken == null) {
                    stop = Shortcuts.nextPossible(
                            list,
                            Way.SIBLINGS,
                            stop,
                            tree::nextSibling,
                            end -> mayEndBetween(list, tree, tree.previousSibling(end), end)
                                    && aligner.align(
                                            parent,
                                            index + 1,
                                            end,
                                            tree.previousSibling(end),
                                            first,
                                            !list.commaAfter(),
                                            bindings,
                                            Continuation.DONE),
                            bindings);
                    previous = stop == NONE ? tree.lastChild(tree.parent(start)) : tree.previousSibling(stop);
                }
                if (!bindings.ignoresRepeats) {
                    bindings.countRetry();
                }
            }
            if (mayEndBetween(list, tree, previous, stop)
                    && (list.commaAfter() || mayFollow(next, tree, stop))
                    && endList(parent, index, start, stop, true, matched, first, bindings, rest)) {
                return true;
            }
        }
        return parent.sort() == Sort.STATEMENTS
                && index > 0
                && index + 2 == parent.children().size()
                && list.name().isEmpty()
                && NestedStatements.endRun(matcher, parent, first, start, bindings, rest);
    }

    /** Skips a parameter's default value, which some grammars make its sibling, if the pattern may leave that out. */
    private int pastDefaultValue(FlatTree tree, int node) {
        int value = node != NONE && Aligner.isToken(tree, node, '=') && leniency.isOmissible(tree, node)
                ? tree.nextSibling(node)
                : NONE;
        return value == NONE || tree.nextSibling(value) == NONE ? node : tree.nextSibling(value);
    }

    /** Where the pattern has a comma after a list, the code has any separator, or an element that holds its own. */
    private boolean mayEndBetween(ListHole list, FlatTree tree, int previous, int stop) {
        return !list.commaAfter()
                || leniency.isSeparator(tree, previous)
                || (stop != NONE
                        && tree.isNamed(stop)
                        && tree.isNamed(previous)
                        && ",}".indexOf(tree.source.bytes()[tree.end(previous) - 1]) >= 0
                        && !tree.isExtra(stop));
    }

    /** A quick test that spares most attempts to end a list before its closing bracket. */
    private boolean mayFollow(@Nullable Shape next, FlatTree tree, int stop) {
        return !(next instanceof Token token)
                || token.named()
                || stop == NONE
                || !tree.isNamed(stop)
                || matcher.mismatch != null;
    }

    /**
     * Gives a list the siblings from one up to but not including another, and matches what follows.
     *
     * @param mayGrow whether the list could also take more, so that nothing needs to be passed over after it
     */
    private boolean endList(
            Branch parent,
            int index,
            int start,
            int stop,
            boolean mayGrow,
            int matched,
            int first,
            Bindings bindings,
            Continuation rest) {
        FlatTree tree = bindings.tree;
        var list = (ListHole) parent.children().get(index);
        int end = start == stop ? NONE : stop == NONE ? tree.lastChild(tree.parent(start)) : tree.previousSibling(stop);
        int last = !list.commaAfter() || end == NONE || tree.isNamed(end)
                ? end
                : end == start ? NONE : tree.previousSibling(end);
        int mark = bindings.mark();
        boolean isBound = list.name().isEmpty()
                || (taken == null
                        ? bindings.bind(list.name(), true, last == NONE ? NONE : start, last)
                        : bindAroundTaken(list, start, last, bindings));
        boolean anchored = mayGrow && !list.commaAfter();
        return ShapeMatcher.keep(
                isBound
                        && aligner.align(
                                parent, index + 1, stop, end == NONE ? matched : end, first, anchored, bindings, rest),
                mark,
                bindings);
    }

    /**
     * Captures the elements that are left when keys have been matched out of order. A rewrite is safe only if they lie side by
     * side and all have keys, since a spread or a positional argument must not move past a key.
     */
    private boolean bindAroundTaken(ListHole list, int start, int last, Bindings bindings) {
        FlatTree tree = bindings.tree;
        int firstElement = NONE;
        int lastElement = NONE;
        boolean isInterrupted = false;
        for (int node = start; node != NONE && node <= last; node = tree.nextSibling(node)) {
            if (aligner.isTaken(node)) {
                isInterrupted = firstElement != NONE;
            } else if (tree.isNamed(node)) {
                boolean staysFirst = taken != null && node < Collections.min(taken) && list.precedesKeys();
                if (isInterrupted || !(staysFirst || AnyOrderSearch.isKeyed(tree, node))) {
                    bindings.note(Bindings.OBSTACLE, node);
                }
                firstElement = firstElement == NONE ? node : firstElement;
                lastElement = isInterrupted ? lastElement : node;
            }
        }
        return bindings.bind(list.name(), true, firstElement, lastElement);
    }
}
