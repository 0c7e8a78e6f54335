package dev.greph;

import dev.greph.code.CodePattern;
import dev.greph.code.Language;
import dev.greph.code.Severity;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.lenient.ForgivingPattern;
import dev.greph.internal.code.pattern.PatternMatcher;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.PatternRules;
import dev.greph.internal.code.rule.RuleFiles;
import dev.greph.internal.code.rule.Suppressions;
import dev.greph.internal.code.tree.Grammar;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A compiled pattern or YAML rule for one language. It is an immutable value, and thread-safe. */
public final class Rule implements Serializable {
    private static final long serialVersionUID = 1;

    private final Origin origin;
    private final Severity severity;
    private final transient CompiledRule compiled;

    /** What a rule is compiled from, which is all that is serialised of it. */
    private sealed interface Origin extends Serializable {
        CompiledRule compile();
    }

    private record FromPattern(CodePattern pattern) implements Origin {
        @Override
        public CompiledRule compile() {
            return PatternRules.compile(pattern);
        }
    }

    private record FromYaml(RuleFiles files, int index) implements Origin {
        @Override
        public CompiledRule compile() {
            return files.compiled().get(index);
        }
    }

    private record BuiltIn(String id, SourceLanguage language) implements Origin {
        @Override
        public CompiledRule compile() {
            return Suppressions.builtIn(id, language);
        }
    }

    private Rule(Origin origin, CompiledRule compiled) {
        this.origin = origin;
        this.compiled = compiled;
        severity = compiled.severity;
    }

    /**
     * Compiles a pattern, as a rule with an empty id.
     *
     * @throws dev.greph.code.QueryException if it has no language, or does not parse in it
     */
    public static Rule of(CodePattern pattern) {
        var origin = new FromPattern(pattern);
        return new Rule(origin, origin.compile());
    }

    static List<Rule> allOf(RuleFiles files) {
        List<Rule> rules = new ArrayList<>();
        for (CompiledRule rule : files.compiled()) {
            rules.add(new Rule(new FromYaml(files, rules.size()), rule));
        }
        return rules;
    }

    /** Presents one of the rules that report on suppression comments. */
    static Rule builtIn(CompiledRule rule) {
        return new Rule(new BuiltIn(rule.id, rule.language), rule);
    }

    CompiledRule compiled() {
        return compiled;
    }

    /** Returns the id; empty for a pattern. */
    public String id() {
        return compiled.id;
    }

    /** Returns the language, or throws {@link IllegalStateException} if it is a custom one. */
    public Language language() {
        return Grammar.of(compiled.language).builtIn();
    }

    /** Returns the language, built-in or custom. */
    public SourceLanguage sourceLanguage() {
        return compiled.language;
    }

    /** Returns how serious a match is. */
    public Severity severity() {
        return severity;
    }

    /** Returns the same rule with another severity. */
    public Rule withSeverity(Severity other) {
        return new Rule(origin, compiled.withSeverity(other));
    }

    /** Returns the rule's {@code note}. */
    public Optional<String> note() {
        return Optional.ofNullable(compiled.note);
    }

    /** Returns the rule's {@code url}. */
    public Optional<String> url() {
        return Optional.ofNullable(compiled.url);
    }

    /** Returns the {@code title} of one of the fixes, which count from 0 as in {@link Match#fixes}. */
    public Optional<String> fixTitle(int index) {
        return compiled.fixTitles.stream().skip(index).findFirst().filter(title -> !title.isEmpty());
    }

    /** Returns the rule's {@code metadata} as JSON. */
    public Optional<String> metadata() {
        return Optional.ofNullable(compiled.metadata);
    }

    /** Whether matches come with a fix. */
    public boolean hasFix() {
        return !compiled.fixes.isEmpty();
    }

    /** Returns the metavariables that the fix names and nothing binds. */
    public Set<String> unboundVariables() {
        return compiled.unboundInFixes();
    }

    /** Whether the pattern was parsed only with a syntax error, so that it may not match what it seems to. */
    public boolean hasSyntaxError() {
        return compiled.matcher instanceof PatternMatcher pattern && pattern.isError();
    }

    /** Returns the tree of each of the pattern's readings, one node to a line; empty for a rule that is not one pattern. */
    public String describePattern() {
        if (compiled.matcher instanceof ForgivingPattern forgiving) {
            return String.join("\n", forgiving.descriptions());
        }
        return compiled.matcher instanceof PatternMatcher pattern ? pattern.describe() : "";
    }

    private Object readResolve() {
        return new Rule(origin, origin.compile().withSeverity(severity));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule that && origin.equals(that.origin) && severity == that.severity;
    }

    @Override
    public int hashCode() {
        return Objects.hash(id(), sourceLanguage(), severity);
    }

    @Override
    public String toString() {
        return origin instanceof FromPattern from ? from.pattern.toString() : "rule " + id();
    }
}
