package dev.greph.internal.code.rule;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.tree.FlatTree;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Named rules that others refer to, perhaps before their definition and perhaps from within it. */
final class Utilities {
    private static final int MAX_DEPTH = 1000;

    private final Map<String, Utility> byName = new LinkedHashMap<>();
    private final @Nullable Utilities outer;

    /** The dialect of these rules, and of those that use them. */
    final Dialect dialect;

    /** The languages that these rules may name, besides the built-in ones. */
    final List<CustomLanguage> languages;

    /** The parameters of the global utility that these rules are part of. They shadow utilities with the same names. */
    private final List<String> parameters;

    /**
     * Whether a rule that has been read in this scope, or an outer scope that it calls into, names a non-ASCII
     * character.
     */
    boolean namesNonAscii;

    /** The patterns that have been read in this scope. */
    final List<String> patterns = new ArrayList<>();

    Utilities(Dialect dialect, List<CustomLanguage> languages) {
        this.dialect = dialect;
        this.languages = languages;
        outer = null;
        parameters = List.of();
    }

    Utilities(Utilities outer) {
        this(outer, outer.parameters);
    }

    Utilities(Utilities outer, List<String> parameters) {
        this.outer = outer;
        this.parameters = parameters;
        dialect = outer.dialect;
        languages = outer.languages;
    }

    void declare(String name, YamlField field, Supplier<NodeMatcher> compilation) {
        declare(name, List.of(), field, compilation);
    }

    void declare(String name, List<String> parameterNames, YamlField field, Supplier<NodeMatcher> compilation) {
        if (Set.copyOf(parameterNames).size() < parameterNames.size()) {
            throw field.fault("the utility `" + name + "` has two arguments with the same name");
        } else if (byName.put(name, new Utility(field, parameterNames, compilation)) != null) {
            throw field.fault("the utility `" + name + "` is defined twice");
        }
    }

    /** Compiles what has been declared, and refuses a rule that would call itself on the same node for ever. */
    void compile() {
        for (Utility utility : byName.values()) {
            utility.compiling = true;
            utility.matcher = utility.compilation.get();
            utility.compiling = false;
        }
        for (Utility utility : byName.values()) {
            utility.analyse(0);
        }
    }

    /** Compiles a {@code matches} that is only a name. */
    NodeMatcher reference(YamlField field) {
        String name = field.text();
        if (parameters.contains(name)) {
            return new UtilityCall.Parameter(parameters.indexOf(name));
        }
        Utility utility = named(name, field);
        if (!utility.parameters.isEmpty()) {
            throw field.fault(
                    "the utility `" + name + "` needs the arguments " + String.join(", ", utility.parameters));
        }
        return utility;
    }

    /** Compiles a {@code matches} that maps utilities to their arguments. All of them must match. */
    NodeMatcher calls(YamlField field, MatcherReader reader) {
        List<NodeMatcher> calls = new ArrayList<>();
        field.entries().forEach((name, given) -> {
            Utility utility = named(name, given);
            if (utility.parameters.isEmpty()) {
                throw given.fault("the utility `" + name + "` takes no arguments");
            } else if (utility.compiling) {
                throw given.fault("a utility with arguments cannot call itself");
            }
            Set<String> givenNames = given.entries().keySet();
            if (!givenNames.equals(Set.copyOf(utility.parameters))) {
                throw given.fault("the utility `" + name + "` needs exactly the arguments "
                        + String.join(", ", utility.parameters));
            }
            List<NodeMatcher> arguments = utility.parameters.stream()
                    .map(each -> reader.read(given.get(each)))
                    .toList();
            arguments.forEach(argument -> Utility.forEachOnSameNode(argument, used -> {
                if (used == utility) {
                    throw given.fault("the utility `" + name + "` depends on itself");
                }
            }));
            calls.add(new UtilityCall(utility, arguments));
        });
        if (calls.isEmpty()) {
            throw field.fault("it names no utility");
        }
        return Matchers.all(calls, dialect);
    }

