package dev.greph.internal.code.lenient;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.Role;
import dev.greph.internal.code.tree.TextFact;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Answers, from the facts of one language, what a pattern may leave out and which kinds of node count as the same. */
final class Leniency {
    private static final Map<Grammar, Leniency> LOADED = new ConcurrentHashMap<>();

    private final Grammar grammar;
    private final BitSet separators = new BitSet();
    private final BitSet identifiers = new BitSet();
    private final int[] representatives;

    private Leniency(Grammar grammar) {
        this.grammar = grammar;
        representatives = new int[grammar.kindCount()];
        for (int kind = 0; kind < representatives.length; kind++) {
            String name = grammar.kindName(kind);
            boolean named = grammar.isNamed(kind);
            separators.set(kind, !named && (name.equals(",") || name.equals(";") || name.equals("\n")));
            identifiers.set(kind, named && (name.endsWith("identifier") || name.equals("constant")));
            representatives[kind] = grammar.representative(kind);
        }
        for (String group : grammar.facts.all(TextFact.EQUIVALENT_KINDS)) {
            String[] names = group.split(" ", -1);
            int leader = representatives[grammar.kind(names[0])];
            for (String name : names) {
                int merged = representatives[grammar.kind(name)];
                for (int kind = 0; kind < representatives.length; kind++) {
                    representatives[kind] = representatives[kind] == merged ? leader : representatives[kind];
                }
            }
        }
    }

    static Leniency of(Grammar grammar) {
        Leniency known = LOADED.get(grammar);
        return known != null ? known : LOADED.computeIfAbsent(grammar, Leniency::new);
    }

    /** Whether a pattern matches although it does not mention a node. */
    boolean isOmissible(FlatTree tree, int node) {
        return grammar.facts.is(Role.MODIFIER, tree, node)
                || grammar.facts.is(Role.CLAUSE, tree, node)
                || grammar.facts.is(Role.OPTIONAL_PART, tree, node);
    }

    boolean isWrapper(FlatTree tree, int node) {
        return grammar.facts.is(Role.WRAPPER, tree, node);
    }

    boolean isModifier(int kind) {
        return grammar.is(Role.MODIFIER, kind);
    }

    boolean isUnordered(int kind) {
        return grammar.is(Role.UNORDERED, kind);
    }

    boolean isLambda(int kind) {
        return grammar.is(Role.LAMBDA, kind);
    }

    boolean isSeparator(FlatTree tree, int node) {
        return separators.get(tree.kind(node));
    }

    /** Whether a kind is one of those that a plain name gets, according to its place. */
    boolean isIdentifier(int kind) {
        return identifiers.get(kind);
    }

    boolean areAlike(int kind, int other) {
        return kind == other
                || (kind < representatives.length
                        && other < representatives.length
                        && representatives[kind] == representatives[other]);
    }

    /** Returns the place of a clause among the others, or -1 for any other kind. */
    int orderOfClause(int kind) {
        return grammar.is(Role.CLAUSE, kind)
                ? grammar.facts.selectors(Role.CLAUSE).indexOf(grammar.kindName(kind))
                : -1;
    }

    static boolean isQuote(int c) {
        return c == '"' || c == '\'';
    }
}
