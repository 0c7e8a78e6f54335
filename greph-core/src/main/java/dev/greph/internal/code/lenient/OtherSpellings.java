package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Region;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.lenient.Shape.AnyOrder;
import dev.greph.internal.code.lenient.Shape.AnyString;
import dev.greph.internal.code.lenient.Shape.Branch;
import dev.greph.internal.code.lenient.Shape.Hole;
import dev.greph.internal.code.lenient.Shape.ListHole;
import dev.greph.internal.code.lenient.Shape.NamePrefix;
import dev.greph.internal.code.lenient.Shape.Sort;
import dev.greph.internal.code.lenient.Shape.Token;
import dev.greph.internal.code.names.Constants;
import dev.greph.internal.code.names.FileNames;
import dev.greph.internal.code.names.FirstValues;
import dev.greph.internal.code.names.ImportSyntax;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.RoleSet;
import dev.greph.internal.code.tree.TextFact;
import dev.greph.internal.code.tree.Trait;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Matches a shape with a node that says the same in another way: by a constant, an imported name, a shorthand, fewer
 * brackets or a declaration. {@link ShapeMatcher} asks for this once the node has not matched as it is written.
 */
final class OtherSpellings {
    /** How far a sum is followed to its first operand. The limit keeps the time for a long sum linear. */
    private static final int MAX_OPERANDS = 16;

    private final ShapeMatcher matcher;
    private final Leniency leniency;
    private final LanguageFacts facts;

    /** The kinds of branch that have another spelling, apart from those that start with a qualified name. */
    private final RoleSet mayBeOther;

    /** The nodes for which a pattern may spell one of their children. */
    private final RoleSet mayHoldOther;

    OtherSpellings(ShapeMatcher matcher, Grammar grammar) {
        mayBeOther = grammar.anyOf(
                Role.PURE_OPERATION,
                Role.LITERAL,
                Role.KEYED,
                Role.DEFAULT_KEYED,
                Role.WRAPPER,
                Role.PARENTHESES,
                Role.BRACKETS,
                Role.SEQUENCE,
                Role.EXPRESSION_STATEMENT);
        mayHoldOther = grammar.anyOf(
                Role.WRAPPER,
                Role.DEFAULT_KEYED,
                Role.PARENTHESES,
                Role.OPTIONAL_BRACKETS,
                Role.ALTERNATIVES,
                Role.TRAILING_LAMBDA);
        this.matcher = matcher;
        leniency = matcher.leniency;
        facts = matcher.facts;
    }

    /** A quick test of whether a node is of another kind than a branch, and no spelling could make up for that. */
    boolean rulesOut(Branch branch, FlatTree tree, int node) {
        return !leniency.standsFor(branch.kind(), tree.kind(node))
                && !mayBeOther.covers(branch.kind())
                && branch.prefixes().isEmpty()
                && !mayHoldOther.covers(tree, node);
    }

    boolean matches(Shape shape, int node, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        if (!tree.isNamed(node)) {
            return false;
        } else if (isLiteral(shape, tree.grammar)) {
            int value = Constants.mayBeName(tree, node)
                            && FirstValues.mayPass(tree, node, each -> mayBeValue(shape, tree, each))
                    ? Constants.of(tree).valueOf(node)
                    : NONE;
            if (shape instanceof AnyString string
                    && string.name().isEmpty()
                    && joinsStrings(string, value == NONE ? node : value, bindings)) {
                return ShapeMatcher.succeedsWithObstacle(node, bindings, rest);
            } else if (value != NONE && facts.is(Role.MACRO_BODY, tree, value)) {
                return spells(shape, Constants.literalIn(tree, value))
                        && ShapeMatcher.succeedsWithObstacle(node, bindings, rest);
            } else if (value != NONE) {
                // A literal in the name's place could have another type, and leave the name unused or out of step.
                return matcher.matchesAsWritten(
                        shape, value, bindings, () -> ShapeMatcher.succeedsWithObstacle(node, bindings, rest));
            }
        }
        if (shape instanceof Token token && token.unquoted() != null && facts.is(Role.UNQUOTED, tree, node)) {
            return token.unquoted().equals(QuotedText.unquoted(tree.span(node).text()))
                    && ShapeMatcher.succeedsWithObstacle(node, bindings, rest);
        } else if (shape instanceof Token token
                && (facts.is(Role.PROSE, tree, node) || facts.is(Role.MACRO_BODY, tree, node))) {
            return token.kind() == tree.kind(node)
                    && OsStrings.decode(token.text())
                            .strip()
                            .equals(tree.text(node).strip())
                    && ShapeMatcher.succeedsWithObstacle(node, bindings, rest);
        } else if (facts.is(Role.ALTERNATIVES, tree, node) && ParsedTemplate.kindOf(shape) != tree.kind(node)) {
            return new AnyOrderSearch(matcher, new AnyOrder(List.of(shape), null), node + 1, bindings, rest).matches();
        } else if (shape instanceof Branch branch) {
            return (!branch.prefixes().isEmpty() && matchesByName(branch, node, false, bindings, rest))
                    || matchesShorthand(branch, node, bindings, rest)
                    || OperandSearch.match(matcher, branch, node, false, bindings, rest)
                    || matchesWithoutBrackets(branch, node, bindings, rest)
                    || matchesStatement(branch, node, bindings, rest);
        }
        return shape instanceof Token token
                && facts.has(Trait.PACKAGES)
                && leniency.isIdentifier(token.kind())
                && FileNames.isClassInFull(tree, node, token.text())
                && ShapeMatcher.succeedsWithObstacle(node, bindings, rest);
    }

