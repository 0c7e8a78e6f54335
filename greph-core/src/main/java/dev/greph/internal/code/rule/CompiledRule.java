package dev.greph.internal.code.rule;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.Dialect;
import dev.greph.code.Severity;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.condition.TypeCondition;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.CaptureTest;
import dev.greph.internal.code.pattern.ChoicePoint;
import dev.greph.internal.code.pattern.CompiledPattern;
import dev.greph.internal.code.pattern.Continuation;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.files.glob.Glob;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A matcher with its constraints and transformations, together with the rule's message, fixes and other metadata. */
public final class CompiledRule implements NodeMatcher, Cloneable {
    public final SourceLanguage language;
    public final NodeMatcher matcher;
    public final List<Fix> fixes = new ArrayList<>();
    public final List<TypeCondition> typeConditions = new ArrayList<>();

    /**
     * The parts of a YAML rule that cannot do what they say, each with its place. Stored rules must still load, so such a rule
     * runs with a warning, and its fix is not applied.
     */
    public final List<String> mistakes = new ArrayList<>();

    /** The rule matches only in modules that are written for at least this Java release. */
    public int minimumRelease;

    /** Whether the other rules' fixes depend on this rule's fix, so that a file in which it cannot be decided must stay as it is. */
    public boolean isEssential;

    /** Whether a pattern or a regex names a character outside ASCII, whose bytes differ from one encoding to another. */
    boolean namesNonAscii;

    public Dialect dialect = Dialect.AST_GREP;

    /** One for each fix of a YAML rule, and empty for a fix that has none. */
    public final List<String> fixTitles = new ArrayList<>();

    public String id = "";
    public Severity severity = Severity.HINT;
    public @Nullable String note;
    public @Nullable String url;
    public @Nullable String metadata;
    public List<Example> examples = List.of();

    /**
     * The patterns of a YAML rule that apply to the matched node itself. They are kept so that a failed rule test can
     * explain them.
     */
    public List<String> patterns = List.of();

    /** Null for the rules that report on suppression comments, which their ids identify. */
    RuleDefinition.@Nullable Origin origin;

    final List<Constraint> constraints = new ArrayList<>();

    /** The transformations in dependency order: each comes after those whose result it uses. */
    final List<Transform> transforms = new ArrayList<>();

    final List<CompiledRule> rewriters = new ArrayList<>();

    /** The text of all of a YAML rule's patterns, one after another. */
    String allPatterns = "";

    /** The line of the rule's {@code id} key in its YAML file. */
    int line;

    final List<LabelSpec> labels = new ArrayList<>();
    Template message = new Template("");

    @Nullable
    List<Glob> files;

    List<Glob> ignores = List.of();

    /** An additional test of the node that a metavariable captured. It passes if the metavariable is unbound. */
    record Constraint(String variable, NodeMatcher matcher, boolean hasMetavariables) {
        static Constraint of(String variable, NodeMatcher matcher) {
            Set<String> names = new HashSet<>();
            matcher.addVariables(names);
            return new Constraint(variable, matcher, !names.isEmpty() || !Utilities.isSelfContained(matcher));
        }
    }

    record LabelSpec(String variable, boolean primary, String message) {}

    public CompiledRule(SourceLanguage language, NodeMatcher matcher) {
        this.language = language;
        this.matcher = matcher;
    }

    /** Returns the message as the rule's file has it, with its metavariables. */
    public String messageText() {
        return message.source;
    }

