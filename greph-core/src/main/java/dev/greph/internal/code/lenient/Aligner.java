package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Hole;
import dev.greph.internal.code.lenient.Shape.ListHole;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.lenient.Shape.Token;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.lang.java.imports.JavaNames;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Lines shapes up with nodes, from left to right. It passes over comments, separators and omissible parts, and notes
 * them as unmentioned. A list hole takes as few nodes as let the whole pattern match.
 */
final class Aligner {
    private final Leniency leniency;
    private final LanguageFacts facts;
    private final @Nullable Mismatch mismatch;

    private enum Outcome {
        MATCHED,
        FAILED,
        /** It would also fail from any later sibling, so that an earlier list need not try to take more. */
        HOPELESS
    }

    /** What remains to be matched after a child with a choice: its parent's shapes from an index on, and so outwards. */
    private record Rest(
            Branch parent,
            int index,
            int matched,
            int first,
            @Nullable Rest outer) {}

    /** Makes an aligner that any thread may use or, if it is to record a mismatch, only one. */
    Aligner(Grammar grammar, @Nullable Mismatch mismatch) {
        leniency = Leniency.of(grammar);
        facts = grammar.facts;
        this.mismatch = mismatch;
    }

    /** Whether a whole reading matches at a node. If not, the bindings are as they were. */
    boolean matchesRoot(Shape root, int node, Bindings bindings) {
        if (root instanceof Branch run && run.isRun()) {
            return mayStartRun(run, node, bindings.tree)
                    && align(run, 0, node, NONE, node, true, null, bindings) == Outcome.MATCHED;
        }
        if (root instanceof Branch entry && entry.sort() == Sort.GROUPED && bindings.tree.nextSibling(node) == NONE) {
            // With no parenthesis after it, the entry is in no group, and its whole declaration matches.
            return false;
        }
        return matches(root, node, bindings)
                && (!(root instanceof Shape.Name) || JavaNames.isReference(bindings.tree, node));
    }

    private boolean mayStartRun(Branch run, int node, FlatTree tree) {
        int parent = tree.parent(node);
        if (parent == NONE || (run.sort() == Sort.SIBLINGS && !leniency.areAlike(run.kind(), tree.kind(parent)))) {
            return false;
        }
        Shape first = run.children().get(0);
        if (first instanceof ListHole) {
            int previous = tree.previousSibling(node);
            return tree.isNamed(node) && (previous == NONE || (previous == parent + 1 && !tree.isNamed(previous)));
        }
        return !(first instanceof Hole) || run.sort() == Sort.SIBLINGS || isSequence(tree, parent);
    }

    private boolean matches(Shape shape, int node, Bindings bindings) {
        FlatTree tree = bindings.tree;
        if (leniency.isWrapper(tree, node)
                && !(shape instanceof Hole)
                && ParsedTemplate.kindOf(shape) != tree.kind(node)) {
            return matchesWrapped(shape, node, bindings);
        } else if (shape instanceof Token token) {
            return matchesToken(token, tree, node);
        } else if (shape instanceof Hole hole) {
            return (tree.isNamed(node) || !hole.onlyNamed())
                    && !isTrivia(tree, node)
                    && (hole.takesOmissible() || !isLeftOutOf(hole, tree, node))
                    && (hole.name().isEmpty() || bindings.bind(hole.name(), false, node, node));
        } else if (shape instanceof Shape.Name name) {
            return name.name().mayBeSpelled(tree, node) && namesOf(bindings).refersTo(node, name.name());
        }
        return shape instanceof Branch branch && enter(branch, node, null, bindings);
    }

    private boolean matchesWrapped(Shape shape, int wrapper, Bindings bindings) {
        FlatTree tree = bindings.tree;
        int inner = tree.firstChild(wrapper);
        if (!matches(shape, inner, bindings)) {
            return false;
        }
        for (int node = tree.nextSibling(inner); node != NONE; node = tree.nextSibling(node)) {
            noteUnmentioned(node, bindings);
        }
        return true;
    }

    /** Whether a node is an omissible part that a hole, which stands for something else, must not take. */
    private boolean isLeftOutOf(Hole hole, FlatTree tree, int node) {
        return hole.place().field() != 0
                && hole.place().field() != tree.field(node)
                && leniency.isOmissible(tree, node);
    }

    private static JavaNames namesOf(Bindings bindings) {
        return bindings.tree.derived(JavaNames.class, JavaNames::new);
    }