    private boolean mayBeValue(Shape literal, FlatTree tree, int node) {
        return literal instanceof Token token
                ? matcher.matchesToken(token, tree, node)
                : facts.is(Role.PURE_OPERATION, tree, node)
                        || facts.is(Role.QUOTED, tree, Leniency.innermostOf(tree, node))
                        || facts.is(Role.QUOTED, tree, node)
                        || tree.kind(node) == ParsedTemplate.kindOf(literal);
    }

    private static boolean spells(Shape shape, @Nullable String literal) {
        return shape instanceof Token token
                ? OsStrings.decode(token.text()).equals(literal)
                : shape instanceof AnyString string
                        && string.name().isEmpty()
                        && literal != null
                        && literal.startsWith("\"");
    }

    /** Whether a node joins constants to a string that matches. Only the first and the last operand are looked at. */
    private boolean joinsStrings(AnyString string, int node, Bindings bindings) {
        FlatTree tree = bindings.tree;
        if (!facts.is(Role.PURE_OPERATION, tree, node) || tree.firstChild(node) == NONE) {
            return false;
        }
        int second = tree.nextSibling(node + 1);
        int last = tree.lastChild(node);
        if (second == NONE
                || !(tree.isNamed(second) || Aligner.isToken(tree, second, '+') || Aligner.isToken(tree, second, '.'))
                || !tree.isNamed(node + 1)
                || !mayBeConstant(string, tree, last)
                || !Constants.of(tree).isConstant(node)) {
            return false;
        }
        int first = node + 1;
        for (int depth = 0; depth < MAX_OPERANDS && tree.kind(first) == tree.kind(node); depth++) {
            first++;
        }
        return isStringOrItsName(string, last, bindings) || isStringOrItsName(string, first, bindings);
    }

    /** A quick test that spares working out the scopes for most sums that end in a variable. */
    private boolean mayBeConstant(AnyString string, FlatTree tree, int node) {
        return !facts.is(Role.CALL, tree, node)
                && (!Constants.mayBeName(tree, node)
                        || FirstValues.mayPass(
                                tree,
                                node,
                                each -> facts.is(Role.LITERAL, tree, each) || mayBeValue(string, tree, each)));
    }

    private boolean isStringOrItsName(AnyString string, int node, Bindings bindings) {
        int value = Constants.of(bindings.tree).valueOf(node);
        return value != NONE && matcher.matchesAsWritten(string, value, bindings, Continuation.DONE);
    }

    /** Matches {@code a: $V} with the {@code a} that is short for {@code a: a}. */
    private boolean matchesShorthand(Branch pair, int node, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        if (!tree.grammar.is(Role.KEYED, pair.kind())) {
            return false;
        }
        int name = Leniency.innermostOf(tree, node);
        List<Shape> parts = pair.children();
        return facts.is(Role.SHORTHAND, tree, name)
                && parts.size() == 3
                && matcher.matches(
                        parts.get(0),
                        name,
                        bindings,
                        () -> matcher.matches(
                                parts.get(2),
                                name,
                                bindings,
                                () -> ShapeMatcher.succeedsWithObstacle(node, bindings, rest)));
    }

