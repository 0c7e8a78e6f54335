package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.lenient.Shape.AnyOrder;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Hole;
import dev.greph.internal.code.lenient.Shape.ListHole;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.ChoicePoint;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Role;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Lines up the children of a shape with siblings in the code, from left to right. It passes over comments, separators and
 * omissible parts, and notes them as unmentioned. {@link ListHoleSearch} decides what a {@code $$$} takes.
 */
final class Aligner {
    private final ShapeMatcher matcher;
    private final Leniency leniency;
    private final ListHoleSearch lists;

    /** The siblings that have been matched out of order, and so are treated as absent. */
    private final @Nullable List<Integer> taken;

    Aligner(ShapeMatcher matcher, Leniency leniency, @Nullable List<Integer> taken) {
        this.matcher = matcher;
        this.leniency = leniency;
        this.taken = taken;
        lists = new ListHoleSearch(matcher, leniency, this, taken);
    }

    /** Matches a reading that is several siblings with those from a node on. */
    boolean matchesRun(Branch run, int node, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        int parent = tree.parent(node);
        if (parent == NONE || (run.sort() == Sort.SIBLINGS && !leniency.areAlike(run.kind(), tree.kind(parent)))) {
            return false;
        }
        Shape first = run.children().get(0);
        boolean mayStart = run.sort() == Sort.SIBLINGS
                || matcher.holdsStatements(tree, parent)
                || (leniency.standsFor(ParsedTemplate.kindOf(first), tree.kind(node))
                        && !matcher.facts.is(Role.BRACELESS_OWNER, tree, parent));
        if (first instanceof ListHole) {
            int previous = tree.previousSibling(node);
            mayStart = tree.isNamed(node) && (previous == NONE || (previous == parent + 1 && !tree.isNamed(previous)));
        }
        AnyOrder anyOrder = run.anyOrder();
        return (mayStart && align(run, 0, node, NONE, node, true, bindings, rest))
                || (anyOrder != null && new AnyOrderSearch(matcher, anyOrder, node, bindings, rest).matchesRun());
    }

    /**
     * Matches a branch's shapes from an index on with the siblings from a node on, and then whatever remains.
     *
     * @param matched the last sibling that has been matched
     * @param first the sibling at which the branch began
     * @param anchored whether the first shape must match the very node, with nothing passed over
     */
    boolean align(
            Branch parent,
            int from,
            int fromNode,
            int matched,
            int first,
            boolean anchored,
            Bindings bindings,
            Continuation rest) {
        FlatTree tree = bindings.tree;
        List<Shape> shapes = parent.children();
        int mark = bindings.mark();
        int index = from;
        int node = fromNode;
        int last = matched;
        while (index < shapes.size()) {
            Shape shape = shapes.get(index);
            if (shape instanceof ListHole) {
                return ShapeMatcher.keep(lists.match(parent, index, node, last, first, bindings, rest), mark, bindings);
            } else if (isUnwritten(shape, parent, node, first, bindings)) {
                index++;
                continue;
            } else if (node == NONE) {
                // Where the language lets code do without its last semicolon or comma, so does the pattern.
                if (index + 1 < shapes.size() || !shape.isToken(";,")) {
                    return fail(shape, NONE, mark, bindings);
                }
                break;
            } else if (isTaken(node)) {
                node = tree.nextSibling(node);
                continue;
            }
            boolean isFixed = anchored && node == fromNode;
            int end = NONE;
            if (lacksTypeSuffix(parent, index, tree, node)) {
                end = NONE;
            } else if (shape instanceof Shape.Argument argument) {
                end = MacroArguments.endOf(tree, node);
                end = end != NONE && ShapeMatcher.bind(argument.name(), false, node, end, bindings) ? end : NONE;
            } else if (shape instanceof Hole hole && isInDoubt(hole, parent, tree, node)) {
                if (!isFixed && mayPassOver(tree, node)) {
                    int before = bindings.mark();
                    matcher.noteUnmentioned(node, bindings);
                    if (ShapeMatcher.keep(
                            align(parent, index, tree.nextSibling(node), last, first, false, bindings, rest),
                            before,
                            bindings)) {
                        return true;
                    }
                }
                end = matchesDoubtful(hole, node, bindings) ? node : NONE;
                if (end == NONE) {
                    return fail(shape, node, mark, bindings);
                }
            } else if (shape.hasChoice()
                    || parent.sort() == Sort.STATEMENTS
                    || (tree.isNamed(node) && offersChoice(parent, index, tree, node))) {
                var choice = new NextChild(parent, index, node, first, bindings, rest);
                if (tree.isNamed(node) && choice.matches()) {
                    return true;
                } else if (choice.isFutile() && matcher.facts.is(Role.SEARCH_ONLY_PART, tree, node)) {
                    // What follows has failed whatever this child bound, so it would fail after a later one too.
                    return ShapeMatcher.keep(false, mark, bindings);
                }
            } else if (matcher.matches(shape, node, bindings, Continuation.DONE)) {
                end = node;
            } else if (shape.isToken(";") && isLoopDeclaration(tree, last)) {
                index++;
                continue;
            }
            if (end != NONE) {
                index++;
                last = end;
            } else if (isFixed || !mayPassOver(tree, node) || mustMatch(parent, index, tree, node)) {
                return fail(shape, node, mark, bindings);
            } else {
                matcher.noteUnmentioned(node, bindings);
            }
            node = tree.nextSibling(end == NONE ? node : end);
        }
        return ShapeMatcher.keep(finish(parent, node, last, first, bindings) && rest.succeeds(), mark, bindings);
    }

