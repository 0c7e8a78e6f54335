package dev.greph.internal.code.rule;

import dev.greph.code.Span;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.code.pattern.Bindings;
import dev.greph.internal.code.pattern.Bindings.Binding;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.rewrite.Edit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** A match, which keeps its tree and works out what it is asked for. */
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

    /** Whether a note comes from the pattern that matched the node, and not from one that looked into a capture. */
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
        return bindings.stream()
                .filter(binding -> binding.name().equals(Bindings.RELATED))
                .map(binding -> tree.span(binding.first()))
                .toList();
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
