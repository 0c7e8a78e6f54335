package dev.greph.internal.code.names;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.code.tree.Role;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** Pairs the start of each here-document with its body. The tree does not link them, but they come in the same order. */
final class Heredocs {
    private static final Function<FlatTree, Heredocs> COMPUTATION = Heredocs::new;

    private final Map<Integer, Integer> bodies = new HashMap<>();

    private Heredocs(FlatTree tree) {
        LanguageFacts facts = tree.grammar.facts;
        Deque<Integer> open = new ArrayDeque<>();
        int node = 0;
        while (node < tree.size()) {
            if (facts.is(Role.HEREDOC_START, tree, node)) {
                open.add(node);
            } else if (facts.is(Role.HEREDOC_BODY, tree, node) && !open.isEmpty()) {
                int start = open.remove();
                if (!tree.text(start).endsWith("`")) {
                    bodies.put(start, node);
                }
                node = tree.after(node) - 1;
            }
            node++;
        }
    }

    static Heredocs of(FlatTree tree) {
        return tree.derived(Heredocs.class, COMPUTATION);
    }

    /** Returns {@link FlatTree#NONE} for one that lies within another, or whose backticks make it a command. */
    int bodyOf(int start) {
        return bodies.getOrDefault(start, NONE);
    }
}
