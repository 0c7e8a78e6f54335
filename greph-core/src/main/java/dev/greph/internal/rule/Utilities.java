package dev.greph.internal.rule;

import dev.greph.code.Dialect;
import dev.greph.internal.pattern.Bindings;
import dev.greph.internal.pattern.NodeMatcher;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Named rules that others refer to, perhaps before their definition and perhaps from within it. */
final class Utilities {
    private static final int MAX_DEPTH = 1000;

    private final Map<String, Utility> byName = new LinkedHashMap<>();
    private final @Nullable Utilities outer;

    /** The dialect of these rules, and of those that use them. */
    final Dialect dialect;

    Utilities(Dialect dialect) {
        this.dialect = dialect;
        outer = null;
    }

    Utilities(Utilities outer) {
        this.outer = outer;
        dialect = outer.dialect;
    }

    void declare(String name, Field field, Supplier<NodeMatcher> compilation) {
        if (byName.put(name, new Utility(field, compilation)) != null) {
            throw field.fault("the utility `" + name + "` is defined twice");
        }
    }

    /** Compiles what has been declared, and refuses a rule that would call itself on the same node for ever. */
    void compile() {
        byName.values().forEach(utility -> utility.matcher = utility.compilation.get());
        for (Utility utility : byName.values()) {
            utility.analyse(0);
        }
    }

    NodeMatcher reference(Field field) {
        if (field.isMapping()) {
            throw field.fault("utilities with arguments are not supported");
        }
        Utility utility = byName.get(field.text());
        if (utility == null && outer == null) {
            throw field.fault("there is no utility `" + field.text() + "`");
        }
        return utility != null ? utility : Objects.requireNonNull(outer).reference(field);
    }

    void addVariables(Set<String> names) {
        byName.values().forEach(utility -> utility.matcher.addVariables(names));
    }

    private static final class Utility implements NodeMatcher {
        final Field field;
        final Supplier<NodeMatcher> compilation;
        NodeMatcher matcher = new Matchers.All(List.of());

        private boolean analysing;
        private boolean analysed;
        private @Nullable BitSet kinds;

        Utility(Field field, Supplier<NodeMatcher> compilation) {
            this.field = field;
            this.compilation = compilation;
        }

        void analyse(int depth) {
            if (analysing) {
                throw field.fault("the utility depends on itself");
            } else if (depth > MAX_DEPTH) {
                throw field.fault("utilities refer to each other more than " + MAX_DEPTH + " levels deep");
            } else if (!analysed) {
                analysing = true;
                analyseSameNode(matcher, depth + 1);
                kinds = matcher.kinds();
                analysing = false;
                analysed = true;
            }
        }

        private static void analyseSameNode(NodeMatcher matcher, int depth) {
            if (matcher instanceof Utility utility) {
                utility.analyse(depth);
            } else if (matcher instanceof Matchers.Not not) {
                analyseSameNode(not.opposite(), depth);
            } else if (matcher instanceof CompiledRule rule) {
                analyseSameNode(rule.matcher, depth);
            } else if (matcher instanceof Matchers.All all) {
                all.parts().forEach(part -> analyseSameNode(part, depth));
            } else if (matcher instanceof Matchers.Any any) {
                any.parts().forEach(part -> analyseSameNode(part, depth));
            }
        }

        @Override
        public int match(int node, Bindings bindings) {
            bindings.descend(1);
            int found = matcher.match(node, bindings);
            bindings.descend(-1);
            return found;
        }

        @Override
        public @Nullable BitSet kinds() {
            analyse(0);
            return kinds;
        }
    }
}
