package dev.greph.internal.code.lenient;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.RoleSet;
import dev.greph.internal.code.tree.TextFact;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Answers, from the facts of one language, what a pattern may leave out and which nodes count as the same. */
final class Leniency {
    private static final Map<Grammar, Leniency> LOADED = new ConcurrentHashMap<>();

    private final Grammar grammar;
    private final LanguageFacts facts;
    private final BitSet separators = new BitSet();
    private final BitSet identifiers = new BitSet();
    private final BitSet assignments = new BitSet();
    private final BitSet executed = new BitSet();
    private final int[] representatives;
    private final RoleSet omissible;
    private final RoleSet withCore;

    /** By the kind in a pattern: the other kinds in code that it stands for, but not the other way round. */
    private final @Nullable BitSet[] standsFor;

    private Leniency(Grammar grammar) {
        this.grammar = grammar;
        facts = grammar.facts;
        omissible = grammar.anyOf(Role.MODIFIER, Role.CLAUSE, Role.OPTIONAL_PART, Role.SEARCH_ONLY_PART);
        withCore = grammar.anyOf(Role.WRAPPER, Role.DEFAULT_KEYED, Role.PARENTHESES, Role.BRACKETS, Role.SEQUENCE);
        representatives = new int[grammar.kindCount()];
        standsFor = new BitSet[representatives.length];
        for (int kind = 0; kind < representatives.length; kind++) {
            String name = grammar.kindName(kind);
            boolean named = grammar.isNamed(kind);
            separators.set(kind, !named && (name.equals(",") || name.equals(";") || name.equals("\n")));
            assignments.set(kind, name.contains("assignment"));
            executed.set(
                    kind,
                    name.endsWith("statement")
                            || name.endsWith("expression")
                            || name.equals("assignment")
                            || name.equals("return"));
            identifiers.set(kind, grammar.isIdentifier(kind));
            representatives[kind] = grammar.representative(kind);
        }
        for (String group : facts.all(TextFact.EQUIVALENT_KINDS)) {
            BitSet members = alikeAny(kindsNamed(List.of(group.split(" "))));
            for (int kind = members.nextSetBit(0); kind >= 0; kind = members.nextSetBit(kind + 1)) {
                representatives[kind] = members.nextSetBit(0);
            }
        }
        for (String group : facts.all(TextFact.STANDS_FOR)) {
            List<String> names = List.of(group.split(" "));
            BitSet general = kindsNamed(names.subList(0, 1));
            for (int kind = general.nextSetBit(0); kind >= 0; kind = general.nextSetBit(kind + 1)) {
                standsFor[kind] = kindsNamed(names.subList(1, names.size()));
            }
        }
    }

    private BitSet kindsNamed(List<String> names) {
        var kinds = new BitSet();
        for (int kind = 0; kind < representatives.length; kind++) {
            for (String name : names) {
                if (grammar.isNamed(kind)
                        ? name.equals(grammar.kindName(kind))
                        : name.startsWith("'") && name.substring(1).equals(grammar.kindName(kind))) {
                    kinds.set(kind);
                }
            }
        }
        return kinds;
    }

    private BitSet alikeAny(BitSet kinds) {
        var alike = new BitSet();
        for (int one = kinds.nextSetBit(0); one >= 0; one = kinds.nextSetBit(one + 1)) {
            for (int other = 0; other < representatives.length; other++) {
                alike.set(other, alike.get(other) || areAlike(one, other));
            }
        }
        return alike;
    }

    static Leniency of(Grammar grammar) {
        Leniency known = LOADED.get(grammar);
        return known != null ? known : LOADED.computeIfAbsent(grammar, Leniency::new);
    }

    /** Whether a pattern matches although it does not mention a node. */
    boolean isOmissible(FlatTree tree, int node) {
        return omissible.covers(tree, node);
    }

    boolean isWrapper(FlatTree tree, int node) {
        return facts.is(Role.WRAPPER, tree, node);
    }

    boolean isModifier(int kind) {
        return grammar.is(Role.MODIFIER, kind);
    }

    boolean isUnordered(int kind) {
        return grammar.is(Role.UNORDERED, kind);
    }

    boolean isSeparator(FlatTree tree, int node) {
        return separators.get(tree.kind(node)) || facts.is(Role.OPTIONAL_TOKEN, tree, node);
    }

    boolean isIdentifier(int kind) {
        return identifiers.get(kind);
    }

    boolean isExpressionStatement(int kind) {
        return grammar.is(Role.EXPRESSION_STATEMENT, kind);
    }

    boolean isAssignment(int kind) {
        return assignments.get(kind);
    }

    /** Whether a kind is a statement or an expression, and not a declaration. */
    boolean isExecuted(int kind) {
        return executed.get(kind);
    }

