package dev.greph.internal.rule;

import dev.greph.code.CodePattern;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.internal.pattern.NodeMatcher;
import dev.greph.internal.pattern.PatternMatcher;
import dev.greph.internal.pattern.Template;
import dev.greph.internal.syntax.Grammar;

/** Compiles a lone pattern as a rule with no id. */
public final class PatternRules {
    private PatternRules() {}

    /** Compiles a pattern that has a language, or throws {@link QueryException}. */
    public static CompiledRule compile(CodePattern pattern) {
        Language language = pattern.language().orElseThrow(() -> new QueryException(pattern + " needs a language"));
        Grammar grammar = Grammar.of(language);
        NodeMatcher matcher = pattern.isByKind()
                ? KindSelector.parse(grammar, pattern.text())
                : PatternMatcher.compile(
                        grammar, pattern.text(), pattern.selector().orElse(null), pattern.strictness());
        if (pattern.requiresLongestToken() && matcher instanceof PatternMatcher compiled) {
            compiled.requireLongestToken();
        }
        var rule = new CompiledRule(language, matcher);
        if (pattern.fix().isPresent()) {
            rule.fixes.add(new Fix(new Template(pattern.fix().get()), null, null));
        }
        return rule;
    }
}