    private boolean matchesToken(Token token, FlatTree tree, int node) {
        int kind = tree.kind(node);
        byte[] text = token.text();
        if (token.anyQuotes()) {
            byte[] code = tree.source.bytes();
            int start = tree.start(node);
            return tree.end(node) - start == text.length
                    && Leniency.isQuote(code[start])
                    && (text.length == 1
                            || (kind == token.kind()
                                    && Arrays.equals(code, start + 1, tree.end(node) - 1, text, 1, text.length - 1)));
        } else if (!token.named()) {
            // A keyword that the parser has made up is not in the text, where the prefilter looks for it.
            return kind == token.kind() && (text.length < 2 || !tree.isMissing(node));
        }
        return (kind == token.kind() || (leniency.isIdentifier(kind) && leniency.isIdentifier(token.kind())))
                && tree.hasText(node, text, 0, text.length);
    }

    /** Matches a branch with a node, and then whatever remains. */
    private boolean enter(Branch branch, int node, @Nullable Rest rest, Bindings bindings) {
        FlatTree tree = bindings.tree;
        if (!leniency.areAlike(branch.kind(), tree.kind(node))) {
            return false;
        } else if (leniency.isUnordered(branch.kind()) && !branch.hasChoice()) {
            return matchesSet(branch, node, bindings);
        }
        int child = tree.firstChild(node);
        int index = 0;
        if (branch.children().get(0) instanceof Shape.Name owner && JavaNames.isUnqualifiedCall(tree, node)) {
            // The owner and the dot are in an import.
            index = 2;
            Shape method = branch.children().get(index);
            boolean isNamed = method instanceof Token;
            if ((isNamed && !matches(method, child, bindings))
                    || !namesOf(bindings).callsMethodOf(node, owner.name(), isNamed)) {
                return false;
            }
        }
        return align(branch, index, child, NONE, child, false, rest, bindings) == Outcome.MATCHED;
    }

    private boolean matchesSet(Branch set, int node, Bindings bindings) {
        FlatTree tree = bindings.tree;
        int mark = bindings.mark();
        var taken = new BitSet();
        for (Shape shape : set.children()) {
            int child = tree.firstChild(node);
            while (child != NONE && (taken.get(child - node) || !matches(shape, child, bindings))) {
                child = tree.nextSibling(child);
            }
            if (child == NONE) {
                fail(shape, node, mark, bindings);
                return false;
            }
            taken.set(child - node);
        }
        for (int child = tree.firstChild(node); child != NONE; child = tree.nextSibling(child)) {
            if (!taken.get(child - node)) {
                noteUnmentioned(child, bindings);
            }
        }
        return true;
    }

    /**
     * Matches a branch's shapes from an index on with the siblings from a node on, and then whatever remains.
     *
     * @param matched the last sibling that has been matched
     * @param first the sibling at which the branch began
     * @param anchored whether the first shape must match the very node, with nothing passed over
     */
    private Outcome align(
            Branch parent,
            int from,
            int fromNode,
            int matched,
            int first,
            boolean anchored,
            @Nullable Rest rest,
            Bindings bindings) {
        FlatTree tree = bindings.tree;
        List<Shape> shapes = parent.children();
        int mark = bindings.mark();
        int index = from;
        int node = fromNode;
        int last = matched;
        while (index < shapes.size()) {
            Shape shape = shapes.get(index);
            if (shape instanceof ListHole) {
                Outcome outcome = alignList(parent, index, node, last, first, rest, bindings);
                bindings.undo(outcome == Outcome.MATCHED ? bindings.mark() : mark);
                return outcome;
            } else if (node == NONE) {
                // Where the language lets code do without its last semicolon, so does the pattern.
                if (index + 1 < shapes.size() || !ShapeReader.isToken(shape, ";")) {
                    return fail(shape, NONE, mark, bindings);
                }
                break;
            }
            if (leniency.isLambda(parent.kind()) && matchesLoneParameter(shape, node, bindings)) {
                index++;
                last = node;
                node = tree.nextSibling(node);
                continue;
            } else if (shape instanceof Shape.Argument argument) {
                int end = MacroArguments.endOf(tree, node);
                if (end != NONE && (argument.name().isEmpty() || bindings.bind(argument.name(), false, node, end))) {
                    index++;
                    last = end;
                    node = tree.nextSibling(end);
                    continue;
                }
            } else if (shape instanceof Branch branch && branch.hasChoice()) {
                if (leniency.areAlike(branch.kind(), tree.kind(node))
                        && enter(branch, node, new Rest(parent, index + 1, node, first, rest), bindings)) {
                    return Outcome.MATCHED;
                }
            } else if (hasField(shape, parent, tree, node) && matches(shape, node, bindings)) {
                index++;
                last = node;
                node = tree.nextSibling(node);
                continue;
            } else if (ShapeReader.isToken(shape, ";") && isLoopDeclaration(tree, last)) {
                index++;
                continue;
            }
            if ((anchored && node == fromNode) || !mayPassOver(tree, node)) {
                return fail(shape, node, mark, bindings);
            }
            noteUnmentioned(node, bindings);
            node = tree.nextSibling(node);
        }
        if (finish(parent, node, last, first, bindings) && (rest == null || resume(rest, bindings))) {
            return Outcome.MATCHED;
        }
        bindings.undo(mark);
        return Outcome.FAILED;
    }

