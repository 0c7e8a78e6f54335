package dev.greph;

import dev.greph.code.CodePattern;
import dev.greph.code.Language;
import dev.greph.code.Severity;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.PatternRules;
import dev.greph.internal.code.rule.RuleDefinition;
import dev.greph.internal.code.tree.Grammar;
import java.io.Serializable;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A compiled pattern or YAML rule for one language. It is an immutable value, and thread-safe. */
public final class Rule implements Serializable {
    private static final long serialVersionUID = 1;

    final transient CompiledRule compiled;
    private final RuleDefinition definition;

    Rule(CompiledRule compiled) {
        this.compiled = compiled;
        definition = compiled.definition();
    }

    /**
     * Compiles a pattern, as a rule with an empty id.
     *
     * @throws dev.greph.code.QueryException if it has no language, or does not parse in it
     */
    public static Rule of(CodePattern pattern) {
        return new Rule(PatternRules.compile(pattern));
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
        return compiled.severity;
    }

    /** Returns the same rule with another severity. */
    public Rule withSeverity(Severity other) {
        return new Rule(compiled.withSeverity(other));
    }

    /** Returns the rule's {@code note}. */
    public Optional<String> note() {
        return Optional.ofNullable(compiled.note);
    }

    /** Returns the rule's {@code url}. */
    public Optional<String> url() {
        return Optional.ofNullable(compiled.url);
    }

    /** Returns the rule's {@code metadata} as JSON. */
    public Optional<String> metadata() {
        return Optional.ofNullable(compiled.metadata);
    }

    /** Whether matches come with a fix. */
    public boolean hasFix() {
        return compiled.hasFix();
    }

    private Object readResolve() {
        return new Rule(definition.compile());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rule that && definition.equals(that.definition);
    }

    @Override
    public int hashCode() {
        return definition.hashCode();
    }

    @Override
    public String toString() {
        return compiled.toString();
    }
}
