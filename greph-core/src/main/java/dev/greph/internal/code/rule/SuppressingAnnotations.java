package dev.greph.internal.code.rule;

import dev.greph.internal.code.tree.FlatTree;

/** A language whose code can switch a rule off by itself, as Java's does with {@code @SuppressWarnings}. */
public interface SuppressingAnnotations {
    /** Whether a declaration at or around a node is annotated to suppress a rule. */
    boolean suppress(FlatTree tree, int node, String ruleId);
}