    boolean areAlike(int kind, int other) {
        return kind == other
                || (kind < representatives.length
                        && other < representatives.length
                        && representatives[kind] == representatives[other]);
    }

    /** Whether a kind in a pattern matches a kind in code. */
    boolean standsFor(int inPattern, int inCode) {
        BitSet others = inPattern < standsFor.length ? standsFor[inPattern] : null;
        return areAlike(inPattern, inCode) || (others != null && others.get(inCode));
    }

    /** Whether a kind in a pattern stands for more than those that are alike. */
    boolean standsForOthers(int kind) {
        return kind < standsFor.length && standsFor[kind] != null;
    }

    /** Returns the place of a clause among the others, or -1 for any other kind. */
    int orderOfClause(int kind) {
        return grammar.is(Role.CLAUSE, kind) ? facts.selectors(Role.CLAUSE).indexOf(grammar.kindName(kind)) : -1;
    }

    /** Whether a kind only puts brackets around what it holds, which one element may do without in some places. */
    boolean isBrackets(int kind) {
        return grammar.is(Role.BRACKETS, kind) || grammar.is(Role.SEQUENCE, kind);
    }

    /** Whether {@link #coreOf} may find something in a node of a kind. */
    boolean mayHaveCore(int kind) {
        return withCore.covers(kind);
    }

    /** Returns the child that a pattern may spell in place of a node, or {@link FlatTree#NONE}. */
    int coreOf(FlatTree tree, int node) {
        if (tree.firstChild(node) == NONE || !withCore.covers(tree, node)) {
            return NONE;
        } else if (isWrapper(tree, node)) {
            int core = node + 1;
            int count = 0;
            for (int child = node + 1; child != NONE; child = tree.nextSibling(child)) {
                if (facts.is(Role.CORE, tree, child)) {
                    core = child;
                    count++;
                }
            }
            return count <= 1 ? core : NONE;
        } else if (facts.is(Role.DEFAULT_KEYED, tree, node)) {
            return tree.span(node + 1).text().equals(facts.get(TextFact.DEFAULT_KEY)) ? tree.lastChild(node) : NONE;
        }
        boolean isGrouping = facts.is(Role.PARENTHESES, tree, node);
        return isGrouping || (isBrackets(tree.kind(node)) && facts.is(Role.OPTIONAL_BRACKETS, tree, node))
                ? soleElementOf(tree, node, isGrouping)
                : NONE;
    }

    /** A comma makes a tuple of what would be an element in parentheses. */
    private static int soleElementOf(FlatTree tree, int node, boolean refusesComma) {
        int sole = NONE;
        for (int child = node + 1; child != NONE; child = tree.nextSibling(child)) {
            if (tree.isNamed(child) && !isTrivia(tree, child)) {
                if (sole != NONE) {
                    return NONE;
                }
                sole = child;
            } else if (refusesComma && Aligner.isToken(tree, child, ',')) {
                return NONE;
            }
        }
        return sole;
    }

    /** Returns the innermost node with the same text as a node. */
    static int innermostOf(FlatTree tree, int node) {
        int inner = node;
        while (tree.firstChild(inner) != NONE
                && tree.isNamed(inner + 1)
                && tree.start(inner + 1) == tree.start(inner)
                && tree.end(inner + 1) == tree.end(inner)) {
            inner++;
        }
        return inner;
    }

    /** Whether a string has code in it. */
    boolean interpolates(FlatTree tree, int string) {
        for (int child = tree.firstChild(string); child != NONE; child = tree.nextSibling(child)) {
            if (facts.interpolates(tree, child)) {
                return true;
            }
        }
        return false;
    }

    /** Other extras, such as a here-document's body or an error, are code, which a pattern has to account for. */
    static boolean isTrivia(FlatTree tree, int node) {
        return tree.isExtra(node) && (tree.grammar.isComment(tree.kind(node)) || isLineContinuation(tree, node));
    }

    /** Whether a node is only white space between the elements of markup, as in JSX. A pattern need not mention it. */
    static boolean isBlankProse(FlatTree tree, int node) {
        return tree.grammar.is(Role.PROSE, tree.kind(node))
                && Trial.skipBlanks(tree.source.bytes(), tree.start(node), tree.end(node)) == tree.end(node);
    }

    /** Whether a node has no text although the code is complete, as the content of an empty script in HTML. */
    static boolean isEmpty(FlatTree tree, int node) {
        return tree.start(node) == tree.end(node) && !tree.isMissing(node);
    }

    static boolean isLineContinuation(FlatTree tree, int node) {
        return tree.isExtra(node) && tree.grammar.is(Role.LINE_CONTINUATION, tree.kind(node));
    }
}
