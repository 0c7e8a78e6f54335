package dev.greph.internal.code.outline;

import dev.greph.code.Symbol;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.rule.OutlineRule;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs an outline rule that a user has written. */
final class RuleExtractor implements Extractor {
    private final OutlineRule rule;
    private final BitSet kinds;

    RuleExtractor(OutlineRule rule) {
        this.rule = rule;
        kinds = Objects.requireNonNull(rule.rule().kinds());
    }

    @Override
    public String id() {
        return rule.id();
    }

    @Override
    public Symbol.Type type() {
        return rule.type();
    }

    @Override
    public @Nullable List<String> parents() {
        return rule.parents();
    }

    @Override
    public Optional<Boolean> isImport() {
        return rule.isImport().ifConstant();
    }

    @Override
    public Optional<Boolean> isPublic() {
        return rule.isPublic().ifConstant();
    }

    @Override
    public boolean takes(Grammar grammar, int kind) {
        return kinds.get(kind);
    }

    @Override
    public @Nullable Symbol extract(int node, Bindings bindings) {
        if (rule.rule().match(node, bindings) == FlatTree.NONE) {
            return null;
        }
        FlatTree tree = bindings.tree;
        Template signature = rule.signature();
        var symbol = new Symbol(
                rule.type(),
                fill(rule.name(), node, bindings),
                signature != null
                        ? fill(signature, node, bindings)
                        : new OptionalNode(tree, node).lineOf(new OptionalNode(tree, nameNode(bindings))),
                tree.span(node),
                tree.kindName(node),
                rule.isImport().holds(node, bindings),
                rule.isPublic().holds(node, bindings),
                List.of());
        bindings.undo(0);
        return symbol;
    }

    /** Returns the node that the name is, if the name is one metavariable and nothing else. */
    private int nameNode(Bindings bindings) {
        Template name = rule.name();
        boolean isBare = name.slots.size() == 1
                && name.source.equals(
                        rule.grammar().metaVarChar() + name.slots.get(0).name());
        return isBare ? bindings.nodeOf(name.slots.get(0).name()) : FlatTree.NONE;
    }

    private static String fill(Template template, int node, Bindings bindings) {
        return OsStrings.decode(template.expand(bindings.tree, bindings.snapshot(), node));
    }
}