    /** Matches {@code (x) =>} in a pattern with {@code x =>} in code, and the other way round. */
    private boolean matchesLoneParameter(Shape shape, int node, Bindings bindings) {
        FlatTree tree = bindings.tree;
        if (shape instanceof Branch list) {
            if (list.children().size() != 3
                    || !ShapeReader.isToken(list.children().get(0), "(")
                    || !leniency.isIdentifier(tree.kind(node))
                    || tree.nextSibling(node) == NONE) {
                return false;
            }
            Shape only = list.children().get(1);
            return only instanceof ListHole hole
                    ? hole.name().isEmpty() || bindings.bind(hole.name(), true, node, node)
                    : matches(only, node, bindings);
        }
        int open = tree.firstChild(node);
        int only = open != NONE && isToken(tree, open, '(') ? tree.nextSibling(open) : NONE;
        int close = only == NONE ? NONE : tree.nextSibling(only);
        return close != NONE
                && isToken(tree, close, ')')
                && tree.grammar.fieldName(shape.place().field()).equals("parameter")
                && matches(shape, only, bindings);
    }

    /** A declaration at the start of a loop's header holds the semicolon that an expression there stands before. */
    private static boolean isLoopDeclaration(FlatTree tree, int node) {
        return node != NONE
                && tree.kindName(node).endsWith("declaration")
                && tree.kindName(tree.parent(node)).equals("for_statement")
                && tree.source.bytes()[tree.end(node) - 1] == ';';
    }

    private boolean resume(Rest rest, Bindings bindings) {
        int next = bindings.tree.nextSibling(rest.matched);
        return align(rest.parent, rest.index, next, rest.matched, rest.first, false, rest.outer, bindings)
                == Outcome.MATCHED;
    }

    /** A hole for a method's name must not take the object before it, though the rest of the pattern might allow that. */
    private static boolean hasField(Shape shape, Branch parent, FlatTree tree, int node) {
        int wanted = shape.place().field();
        int field = tree.field(node);
        return wanted == field
                || wanted == 0
                || field == 0
                || !(shape instanceof Hole)
                || parent.kind() != tree.kind(tree.parent(node));
    }