    /**
     * Whether a {@link Role#SEARCH_ONLY_PART} may not be passed over here. A pattern with empty brackets asks for an empty
     * list. And if a list hole can take the part, now or when the children are tried in another order, that match is the
     * better one, because it can be rewritten.
     */
    private boolean mustMatch(Branch parent, int index, FlatTree tree, int node) {
        if (taken != null || !matcher.facts.is(Role.SEARCH_ONLY_PART, tree, node)) {
            return false;
        }
        List<Shape> shapes = parent.children();
        int next = tree.nextSibling(node);
        return (index == 1 && shapes.size() == 2 && shapes.get(1).isToken(")}"))
                || (parent.anyOrder() != null && parent.hasChoice() && !parent.isRun())
                || (index > 0
                        && shapes.get(index - 1) instanceof ListHole list
                        && list.commaAfter()
                        && next != NONE
                        && isToken(tree, next, ','));
    }

    /** Whether the code lawfully lacks some brackets of the pattern. Any lists in those are then bound to nothing. */
    private boolean isUnwritten(Shape shape, Branch parent, int node, int first, Bindings bindings) {
        FlatTree tree = bindings.tree;
        if (tree.grammar.is(Role.BARE_LIST, parent.kind())) {
            return shape.isToken("()") && !isToken(tree, first, '(');
        }
        if (!tree.grammar.is(Role.OMITS_EMPTY_LIST, parent.kind())
                || !(shape instanceof Branch list)
                || !list.children().get(0).isToken("({")) {
            return false;
        }
        for (int later = node; later != NONE; later = tree.nextSibling(later)) {
            if (leniency.areAlike(list.kind(), tree.kind(later))) {
                return false;
            }
        }
        List<Shape> parts = list.children();
        return parts.size() == 3
                ? parts.get(1) instanceof ListHole hole && ShapeMatcher.bind(hole.name(), true, NONE, NONE, bindings)
                : parts.size() == 2 && parts.get(1).isToken(")") && tree.grammar.is(Role.CALL, parent.kind());
    }

    /** A child that may match in several ways, each of which is followed by the children after it. */
    private final class NextChild extends ChoicePoint {
        private final Branch parent;
        private final int index;
        private final int node;
        private final int first;
        private final Bindings bindings;
        private final Continuation rest;

