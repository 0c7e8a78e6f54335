package dev.greph.internal.code.rule;

import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.code.Strictness;
import dev.greph.internal.code.lenient.LenientPattern;
import dev.greph.internal.code.lenient.Readings;
import dev.greph.internal.code.pattern.CompiledPattern;
import dev.greph.internal.code.pattern.ExactPattern;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.tree.Grammar;

/** Compiles a lone pattern as a rule with no id. */
public final class PatternRules {
    private PatternRules() {}

    /** Compiles a pattern whose language is set. Like ast-grep, this accepts a pattern with syntax errors. */
    public static CompiledRule compile(CodePattern pattern) {
        return compile(pattern, false);
    }

    /** Compiles a pattern that has a language, or throws {@link QueryException}. */
    static CompiledRule compile(CodePattern pattern, boolean mustBeCode) {
        SourceLanguage language =
                pattern.sourceLanguage().orElseThrow(() -> new QueryException(pattern + " needs a language"));
        Grammar grammar = Grammar.of(language);
        var rule = new CompiledRule(
                language,
                pattern.isByKind()
                        ? KindSelector.parse(grammar, pattern.text())
                        : matcher(grammar, pattern, mustBeCode));
        // In a YAML rule, a lone metavariable serves to capture whatever the rule's other parts describe, even a
        // comment.
        if (pattern.dialect() == Dialect.GREPH && rule.matcher instanceof ExactPattern exact) {
            exact.requireCode();
        }
        rule.origin = new RuleDefinition.FromPattern(pattern);
        rule.dialect = pattern.dialect();
        rule.namesNonAscii = NonAscii.isInCode(pattern.text());
        if (pattern.fix().isPresent()) {
            rule.fixes.add(
                    new Fix(new Template(pattern.fix().get(), grammar.metaVarChar(), pattern.dialect()), null, null));
        }
        return rule;
    }

    /**
     * Chooses the matcher. The exact matcher is used if a selector or a strictness is set, or if the pattern cannot be
     * parsed as a lenient one.
     *
     * @param mustBeCode whether to refuse a broken pattern. ast-grep finds nothing with one, so a check would always
     *     pass.
     */
    static CompiledPattern matcher(Grammar grammar, CodePattern pattern, boolean mustBeCode) {
        String text = pattern.text();
        boolean mayBeLenient = pattern.dialect() == Dialect.GREPH
                && grammar.language instanceof Language
                && pattern.selector().isEmpty()
                && pattern.strictness() == Strictness.SMART;
        CompiledPattern lenient = mayBeLenient ? LenientPattern.compile(grammar, text, mustBeCode) : null;
        if (lenient != null) {
            return lenient;
        } else if (mustBeCode && !mayBeLenient) {
            Readings.requireCode(grammar, text, false);
        }
        var exact = ExactPattern.compile(grammar, text, pattern.selector().orElse(null), pattern.strictness());
        if (mustBeCode && exact.isOnlyText(text)) {
            throw new QueryException("the pattern is only text in " + grammar.language + ", so it captures nothing");
        } else if (pattern.requiresLongestToken()) {
            exact.requireLongestToken();
        }
        return exact;
    }
}
