package dev.greph.internal.code.rule;

import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.code.Strictness;
import dev.greph.internal.code.lenient.ForgivingPattern;
import dev.greph.internal.code.pattern.NodeMatcher;
import dev.greph.internal.code.pattern.PatternMatcher;
import dev.greph.internal.code.pattern.Template;
import dev.greph.internal.code.tree.Grammar;
import org.jspecify.annotations.Nullable;

/** Compiles a lone pattern as a rule with no id. */
public final class PatternRules {
    private PatternRules() {}

    /** Compiles a pattern that has a language, or throws {@link QueryException}. */
    public static CompiledRule compile(CodePattern pattern) {
        SourceLanguage language =
                pattern.sourceLanguage().orElseThrow(() -> new QueryException(pattern + " needs a language"));
        Grammar grammar = Grammar.of(language);
        NodeMatcher matcher = pattern.isByKind()
                ? KindSelector.parse(grammar, pattern.text())
                : matcher(
                        grammar,
                        pattern.text(),
                        pattern.selector().orElse(null),
                        pattern.strictness(),
                        pattern.dialect());
        if (pattern.requiresLongestToken() && matcher instanceof PatternMatcher compiled) {
            compiled.requireLongestToken();
        }
        var rule = new CompiledRule(language, matcher);
        rule.origin = new RuleDefinition.FromPattern(pattern);
        rule.dialect = pattern.dialect();
        if (pattern.fix().isPresent()) {
            rule.fixes.add(new Fix(new Template(pattern.fix().get(), grammar.metaVarChar()), null, null));
        }
        return rule;
    }

    /** A selector and a strictness are settings of ast-grep's matcher, and so choose it in either dialect. */
    static NodeMatcher matcher(
            Grammar grammar, String text, @Nullable String selector, Strictness strictness, Dialect dialect) {
        NodeMatcher forgiving = dialect == Dialect.GREPH
                        && grammar.language instanceof Language
                        && selector == null
                        && strictness == Strictness.SMART
                ? ForgivingPattern.compile(grammar, text)
                : null;
        return forgiving != null ? forgiving : PatternMatcher.compile(grammar, text, selector, strictness);
    }
}
