package dev.greph.internal.code.rule;

import dev.greph.code.Dialect;
import dev.greph.code.Span;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.pattern.CaptureTest;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.rewrite.Edit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A match of a rule. It keeps a reference to its syntax tree, and computes details such as the fix on demand. */
public final class FoundMatch {
    public final CompiledRule rule;
    public final FlatTree tree;
    public final int node;

    /** The last of the siblings that have matched. It differs from the first only for a pattern of several statements. */
    public final int last;

    public final List<Binding> bindings;

    /** Where the last token that the pattern mentions ends, which may be before a closing semicolon. */
    public final int matchedEnd;

    FoundMatch(CompiledRule rule, int node, Bindings bindings) {
        this.rule = rule;
        this.node = node;
        this.bindings = bindings.snapshot();
        tree = bindings.tree;
        last = lastOfRun(this.bindings, node);
        int end = rule.matcher.matchedEnd(last, bindings);
        for (Binding binding : this.bindings) {
            if (binding.name().equals(Bindings.TERMINATOR)
                    && tree.after(binding.first()) == tree.after(last)
                    && isOwn(binding)) {
                end = tree.end(tree.previousSibling(binding.first()));
            }
        }
        matchedEnd = end;
    }

    /**
     * Whether a marker binding was added by the pattern that matched the node, rather than by one that matched inside a
     * capture.
     */
    private boolean isOwn(Binding note) {
        return bindings.stream()
                .noneMatch(other -> (other.isCapture() || other.name().equals(Bindings.RELATED))
                        && other.first() > node
                        && tree.after(other.last()) == tree.after(note.first()));
    }

    static int lastOfRun(List<Binding> bindings, int node) {
        for (Binding binding : bindings) {
            if (binding.first() == node && binding.name().equals(Bindings.RUN)) {
                return binding.last();
            }
        }
        return node;
    }

    /**
     * Returns a match of the rule at this node that also meets further conditions, or null. In ast-grep's dialect,
     * which does not backtrack, this match is the only candidate.
     *
     * @param early tests each capture as it is bound
     * @param whole tests all the captures of a match, given the bindings that hold them
     */
    public @Nullable FoundMatch meeting(CaptureTest early, Predicate<Bindings> whole) {
        if (whole.test(Bindings.resumed(tree, bindings))) {
            return this;
        } else if (rule.dialect != Dialect.GREPH) {
            return null;
        }
        var fresh = new Bindings(tree, new HashMap<>());
        fresh.captureTest = early;
        return rule.matchesWithEarlyTests(node, fresh, () -> whole.test(fresh))
                ? new FoundMatch(rule, node, fresh)
                : null;
    }

    /** Returns every node that a metavariable captures in some match at this node. The set may include false positives. */
    public Set<Integer> candidatesFor(String variable) {
        Set<Integer> candidates = new LinkedHashSet<>(
                Objects.requireNonNullElse(Bindings.resumed(tree, bindings).elementsOf(variable), List.of()));
        // Rejecting each candidate makes the matcher backtrack to the next.
        // A condition applies to the last occurrence of a name.
        int occurrences = occurrencesOf(variable);
        meeting(
                (name, first, end, own) -> {
                    if (!name.equals(variable)
                            || (!own.ignoresRepeats
                                    && own.snapshot().stream()
                                                    .filter(each -> each.name().equals(name))
                                                    .count()
                                            < occurrences - 1)
                            || (own.ignoresRepeats && occurrences > 1)) {
                        return true;
                    }
                    candidates.add(first);
                    return false;
                },
                captures -> false);
        return candidates;
    }

    /** Returns how often this match has bound a name. */
    public int occurrencesOf(String variable) {
        return (int) bindings.stream()
                .filter(binding -> binding.name().equals(variable))
                .count();
    }

    /** Returns the code that matched in a spelling which a template could not reproduce safely, or {@link FlatTree#NONE}. */
    public int obstacle() {
        for (Binding note : bindings) {
            if (note.name().equals(Bindings.OBSTACLE)
                    && note.first() >= node
                    && note.first() < tree.after(last)
                    && !isWithinCapture(note.first())) {
                return note.first();
            }
        }
        return FlatTree.NONE;
    }

    /** A template copies a capture as it is, whatever a constraint has matched inside it. */
    private boolean isWithinCapture(int inner) {
        return bindings.stream()
                .anyMatch(other -> other.isCapture()
                        && !other.isEmpty()
                        && other.first() < inner
                        && inner < tree.after(other.last()));
    }

    public Span span() {
        return new Span(tree.source, tree.start(node), tree.end(last));
    }

    private <T> Map<String, T> collect(Predicate<Binding> wanted, Function<Binding, T> value) {
        Map<String, T> values = new LinkedHashMap<>();
        for (Binding binding : bindings) {
            if (binding.isCapture() && wanted.test(binding)) {
                values.put(binding.name(), value.apply(binding));
            }
        }
        return Collections.unmodifiableMap(values);
    }

    public <T> Map<String, T> captures(IntFunction<T> asValue) {
        return collect(
                binding -> !binding.isList() && !binding.isEmpty() && !binding.isSeveralTokens(),
                binding -> asValue.apply(binding.first()));
    }

    public <T> Map<String, List<T>> listCaptures(IntFunction<T> asValue) {
        return collect(
                binding -> binding.isList() || binding.isSeveralTokens(),
                binding -> Bindings.nodes(tree, binding.first(), binding.last()).stream()
                        .map(asValue::apply)
                        .toList());
    }

    public Map<String, String> transformed() {
        return collect(
                binding -> binding.text() != null, binding -> OsStrings.decode(Objects.requireNonNull(binding.text())));
    }

    public List<Span> related() {
        List<Span> related = new ArrayList<>();
        for (Bindings.Binding binding : bindings) {
            if (binding.name().equals(Bindings.RELATED)) {
                related.add(tree.span(binding.first()));
            }
        }
        return related;
    }

    public String message() {
        return OsStrings.decode(rule.message.expand(tree, bindings, node));
    }

    public List<Label> labels() {
        List<Label> labels = new ArrayList<>();
        if (rule.labels.isEmpty()) {
            labels.add(new Label(span(), true, ""));
            related().forEach(span -> labels.add(new Label(span, false, "")));
        }
        for (CompiledRule.LabelSpec label : rule.labels) {
            Binding bound = Bindings.find(bindings, label.variable(), false);
            bound = bound == null ? Bindings.find(bindings, label.variable(), true) : bound;
            if (bound != null && !bound.isEmpty()) {
                labels.add(new Label(
                        new Span(tree.source, tree.start(bound.first()), tree.end(bound.last())),
                        label.primary(),
                        label.message()));
            }
        }
        return labels;
    }

    public List<Edit> fixes() {
        return rule.fixes.stream()
                .map(fix -> fix.edit(node, Bindings.resumed(tree, bindings)))
                .toList();
    }

    public boolean hasUnmentionedCode() {
        return Bindings.find(bindings, Bindings.UNMENTIONED, false) != null;
    }
}