    private Utility named(String name, YamlField user) {
        Utility utility = byName.get(name);
        if (utility == null && outer == null) {
            throw user.fault("there is no utility `" + name + "`");
        }
        if (utility == null) {
            utility = Objects.requireNonNull(outer).named(name, user);
            namesNonAscii |= outer.namesNonAscii;
        }
        return utility;
    }

    /** Returns what {@code all}, {@code any}, {@code not} or {@code value} combines, and nothing for another matcher. */
    private static List<NodeMatcher> operandsOf(NodeMatcher matcher) {
        if (matcher instanceof Matchers.All all) {
            return all.parts();
        } else if (matcher instanceof Matchers.Any any) {
            return any.parts();
        } else if (matcher instanceof Matchers.Not not) {
            return List.of(not.opposite());
        }
        return matcher instanceof Matchers.Value value ? List.of(value.test()) : List.of();
    }

    /** Whether a matcher surely calls no utility, whose metavariables {@link NodeMatcher#addVariables} does not report. */
    static boolean isSelfContained(NodeMatcher matcher) {
        return operandsOf(matcher).stream().allMatch(Utilities::isSelfContained)
                && !(matcher instanceof Utility
                        || matcher instanceof UtilityCall
                        || matcher instanceof UtilityCall.Parameter
                        || matcher instanceof Relation
                        || matcher instanceof NthChild);
    }

    void addVariables(Set<String> names) {
        byName.values().forEach(utility -> utility.matcher.addVariables(names));
    }

    /** Returns the rule that a matcher stands for, if it only names a utility; or else the matcher itself. */
    static NodeMatcher resolved(NodeMatcher matcher) {
        return matcher instanceof Utility utility ? resolved(utility.matcher) : matcher;
    }

    private static final class Utility implements NodeMatcher {
        final YamlField field;
        final List<String> parameters;
        final Supplier<NodeMatcher> compilation;
        boolean compiling;
        NodeMatcher matcher = new Matchers.All(List.of(), false);

        private boolean analysing;
        private boolean analysed;
        private @Nullable BitSet kinds;

        Utility(YamlField field, List<String> parameters, Supplier<NodeMatcher> compilation) {
            this.parameters = parameters;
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
                forEachOnSameNode(matcher, used -> used.analyse(depth + 1));
                kinds = matcher.kinds();
                analysing = false;
                analysed = true;
            }
        }

        /** Visits the utilities that a matcher tries on the very node that it is given. */
        static void forEachOnSameNode(NodeMatcher matcher, Consumer<Utility> visitor) {
            if (matcher instanceof Utility utility) {
                visitor.accept(utility);
            } else if (matcher instanceof UtilityCall call) {
                forEachOnSameNode(call.utility(), visitor);
                call.arguments().forEach(argument -> forEachOnSameNode(argument, visitor));
            } else if (matcher instanceof CompiledRule rule) {
                forEachOnSameNode(rule.matcher, visitor);
            } else {
                operandsOf(matcher).forEach(operand -> forEachOnSameNode(operand, visitor));
            }
        }

        @Override
        public int match(int node, Bindings bindings) {
            if (kinds != null && !kinds.get(bindings.tree.kind(node))) {
                return FlatTree.NONE;
            }
            bindings.descend(1);
            int found = matcher.match(node, bindings);
            bindings.descend(-1);
            return found;
        }

        @Override
        public boolean matches(int node, Bindings bindings, Continuation rest) {
            if (kinds != null && !kinds.get(bindings.tree.kind(node))) {
                return false;
            }
            bindings.descend(Matchers.BACKTRACKING_LEVELS);
            boolean matches = matcher.matches(node, bindings, rest);
            bindings.descend(-Matchers.BACKTRACKING_LEVELS);
            return matches;
        }

        @Override
        public @Nullable BitSet kinds() {
            analyse(0);
            return kinds;
        }
    }
}