        NextChild(Branch parent, int index, int node, int first, Bindings bindings, Continuation rest) {
            super(bindings);
            this.parent = parent;
            this.index = index;
            this.node = node;
            this.first = first;
            this.bindings = bindings;
            this.rest = rest;
        }

        boolean matches() {
            Shape shape = parent.children().get(index);
            return outcome(matcher.matches(shape, node, bindings, this)
                    || (mayNest(parent, index, bindings.tree, node)
                            && NestedStatements.match(matcher, parent, index, node, bindings, this))
                    || (followsHole(parent, index) && matchesPastTypeSuffix(shape, node, bindings, this)));
        }

        @Override
        protected boolean proceed() {
            return align(parent, index + 1, bindings.tree.nextSibling(node), node, first, false, bindings, rest);
        }
    }

    /** Whether a shape could match in or after a node in more than one way, although it has no choice itself. */
    private boolean offersChoice(Branch parent, int index, FlatTree tree, int node) {
        return matcher.facts.is(Role.SEARCH_ONLY_PART, tree, node)
                || matcher.facts.is(Role.TYPE_SUFFIX, tree, node)
                || mayNest(parent, index, tree, node);
    }

    private boolean mayNest(Branch parent, int index, FlatTree tree, int node) {
        return (parent.hasChoice() || parent.isRun())
                && parent.children().get(index) instanceof Branch
                && NestedStatements.applyTo(parent, index)
                && matcher.holdsStatements(tree, tree.parent(node));
    }

    /** Whether a pattern spells a variable's type, to which the code adds, as {@code int *n = p} does to {@code int n = $V}. */
    private boolean lacksTypeSuffix(Branch parent, int index, FlatTree tree, int node) {
        return index > 0
                && parent.children().get(index) instanceof Branch declarator
                && tree.grammar.is(Role.DECLARATOR, declarator.kind())
                && declarator.children().get(0) instanceof Shape.Token
                && !followsHole(parent, index)
                && tree.firstChild(node) != NONE
                && matcher.facts.is(Role.TYPED_NAME, tree, node + 1);
    }

    private static boolean followsHole(Branch parent, int index) {
        return index > 0 && parent.children().get(index - 1) instanceof Hole;
    }

    /** The capture of the type then lacks its suffix, so a rewrite leaves the match alone. */
    private boolean matchesPastTypeSuffix(Shape shape, int node, Bindings bindings, Continuation rest) {
        int inner = node;
        while (matcher.facts.is(Role.TYPE_SUFFIX, bindings.tree, inner)) {
            inner = bindings.tree.lastChild(inner);
        }
        return inner != node
                && matcher.matches(
                        shape, inner, bindings, () -> ShapeMatcher.succeedsWithObstacle(node, bindings, rest));
    }

    /** Whether a node plays another part than a hole stands for, as a modifier does, or the object before a method's name. */
    private boolean isInDoubt(Hole hole, Branch parent, FlatTree tree, int node) {
        int wanted = hole.place().field();
        int field = tree.field(node);
        if (wanted != 0 && wanted == field) {
            return false;
        }
        return (wanted != 0 && field != 0 && parent.kind() == tree.kind(tree.parent(node)))
                || (!hole.takesOmissible() && leniency.isOmissible(tree, node));
    }

    /** A hole with a field takes a node in another only if that is one element in optional brackets. */
    private boolean matchesDoubtful(Hole hole, int node, Bindings bindings) {
        FlatTree tree = bindings.tree;
        if (hole.place().field() == 0) {
            return matcher.matches(hole, node, bindings, Continuation.DONE);
        }
        int core = matcher.facts.is(Role.OPTIONAL_BRACKETS, tree, node) ? matcher.essenceOf(node, bindings) : node;
        return core != node && matcher.matches(hole, core, bindings, Continuation.DONE);
    }

    /** A declaration at the start of a loop's header holds the semicolon that an expression there stands before. */
    private static boolean isLoopDeclaration(FlatTree tree, int node) {
        return node != NONE
                && tree.kindName(node).endsWith("declaration")
                && tree.grammar.is(Role.COUNTING_LOOP, tree.kind(tree.parent(node)))
                && tree.source.bytes()[tree.end(node) - 1] == ';';
    }

