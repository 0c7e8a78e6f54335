package dev.greph.code;

import dev.greph.Rule;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A pattern or a rule for one language. It is immutable and thread-safe.
 *
 * @deprecated Use {@link CodePattern} and {@link dev.greph.Rule}.
 */
@Deprecated
public final class CodeQuery {
    final Rule rule;

    CodeQuery(Rule rule) {
        this.rule = rule;
    }

    /**
     * Compiles a pattern such as {@code $LIST.size() == 0}.
     *
     * @throws QueryException if it is not one node of the language, or the language has no grammar
     */
    public static CodeQuery pattern(Language language, String pattern) {
        return builder(language).pattern(pattern).build();
    }

    /** Starts a query that needs more than a pattern. */
    public static Builder builder(Language language) {
        return new Builder(language);
    }

    /** Returns the language. */
    public Language language() {
        return rule.language();
    }

    /** Returns the rule's id; empty for a pattern. */
    public String id() {
        return rule.id();
    }

    /** Returns how serious a match is. */
    public Severity severity() {
        return rule.severity();
    }

    /** Returns the same rule with another severity. */
    public CodeQuery withSeverity(Severity severity) {
        return new CodeQuery(rule.withSeverity(severity));
    }

    /** Returns the rule's {@code note}. */
    public Optional<String> note() {
        return rule.note();
    }

    /** Returns the rule's {@code metadata} as JSON. */
    public Optional<String> metadata() {
        return rule.metadata();
    }

    /** Whether matches come with a fix. */
    public boolean hasFix() {
        return rule.hasFix();
    }

    /** Returns the metavariables that the fix names and nothing binds. They expand to nothing. */
    public Set<String> unboundVariables() {
        return rule.unboundVariables();
    }

    /** Whether the pattern was parsed only with a syntax error, so that it may not match what it seems to. */
    public boolean hasSyntaxError() {
        return rule.hasSyntaxError();
    }

    /** Returns the pattern's tree, one node to a line; empty for a rule. */
    public String describePattern() {
        return rule.describePattern();
    }

    /** Gathers the parts of a query. */
    public static final class Builder {
        private final Language language;
        private String pattern = "";
        private @Nullable String kind;
        private @Nullable String selector;
        private @Nullable String template;
        private Strictness strictness = Strictness.SMART;
        private boolean requiresLongestToken;

        private Builder(Language language) {
            this.language = language;
        }

        /** Sets the pattern. */
        public Builder pattern(String pattern) {
            this.pattern = pattern;
            return this;
        }

        /** Matches only the pattern's first node of this kind. The rest is context that helps it to parse. */
        public Builder selector(String kind) {
            selector = kind;
            return this;
        }

        /** Matches by kind in place of a pattern, with a selector such as {@code method_declaration > identifier}. */
        public Builder kind(String selector) {
            kind = selector;
            return this;
        }

        /** Sets how closely code must follow the pattern. */
        public Builder strictness(Strictness strictness) {
            this.strictness = strictness;
            return this;
        }

        /** Passes over a source that lacks the pattern's longest token, as {@code ast-grep run} does with files. */
        public Builder requireLongestToken(boolean required) {
            requiresLongestToken = required;
            return this;
        }

        /** Gives each match a fix: this template, with the pattern's metavariables filled in. */
        public Builder rewrite(String template) {
            this.template = template;
            return this;
        }

        /**
         * Compiles the query.
         *
         * @throws QueryException if a part is malformed, or the language has no grammar
         */
        public CodeQuery build() {
            CodePattern made = (kind == null ? CodePattern.of(pattern) : CodePattern.ofKind(kind))
                    .withDialect(Dialect.AST_GREP)
                    .withLanguage(language)
                    .withStrictness(strictness)
                    .withLongestTokenRequired(requiresLongestToken);
            made = selector == null ? made : made.withSelector(selector);
            return new CodeQuery(Rule.of(template == null ? made : made.withFix(template)));
        }
    }
}