    public CompiledRule withSeverity(Severity other) {
        try {
            var copy = (CompiledRule) clone();
            copy.severity = other;
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }

    /** Returns a copy of the rule for running its tests: it is enabled, and applies to files of any path. */
    public CompiledRule forExamples() {
        CompiledRule copy = withSeverity(Severity.HINT);
        copy.files = null;
        copy.ignores = List.of();
        return copy;
    }

    public RuleDefinition definition() {
        return new RuleDefinition(origin == null ? new RuleDefinition.BuiltIn(id, language) : origin, severity);
    }

    /** Returns the pattern that the rule was made from, or the empty string for a rule in YAML. */
    public String patternText() {
        return origin instanceof RuleDefinition.FromPattern from
                ? from.pattern().text()
                : "";
    }

    public boolean hasFix() {
        return !fixes.isEmpty();
    }

    /** Returns the {@code title} of one of the fixes, which count from 0. */
    public Optional<String> fixTitle(int index) {
        return fixTitles.stream().skip(index).findFirst().filter(title -> !title.isEmpty());
    }

    /** Whether the pattern was parsed only with a syntax error, so that it may not match what it seems to. */
    public boolean hasSyntaxError() {
        return matcher instanceof CompiledPattern pattern && pattern.hasSyntaxError();
    }

    /**
     * Returns the syntax tree of each way in which the pattern parses, one node per line. The list is empty unless the
     * rule is a single pattern.
     */
    public List<String> readings() {
        return matcher instanceof CompiledPattern pattern ? pattern.readings() : List.of();
    }

    /** Whether a match depends on more than its file: on types, or on the module's release. */
    public boolean isTyped() {
        return !typeConditions.isEmpty() || minimumRelease > 0;
    }

    /** Whether the rule's globs admit a path, given from the project's root. */
    boolean appliesTo(String path) {
        return ignores.stream().noneMatch(glob -> glob.matches(path))
                && (files == null || files.stream().anyMatch(glob -> glob.matches(path)));
    }

    @Override
    public int match(int node, Bindings bindings) {
        if (dialect == Dialect.GREPH && !constraints.isEmpty()) {
            return matchesWithEarlyTests(node, bindings, Continuation.DONE) ? node : NONE;
        }
        int mark = bindings.mark();
        int found = matcher.match(node, bindings);
        for (int i = 0; i < constraints.size() && found != NONE; i++) {
            int bound = bindings.nodeOf(constraints.get(i).variable);
            if (bound != NONE && constraints.get(i).matcher.match(bound, bindings) == NONE) {
                return bindings.undo(mark);
            }
        }
        if (found != NONE) {
            transform(bindings);
        }
        return found;
    }

    /**
     * Matches a node, and tests each constraint that depends on only one capture as soon as that capture is bound. This
     * keeps matching linear.
     */
    boolean matchesWithEarlyTests(int node, Bindings bindings, Continuation rest) {
        CaptureTest outer = bindings.captureTest;
        // The quick compiler allocates a capturing lambda through a call into the JVM,
        // and this runs for each candidate node.
        bindings.captureTest = new CaptureTest() {
            @Override
            public boolean admits(String name, int first, int last, Bindings own) {
                return CompiledRule.this.admits(name, first, last, own)
                        && (outer == null || outer.admits(name, first, last, own));
            }
        };
        boolean matches = matches(node, bindings, rest);
        bindings.captureTest = outer;
        return matches;
    }

    private boolean admits(String name, int first, int last, Bindings bindings) {
        for (Constraint constraint : constraints) {
            if (constraint.variable.equals(name)
                    && !constraint.hasMetavariables
                    && !(first == last
                            ? Matchers.holds(constraint.matcher, first, bindings)
                            : constraint.matcher.holdsForText(
                                    bindings.tree.source.bytes(),
                                    bindings.tree.start(first),
                                    bindings.tree.end(last),
                                    bindings))) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean matches(int node, Bindings bindings, Continuation rest) {
        return matcher.matches(node, bindings, new Continuation() {
            @Override
            public boolean succeeds() {
                return meetsConstraints(0, bindings, rest);
            }
        });
    }

    private boolean meetsConstraints(int index, Bindings bindings, Continuation rest) {
        if (index == constraints.size()) {
            int mark = bindings.mark();
            transform(bindings);
            boolean succeeds = rest.succeeds();
            bindings.undo(succeeds ? bindings.mark() : mark);
            return succeeds;
        }
        var choice = new ChoicePoint(bindings) {
            @Override
            protected boolean proceed() {
                return meetsConstraints(index + 1, bindings, rest);
            }
        };
        NodeMatcher test = constraints.get(index).matcher;
        String variable = constraints.get(index).variable;
        Bindings.Binding bound = bindings.find(variable, false);
        if (bound == null) {
            List<Integer> elements = bindings.elementsOf(variable);
            return elements == null
                    ? choice.proceed()
                    : choice.outcome(ListConstraint.holds(test, elements, bindings) && choice.succeeds());
        } else if (bound.text() != null) {
            return test.holdsForText(bound.text(), 0, bound.text().length, bindings) && choice.proceed();
        } else if (bound.isSeveralTokens()) {
            FlatTree tree = bindings.tree;
            return test.holdsForText(tree.source.bytes(), tree.start(bound.first()), tree.end(bound.last()), bindings)
                    && choice.proceed();
        }
        return choice.outcome(test.matches(bound.first(), bindings, choice));
    }

    private void transform(Bindings bindings) {
        for (int i = 0; i < transforms.size(); i++) {
            transforms.get(i).apply(bindings);
        }
    }

    @Override
    public @Nullable BitSet kinds() {
        return matcher.kinds();
    }

    @Override
    public Requirement requirement() {
        List<Requirement> parts = new ArrayList<>(List.of(matcher.requirement()));
        for (Constraint constraint : constraints) {
            if (matcher.alwaysBinds(constraint.variable)) {
                parts.add(constraint.matcher.requirement());
            }
        }
        return parts.size() == 1 ? parts.get(0) : new Requirement.All(parts);
    }

    @Override
    public void addVariables(Set<String> names) {
        matcher.addVariables(names);
        constraints.forEach(constraint -> constraint.matcher.addVariables(names));
        transforms.forEach(transform -> names.add(transform.name()));
    }

    public Set<String> unboundInFixes() {
        Set<String> unbound = new LinkedHashSet<>();
        fixes.forEach(fix -> fix.template().slots.forEach(slot -> unbound.add(slot.name())));
        Set<String> bound = new HashSet<>();
        addVariables(bound);
        unbound.removeAll(bound);
        return unbound;
    }

    @Override
    public String toString() {
        return origin instanceof RuleDefinition.FromPattern from
                ? from.pattern().toString()
                : "rule " + id;
    }
}