    /** Once all the children of a pattern node have matched, returns whether the code nodes left over may be ignored, and notes them. */
    private boolean finish(Branch branch, int leftOver, int last, int first, Bindings bindings) {
        FlatTree tree = bindings.tree;
        if (branch.isRun()) {
            bindings.note(Bindings.RUN, first, last == NONE ? first : last);
            return true;
        }
        for (int node = leftOver; node != NONE; node = tree.nextSibling(node)) {
            if (isToken(tree, node, ';') && branch.endsPattern() && tree.nextSibling(node) == NONE) {
                bindings.note(Bindings.TERMINATOR, node);
            } else if (!isTaken(node)) {
                boolean extendsName = extendsName(tree, node, last);
                if (extendsName
                        ? !(branch.endsPattern() || endsClauseOfStatement(tree, tree.parent(node)))
                        : !mayTrail(branch, tree, node)) {
                    if (matcher.mismatch != null) {
                        matcher.mismatch.surplus(branch, node);
                    }
                    return false;
                } else if (extendsName) {
                    bindings.note(Bindings.OBSTACLE, tree.nextSibling(node));
                }
                matcher.noteUnmentioned(node, bindings);
            }
        }
        return true;
    }

    /**
     * Whether a node is a dot that adds a segment to the name that has just matched, in a grammar that keeps all the
     * segments as siblings. {@code import os} finds {@code import os.path}, but a template for the one does not fit the other.
     */
    private boolean extendsName(FlatTree tree, int node, int last) {
        return isToken(tree, node, '.')
                && last != NONE
                && tree.nextSibling(last) == node
                && tree.nextSibling(node) != NONE
                && leniency.isIdentifier(tree.kind(tree.nextSibling(node)));
    }

    /** Whether a node is a child of a statement that ends, or has a comma, right after it. */
    private boolean endsClauseOfStatement(FlatTree tree, int node) {
        int next = tree.nextSibling(node);
        return node > 0
                && tree.parent(node) > 0
                && matcher.holdsStatements(tree, tree.parent(tree.parent(node)))
                && (next == NONE || leniency.isSeparator(tree, next) || Leniency.isTrivia(tree, next));
    }

    /**
     * Code may go on where the pattern stops, as with an {@code else}. But a block within the pattern has no further
     * statements, and a list without brackets, such as the values of a {@code return}, no further elements.
     */
    private boolean mayTrail(Branch branch, FlatTree tree, int node) {
        if (!tree.isNamed(node) || mayPassOver(tree, node)) {
            return true;
        } else if (matcher.facts.is(Role.SEQUENCE, tree, tree.parent(node))) {
            return branch.endsPattern();
        } else if (tree.grammar.is(Role.BARE_LIST, branch.kind())
                && branch.children().get(branch.children().size() - 1).isToken(")")) {
            // The pattern has closed the list, although the code has no parentheses.
            return false;
        }
        int previous = tree.previousSibling(node);
        return (branch.place().start() == 0 && branch.endsPattern())
                || previous == NONE
                || !isToken(tree, previous, ',');
    }

    boolean isTaken(int node) {
        return taken != null && taken.contains(node);
    }

    private boolean mayPassOver(FlatTree tree, int node) {
        return leniency.isSeparator(tree, node)
                || Leniency.isTrivia(tree, node)
                || leniency.isOmissible(tree, node)
                || Leniency.isEmpty(tree, node)
                || Leniency.isBlankProse(tree, node);
    }

    private boolean fail(Shape shape, int node, int mark, Bindings bindings) {
        if (matcher.mismatch != null) {
            matcher.mismatch.at(shape, node, bindings);
        }
        bindings.undo(mark);
        return false;
    }

    static boolean isToken(FlatTree tree, int node, char token) {
        return tree.end(node) == tree.start(node) + 1
                && tree.source.bytes()[tree.start(node)] == token
                && !tree.isNamed(node);
    }
}