    private Outcome alignList(
            Branch parent, int index, int fromNode, int matched, int first, @Nullable Rest rest, Bindings bindings) {
        FlatTree tree = bindings.tree;
        var list = (ListHole) parent.children().get(index);
        Shape next = index + 1 < parent.children().size() ? parent.children().get(index + 1) : null;
        int start = fromNode;
        boolean mayTake = true;
        if (list.commaBefore()) {
            int comma = start;
            while (comma != NONE && isTrivia(tree, comma)) {
                comma = tree.nextSibling(comma);
            }
            mayTake = comma != NONE && isToken(tree, comma, ',');
            for (; mayTake && start != NONE && start <= comma; start = tree.nextSibling(start)) {
                noteUnmentioned(start, bindings);
            }
        }
        int mark = bindings.mark();
        int outerWatch = bindings.startWatching();
        Outcome outcome = Outcome.FAILED;
        // The list ends before stop. Its last node is taken, or beforeComma if the pattern has that comma itself.
        int taken = NONE;
        int beforeComma = NONE;
        for (int stop = start; outcome == Outcome.FAILED; stop = tree.nextSibling(stop)) {
            boolean goesOn = mayTake && stop != NONE && mayTake(list, parent, next, tree, stop);
            // The last list takes all that it can, and the first of two takes at least one node, as in ast-grep.
            boolean takesMore = next == null || (next instanceof ListHole && taken == NONE);
            boolean mayEnd = takesMore
                    ? !goesOn || (next != null && !tree.isNamed(stop))
                    : !list.commaAfter() || taken == NONE || isToken(tree, taken, ',');
            if (mayEnd && mayFollow(next, list, tree, stop)) {
                int last = list.commaAfter() ? beforeComma : taken;
                if (list.name().isEmpty() || bindings.bind(list.name(), true, last == NONE ? NONE : start, last)) {
                    boolean anchored = goesOn && !list.commaAfter();
                    outcome = align(
                            parent, index + 1, stop, taken == NONE ? matched : taken, first, anchored, rest, bindings);
                }
                bindings.undo(outcome == Outcome.MATCHED ? bindings.mark() : mark);
            }
            if (!goesOn) {
                break;
            }
            beforeComma = taken;
            taken = stop;
        }
        boolean dependsOnBindings = bindings.hasReadBelow(list.name().isEmpty() ? mark : mark + 1, outerWatch);
        if (outcome == Outcome.MATCHED) {
            return outcome;
        } else if (taken != NONE && Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
        // From a later start, this list could only end at places that it has already tried.
        boolean triedAll = !list.commaBefore() && !list.isBody() && !(next instanceof ListHole) && !dependsOnBindings;
        return triedAll ? Outcome.HOPELESS : Outcome.FAILED;
    }

    /** A quick test that spares most attempts to end a list before its closing bracket. */
    private boolean mayFollow(@Nullable Shape next, ListHole list, FlatTree tree, int stop) {
        return !(next instanceof Token token)
                || stop == NONE
                || mismatch != null
                || list.commaAfter()
                || !tree.isNamed(stop)
                || token.named()
                || mayPassOver(tree, stop);
    }

    private boolean mayTake(ListHole list, Branch parent, @Nullable Shape next, FlatTree tree, int node) {
        if (list.isBody()) {
            return facts.is(Role.SEQUENCE, tree, node) || isTrivia(tree, node);
        }
        // What closes the parent is no element: a statement's semicolon, or the brace after a run.
        boolean closes = next == null && !tree.isNamed(node) && tree.nextSibling(node) == NONE;
        return !closes || !(parent.isRun() || isToken(tree, node, ';'));
    }

    /** Judges the siblings that are left when a branch has no more shapes. */
    private boolean finish(Branch branch, int leftOver, int last, int first, Bindings bindings) {
        FlatTree tree = bindings.tree;
        if (branch.isRun()) {
            bindings.note(Bindings.RUN, first, last == NONE ? first : last);
            return true;
        }
        for (int node = leftOver; node != NONE; node = tree.nextSibling(node)) {
            if (isToken(tree, node, ';') && branch.endsPattern() && tree.nextSibling(node) == NONE) {
                bindings.note(Bindings.TERMINATOR, node);
            } else if (mayTrail(branch, tree, node)) {
                noteUnmentioned(node, bindings);
            } else {
                if (mismatch != null) {
                    mismatch.surplus(branch, node);
                }
                return false;
            }
        }
        return true;
    }

    /**
     * Code may go on where the pattern stops, as with an {@code else}. But a block within the pattern has no further
     * statements, and a list without brackets, such as the values of a {@code return}, no further elements.
     */
    private boolean mayTrail(Branch branch, FlatTree tree, int node) {
        if (!tree.isNamed(node) || mayPassOver(tree, node)) {
            return true;
        }
        int parent = tree.parent(node);
        if (facts.is(Role.SEQUENCE, tree, parent)) {
            return branch.endsPattern();
        }
        int previous = tree.previousSibling(node);
        return (branch.place().start() == 0 && branch.endsPattern())
                || previous == NONE
                || !isToken(tree, previous, ',');
    }

    private boolean mayPassOver(FlatTree tree, int node) {
        return leniency.isSeparator(tree, node) || isTrivia(tree, node) || leniency.isOmissible(tree, node);
    }

    private void noteUnmentioned(int node, Bindings bindings) {
        if (!leniency.isSeparator(bindings.tree, node) && !isLineContinuation(bindings.tree, node)) {
            bindings.note(Bindings.UNMENTIONED, node);
        }
    }

    private Outcome fail(Shape shape, int node, int mark, Bindings bindings) {
        if (mismatch != null) {
            mismatch.at(shape, node, bindings);
        }
        bindings.undo(mark);
        return Outcome.FAILED;
    }

    private boolean isSequence(FlatTree tree, int node) {
        return node == 0 || facts.is(Role.SEQUENCE, tree, node);
    }

    /** Other extras, such as a here-document's body or an error, are code, which a pattern has to account for. */
    private static boolean isTrivia(FlatTree tree, int node) {
        return (tree.isExtra(node) && tree.grammar.isComment(tree.kind(node))) || isLineContinuation(tree, node);
    }

    private static boolean isLineContinuation(FlatTree tree, int node) {
        return tree.isExtra(node) && tree.kindName(node).equals("line_continuation");
    }

    static boolean isToken(FlatTree tree, int node, char token) {
        return tree.end(node) == tree.start(node) + 1
                && tree.source.bytes()[tree.start(node)] == token
                && !tree.isNamed(node);
    }
}
