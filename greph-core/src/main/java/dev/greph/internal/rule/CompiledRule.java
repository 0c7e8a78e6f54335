package dev.greph.internal.rule;

import static dev.greph.internal.syntax.FlatTree.NONE;

import dev.greph.code.Language;
import dev.greph.code.Severity;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.glob.Glob;
import dev.greph.internal.pattern.Bindings;
import dev.greph.internal.pattern.NodeMatcher;
import dev.greph.internal.pattern.Template;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A matcher with its constraints and transformations, and what a rule says about its matches. */
public final class CompiledRule implements NodeMatcher, Cloneable {
    public final Language language;
    public final NodeMatcher matcher;
    public final List<Fix> fixes = new ArrayList<>();
    public String id = "";
    public Severity severity = Severity.HINT;
    public @Nullable String note;
    public @Nullable String metadata;

    final Map<String, NodeMatcher> constraints = new LinkedHashMap<>();

    /** Each after those whose result it uses. */
    final List<Transform> transforms = new ArrayList<>();

    final List<LabelSpec> labels = new ArrayList<>();
    Template message = new Template("");

    @Nullable
    List<Glob> files;

    List<Glob> ignores = List.of();

    record LabelSpec(String variable, boolean primary, String message) {}

    public CompiledRule(Language language, NodeMatcher matcher) {
        this.language = language;
        this.matcher = matcher;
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

    /** Whether the rule's globs admit a path, given from the project's root. */
    boolean appliesTo(String path) {
        return ignores.stream().noneMatch(glob -> glob.matches(path))
                && (files == null || files.stream().anyMatch(glob -> glob.matches(path)));
    }

    @Override
    public int match(int node, Bindings bindings) {
        int mark = bindings.mark();
        int found = matcher.match(node, bindings);
        if (found == NONE) {
            return NONE;
        }
        for (Map.Entry<String, NodeMatcher> constraint : constraints.entrySet()) {
            Bindings.Binding bound = bindings.find(constraint.getKey(), false);
            if (bound != null && !bound.isEmpty() && constraint.getValue().match(bound.first(), bindings) == NONE) {
                return bindings.undo(mark);
            }
        }
        for (Transform transform : transforms) {
            transform.apply(bindings);
        }
        return found;
    }

    @Override
    public @Nullable BitSet kinds() {
        return matcher.kinds();
    }

    @Override
    public Requirement requirement() {
        return matcher.requirement();
    }

    @Override
    public void addVariables(Set<String> names) {
        matcher.addVariables(names);
        constraints.values().forEach(constraint -> constraint.addVariables(names));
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
}
