package dev.greph.internal.code.rule;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.code.Span;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.bytes.Utf8;
import dev.greph.internal.code.names.Constants;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.CaptureTest;
import dev.greph.internal.code.pattern.ChildFilter;
import dev.greph.internal.code.pattern.ChoicePoint;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.text.match.CompiledQuery;
import dev.greph.internal.text.match.QueryMatcher;
import dev.greph.text.PatternException;
import dev.greph.text.TextPattern;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The simple tests of a node, and the ways to combine tests. Their loops use indexes, to avoid allocating iterators. */
final class Matchers {
    /** A level that backtracks uses more stack, so it counts as this many levels towards a rule's depth limit. */
    static final int BACKTRACKING_LEVELS = 5;

    private Matchers() {}

    static NodeMatcher all(List<NodeMatcher> parts, Dialect dialect) {
        long binding = parts.stream()
                .filter(part -> !(part instanceof Kind || part instanceof Regex))
                .count();
        return parts.size() == 1 ? parts.get(0) : new All(parts, dialect == Dialect.GREPH && binding > 1);
    }

    /** Such a test has only one way to succeed, and so needs no choice point. */
    private static boolean bindsNothing(NodeMatcher part) {
        return part instanceof Kind || part instanceof Regex || part instanceof Not;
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
        /**
         * The size from which a node's result is cached. A large node, such as a method or a file, is tested again for
         * each match inside it.
         */
        private static final int LARGE_NODE_BYTES = 512;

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
            int start = bindings.tree.start(node);
            int end = bindings.tree.end(node);
            if (end - start < LARGE_NODE_BYTES) {
                return holdsForText(bindings.tree.source.bytes(), start, end, bindings) ? node : NONE;
            }
            return bindings.resultsOf(regex)
                            .computeIfAbsent(
                                    node, key -> holdsForText(bindings.tree.source.bytes(), start, end, bindings))
                    ? node
                    : NONE;
        }

        @Override
        public boolean holdsForText(byte[] bytes, int start, int end, Bindings bindings) {
            SourceText source = bindings.tree.source;
            if (source.isUtf8()) {
                return bindings.matcherFor(regex).find(bytes, start, end, start);
            }
            // No class or dot matches an invalid byte, so the text is read as Latin-1. That is only a guess, so
            // a regex that names a particular character outside ASCII is never run on such a file.
            byte[] text = Arrays.copyOfRange(bytes, start, end);
            if (!Utf8.isValid(text)) {
                text = new String(text, StandardCharsets.ISO_8859_1).getBytes(StandardCharsets.UTF_8);
            }
            return bindings.matcherFor(regex).find(text, 0, text.length, 0);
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

    /**
     * Matches if all of its parts do. With backtracking, a part that fails makes the earlier parts try their other ways
     * to match.
     */
    record All(List<NodeMatcher> parts, boolean backtracks) implements NodeMatcher {
        @Override
        public boolean matches(int node, Bindings bindings, Continuation rest) {
            return matchesFrom(0, node, bindings, rest);
        }

        private boolean matchesFrom(int first, int node, Bindings bindings, Continuation rest) {
            int next = first;
            for (; next < parts.size() - 1 && bindsNothing(parts.get(next)); next++) {
                if (parts.get(next).match(node, bindings) == NONE) {
                    return false;
                }
            }
            int index = next;
            if (index >= parts.size() - 1) {
                return parts.isEmpty() ? rest.succeeds() : parts.get(index).matches(node, bindings, rest);
            }
            var choice = new ChoicePoint(bindings) {
                @Override
                protected boolean proceed() {
                    return matchesFrom(index + 1, node, bindings, rest);
                }
            };
            return choice.outcome(parts.get(index).matches(node, bindings, choice));
        }

        @Override
        public boolean holdsForText(byte[] text, int start, int end, Bindings bindings) {
            return parts.stream().allMatch(part -> part.holdsForText(text, start, end, bindings));
        }

        @Override
        public int match(int node, Bindings bindings) {
            if (backtracks) {
                // Backtracking takes more of the stack than a plain call does.
                bindings.descend(BACKTRACKING_LEVELS);
                boolean matches = matches(node, bindings, Continuation.DONE);
                bindings.descend(-BACKTRACKING_LEVELS);
                return matches ? node : NONE;
            }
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
        public @Nullable ChildFilter childFilter() {
            ChildFilter filter = null;
            for (int i = 0; filter == null && i < parts.size(); i++) {
                filter = parts.get(i).childFilter();
            }
            return filter;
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
        public boolean matches(int node, Bindings bindings, Continuation rest) {
            for (int i = 0; i < parts.size(); i++) {
                if (parts.get(i).matches(node, bindings, rest)) {
                    return true;
                }
            }
            return false;
        }

        @Override
        public boolean holdsForText(byte[] text, int start, int end, Bindings bindings) {
            return parts.stream().anyMatch(part -> part.holdsForText(text, start, end, bindings));
        }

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
        public @Nullable ChildFilter childFilter() {
            ChildFilter union = ChildFilter.EMPTY;
            for (NodeMatcher part : parts) {
                ChildFilter filter = part.childFilter();
                if (filter == null) {
                    return null;
                }
                union = union.or(filter);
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
        public boolean holdsForText(byte[] text, int start, int end, Bindings bindings) {
            return !opposite.holdsForText(text, start, end, bindings);
        }

        @Override
        public int match(int node, Bindings bindings) {
            return holds(opposite, node, bindings) ? NONE : node;
        }

        @Override
        public void addVariables(Set<String> names) {
            opposite.addVariables(names);
        }
    }

    /** Tests the expression that a name is bound to once in its file. Any other node is tested itself. */
    record Value(NodeMatcher test) implements NodeMatcher {
        private static int valueOf(int node, FlatTree tree) {
            int value = Constants.mayBeName(tree, node) ? Constants.of(tree).valueOf(node) : NONE;
            return value == NONE ? node : value;
        }

        @Override
        public boolean matches(int node, Bindings bindings, Continuation rest) {
            return test.matches(valueOf(node, bindings.tree), bindings, rest);
        }

        @Override
        public int match(int node, Bindings bindings) {
            return test.match(valueOf(node, bindings.tree), bindings) == NONE ? NONE : node;
        }

        @Override
        public Requirement requirement() {
            return test.requirement();
        }

        @Override
        public void addVariables(Set<String> names) {
            test.addVariables(names);
        }
    }

    /** Tests a node and discards whatever the test binds. The conditions on captures therefore do not apply to it. */
    static boolean holds(NodeMatcher matcher, int node, Bindings bindings) {
        int mark = bindings.mark();
        CaptureTest suspended = bindings.captureTest;
        bindings.captureTest = null;
        boolean matched = matcher.match(node, bindings) != NONE;
        bindings.captureTest = suspended;
        bindings.undo(mark);
        return matched;
    }
}
