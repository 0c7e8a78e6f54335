package dev.greph.internal.code.rule;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.QueryException;
import dev.greph.code.Span;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.QueryMatcher;
import dev.greph.text.PatternException;
import dev.greph.text.TextPattern;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The simple tests of a node, and the ways to combine tests. Their loops use indexes, since an iterator is garbage. */
final class Matchers {
    private Matchers() {}

    static NodeMatcher all(List<NodeMatcher> parts) {
        return parts.size() == 1 ? parts.get(0) : new All(parts);
    }

    record Kind(int kind, @Override Requirement requirement) implements NodeMatcher {
        static Kind named(Grammar grammar, String name) {
            int kind = grammar.kind(name);
            return new Kind(kind, Requirement.of(grammar.keywordOf(kind)));
        }

        @Override
        public int match(int node, Bindings bindings) {
            return bindings.tree.kind(node) == kind ? node : NONE;
        }

        @Override
        public BitSet kinds() {
            var kinds = new BitSet();
            kinds.set(kind);
            return kinds;
        }
    }

    record Regex(CompiledQuery regex, @Override Requirement requirement) implements NodeMatcher {
        static Regex of(String pattern) {
            CompiledQuery regex = compile(pattern);
            return new Regex(
                    regex,
                    Requirement.oneOf(
                            ((QueryMatcher) regex.matcher()).requiredLiterals().needles()));
        }

        /** Compiles a regex whose anchors see only the ends of a node's text. */
        static CompiledQuery compile(String pattern) {
            try {
                return new CompiledQuery(TextPattern.regex("(?-m)" + pattern).withMultiline(true));
            } catch (PatternException e) {
                throw new QueryException("bad regex `" + pattern + "`: " + e.reason());
            }
        }

        @Override
        public int match(int node, Bindings bindings) {
            FlatTree tree = bindings.tree;
            return bindings.matcherFor(regex)
                            .find(tree.source.bytes(), tree.start(node), tree.end(node), tree.start(node))
                    ? node
                    : NONE;
        }
    }

    record Range(int startLine, int startColumn, int endLine, int endColumn) implements NodeMatcher {
        @Override
        public int match(int node, Bindings bindings) {
            Span span = bindings.tree.span(node);
            boolean same = span.startLine() == startLine
                    && span.endLine() == endLine
                    && span.startColumn() == startColumn
                    && span.endColumn() == endColumn;
            return same ? node : NONE;
        }
    }

    record All(List<NodeMatcher> parts) implements NodeMatcher {
        @Override
        public int match(int node, Bindings bindings) {
            int mark = bindings.mark();
            for (int i = 0; i < parts.size(); i++) {
                if (parts.get(i).match(node, bindings) == NONE) {
                    return bindings.undo(mark);
                }
            }
            return node;
        }

        @Override
        public @Nullable BitSet kinds() {
            BitSet common = null;
            for (NodeMatcher part : parts) {
                BitSet kinds = part.kinds();
                if (kinds != null) {
                    common = common == null ? (BitSet) kinds.clone() : common;
                    common.and(kinds);
                }
            }
            return common;
        }

        @Override
        public Requirement requirement() {
            return new Requirement.All(
                    parts.stream().map(NodeMatcher::requirement).toList());
        }

        @Override
        public boolean alwaysBinds(String name) {
            return parts.stream().anyMatch(part -> part.alwaysBinds(name));
        }

        @Override
        public void addVariables(Set<String> names) {
            parts.forEach(part -> part.addVariables(names));
        }
    }

    record Any(List<NodeMatcher> parts) implements NodeMatcher {
        @Override
        public int match(int node, Bindings bindings) {
            for (int i = 0; i < parts.size(); i++) {
                if (parts.get(i).match(node, bindings) != NONE) {
                    return node;
                }
            }
            return NONE;
        }

        @Override
        public @Nullable BitSet kinds() {
            var union = new BitSet();
            for (NodeMatcher part : parts) {
                BitSet kinds = part.kinds();
                if (kinds == null) {
                    return null;
                }
                union.or(kinds);
            }
            return union;
        }

        @Override
        public Requirement requirement() {
            return new Requirement.Any(
                    parts.stream().map(NodeMatcher::requirement).toList());
        }

        @Override
        public boolean alwaysBinds(String name) {
            return parts.stream().allMatch(part -> part.alwaysBinds(name));
        }

        @Override
        public void addVariables(Set<String> names) {
            parts.forEach(part -> part.addVariables(names));
        }
    }

    record Not(NodeMatcher opposite) implements NodeMatcher {
        @Override
        public int match(int node, Bindings bindings) {
            return holds(opposite, node, bindings) ? NONE : node;
        }

        @Override
        public void addVariables(Set<String> names) {
            opposite.addVariables(names);
        }
    }

    /** Tests a node, and keeps nothing that the test binds. */
    static boolean holds(NodeMatcher matcher, int node, Bindings bindings) {
        int mark = bindings.mark();
        boolean matched = matcher.match(node, bindings) != NONE;
        bindings.undo(mark);
        return matched;
    }
}