    static boolean isLiteral(Shape shape, Grammar grammar) {
        Shape unsigned = shape instanceof Branch signed
                        && signed.children().size() == 2
                        && signed.children().get(0).isToken("+-")
                ? signed.children().get(1)
                : shape;
        int kind = ParsedTemplate.kindOf(unsigned);
        return shape instanceof AnyString
                || grammar.is(Role.LITERAL, kind)
                || (unsigned instanceof Token && grammar.is(Role.STRING, kind));
    }

    /** Matches a qualified name at the start of a branch with the one name that the file has imported it as. */
    boolean matchesByName(Branch branch, int node, boolean isRoot, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        int inner = isRoot ? node : Leniency.innermostOf(tree, node);
        boolean isLone = tree.firstChild(inner) == NONE;
        int name = isLone ? inner : node + 1;
        if (!(isLone || leniency.standsFor(branch.kind(), tree.kind(node)))) {
            NamePrefix whole = branch.prefixes().get(branch.prefixes().size() - 1);
            return !isRoot
                    && whole.childCount() == branch.children().size()
                    && requiresModule(tree, node, whole)
                    && ShapeMatcher.succeedsWithObstacle(node, bindings, rest);
        } else if (!leniency.isIdentifier(tree.kind(name))) {
            return !isLone && matchesRequiredModule(branch, name, bindings, rest);
        }
        for (NamePrefix prefix : branch.prefixes()) {
            boolean isWhole = prefix.childCount() == branch.children().size();
            if (isLone ? !isWhole : isWhole && (isRoot || !leniency.isOmissible(tree, tree.lastChild(node)))) {
                continue;
            }
            Hole last = prefix.last();
            FileNames.Route route = FileNames.of(tree).denotes(name, prefix.segments(), last != null);
            if (route == FileNames.Route.NONE) {
                if (matcher.mismatch != null
                        && isLone
                        && tree.span(name)
                                .text()
                                .equals(prefix.segments().get(prefix.segments().size() - 1))) {
                    matcher.mismatch.otherMeaning(branch, name);
                }
                continue;
            }
            int mark = bindings.mark();
            if (route == FileNames.Route.FOR_SEARCH_ONLY) {
                bindings.note(Bindings.OBSTACLE, name);
            }
            if (ShapeMatcher.keep(
                    (last == null || matcher.matches(last, name, bindings, Continuation.DONE))
                            && (isLone
                                    ? rest.succeeds()
                                    : matcher.aligner.align(
                                            branch,
                                            prefix.childCount(),
                                            tree.nextSibling(name),
                                            name,
                                            name,
                                            false,
                                            bindings,
                                            rest)),
                    mark,
                    bindings)) {
                return true;
            }
        }
        return false;
    }

    /** Matches the first name of a branch with a call that imports the module of that name. */
    private boolean matchesRequiredModule(Branch branch, int call, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        NamePrefix first = branch.prefixes().get(0);
        return first.childCount() == 1
                && requiresModule(tree, call, first)
                && matcher.aligner.align(
                        branch,
                        1,
                        tree.nextSibling(call),
                        call,
                        call,
                        false,
                        bindings,
                        () -> ShapeMatcher.succeedsWithObstacle(call, bindings, rest));
    }

    /** Whether a node is a call such as {@code require("fs/promises")} for the module that a qualified name spells. */
    private boolean requiresModule(FlatTree tree, int node, NamePrefix name) {
        return facts.is(Role.CALL, tree, node)
                && name.last() == null
                && facts.definition instanceof ImportSyntax syntax
                && syntax.moduleCalledAt(tree, node).equals(name.segments());
    }

    /** Matches what a pattern has in brackets with a node that does without them. */
    private boolean matchesWithoutBrackets(Branch branch, int node, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        List<Shape> children = branch.children();
        if (tree.grammar.is(Role.DEFAULT_KEYED, branch.kind())) {
            return tree.kind(node) != branch.kind()
                    && children.get(0) instanceof Token key
                    && OsStrings.decode(key.text()).equals(facts.get(TextFact.DEFAULT_KEY))
                    && matcher.matches(children.get(children.size() - 1), node, bindings, rest);
        } else if (leniency.areAlike(branch.kind(), tree.kind(node)) || branch.sort() != Sort.WHOLE) {
            return false;
        } else if (tree.grammar.is(Role.WRAPPER, branch.kind())
                && children.size() == 2
                && children.get(0).isToken(facts.get(TextFact.GLOBAL_NAME_SIGN))) {
            // A name within such a wrapper has a namespace, or has matched as it is written.
            return tree.kind(tree.parent(node)) != branch.kind()
                    && matcher.matchesAsWritten(
                            children.get(1),
                            node,
                            bindings,
                            () -> ShapeMatcher.succeedsWithObstacle(node, bindings, rest));
        } else if (tree.grammar.is(Role.PARENTHESES, branch.kind())) {
            // Whoever puts only a hole in parentheses is looking for the parentheses.
            Shape inside = children.size() == 3 ? children.get(1) : null;
            return inside instanceof ListHole list
                    ? list.name().isEmpty() && tree.fieldName(node).equals("condition") && rest.succeeds()
                    : (inside instanceof Branch || inside instanceof Token)
                            && matcher.matches(inside, node, bindings, rest);
        } else if (children.get(0).isToken("(") && isOnlyArgument(tree, node)) {
            int lambda = Leniency.innermostOf(tree, node);
            return matchesContent(
                    children, lambda, bindings, () -> ShapeMatcher.succeedsWithObstacle(node, bindings, rest));
        }
        return leniency.isBrackets(branch.kind())
                && facts.is(Role.OPTIONAL_BRACKETS, tree, node)
                && !leniency.isOmissible(tree, node)
                && !tree.isExtra(node)
                && matchesContent(children, node, bindings, rest);
    }

    /** Whether a node is a lambda after a call that has no parentheses. */
    private boolean isOnlyArgument(FlatTree tree, int node) {
        if (!facts.is(Role.TRAILING_LAMBDA, tree, node) || tree.nextSibling(node) != NONE) {
            return false;
        }
        int token = node - 1;
        while (token > 0 && (tree.after(token) > node || LanguageFacts.regionOf(tree, token) == Region.COMMENT)) {
            token--;
        }
        return !Aligner.isToken(tree, token, ')');
    }

    /** Matches the children of a branch, other than its brackets, with one node. */
    private boolean matchesContent(List<Shape> children, int node, Bindings bindings, Continuation rest) {
        Shape sole = null;
        for (Shape child : children) {
            if (!child.isToken("(){}") && !(child instanceof ListHole)) {
                if (sole != null) {
                    return false;
                }
                sole = child;
            }
        }
        int mark = bindings.mark();
        int untaken = sole == null ? node : NONE;
        for (Shape child : children) {
            if (child instanceof ListHole list) {
                if (!ShapeMatcher.bind(list.name(), true, untaken, untaken, bindings)) {
                    return ShapeMatcher.keep(false, mark, bindings);
                }
                untaken = NONE;
            }
        }
        return ShapeMatcher.keep(
                sole == null ? untaken == NONE && rest.succeeds() : matcher.matches(sole, node, bindings, rest),
                mark,
                bindings);
    }

    /** Returns the expression that a statement in a pattern consists of, or null. */
    @Nullable
    Shape expressionIn(Branch statement) {
        List<Shape> children = statement.children();
        return leniency.isExpressionStatement(statement.kind())
                        && !statement.isRun()
                        && (children.size() == 1 || children.get(1).isToken(";"))
                ? children.get(0)
                : null;
    }

    @Nullable
    Branch assignmentIn(Branch statement) {
        return expressionIn(statement) instanceof Branch inner && leniency.standsForOthers(inner.kind()) ? inner : null;
    }

    /** Matches {@code $S;} with a statement of any kind, and an assignment with a declaration. */
    boolean matchesStatement(Branch statement, int node, Bindings bindings, Continuation rest) {
        FlatTree tree = bindings.tree;
        Shape expression = expressionIn(statement);
        if (expression == null || leniency.isExpressionStatement(tree.kind(node))) {
            return false;
        } else if (expression instanceof Hole hole) {
            // The capture has its own semicolon, after which a template would put a second.
            return !leniency.isOmissible(tree, node)
                    && (leniency.coreOf(tree, node) == NONE || leniency.isWrapper(tree, node))
                    && matcher.matches(
                            hole,
                            node,
                            bindings,
                            hole.name().isEmpty()
                                    ? rest
                                    : () -> ShapeMatcher.succeedsWithObstacle(node, bindings, rest));
        }
        return assignmentIn(statement) != null && matcher.matches(expression, node, bindings, rest);
    }
}
