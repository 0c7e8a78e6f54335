package dev.greph.internal.run;

import dev.greph.code.CodePattern;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.condition.TypeCondition;
import dev.greph.internal.code.pattern.Metavariable;
import dev.greph.internal.code.rule.CompiledRule;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.lang.java.symbols.SymbolSearch;
import dev.greph.internal.lang.java.types.TypeChecker;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a search looks for: text, a code pattern, rules or a symbol, and the conditions that narrow their matches.
 *
 * @param pattern the code pattern that the rules were made from, if they were
 * @param language the language of a root whose name tells none
 */
public record Query(
        @Nullable TextTerm text,
        @Nullable RuleSet rules,
        @Nullable CodePattern pattern,
        @Nullable SymbolSearch symbol,
        @Nullable SourceLanguage language,
        Conditions conditions)
        implements Serializable {
    /** The query of a search that only lists files. */
    public static final Query NOTHING = new Query(null, null, null, null, null, Conditions.NONE);

    public static Query of(TextTerm text) {
        return new Query(text, null, null, null, null, Conditions.NONE);
    }

    public static Query of(RuleSet rules) {
        return new Query(null, rules, null, null, null, Conditions.NONE);
    }

    public static Query of(SymbolSearch symbol) {
        return new Query(null, null, null, symbol, TypeChecker.LANGUAGE, Conditions.NONE);
    }

    /** Returns a query for a pattern in a project's languages. */
    public static Query of(CodePattern pattern, ProjectConfig project) {
        SourceLanguage language = pattern.sourceLanguage().isPresent()
                ? project.resolve(pattern.sourceLanguage().get())
                : null;
        CodePattern resolved = language == null ? pattern : pattern.withLanguage(language);
        return new Query(null, RuleSet.of(resolved, project), resolved, null, language, Conditions.NONE);
    }

    public Query withPattern(CodePattern other) {
        return of(other, rules == null ? ProjectConfig.NONE : rules.project()).with(conditions);
    }

    /** Returns a query whose pattern also knows a project's languages. */
    public Query within(ProjectConfig project) {
        if (pattern == null) {
            throw new IllegalStateException("only a code pattern takes a project; rules come from one");
        }
        return of(pattern, project).with(conditions);
    }

    public Query withLanguage(SourceLanguage chosen) {
        return pattern == null
                ? new Query(text, rules, null, symbol, chosen, conditions)
                : withPattern(pattern.withLanguage(chosen));
    }

    public Query with(Conditions others) {
        return new Query(text, rules, pattern, symbol, language, others);
    }

    /** Adds a condition on the type of one of the pattern's captures. */
    public Query where(TypeCondition condition) {
        if (pattern == null) {
            throw new IllegalStateException("a condition on types needs a code pattern; a rule brings its own");
        }
        for (TypeCondition.Clause clause : condition.clauses()) {
            String name = clause.variable();
            if (!Metavariable.namesIn(pattern.text(), '$', true).contains(name)) {
                throw new QueryException("the pattern has no metavariable $" + name);
            } else if (!Metavariable.namesIn(pattern.text(), '$', clause.namesList())
                    .contains(name)) {
                throw new QueryException(
                        "$" + name + " is a list; write $$$" + name + " in the condition to require it of"
                                + " each element, or `$$$, $" + name + ", $$$` in the pattern to look for one");
            }
        }
        return (language == null && condition.needsCompiler() ? withLanguage(TypeChecker.LANGUAGE) : this)
                .with(conditions.withType(condition));
    }

    /** Returns the rules that have conditions on types of their own. */
    List<CompiledRule> typedRules() {
        List<CompiledRule> typed = new ArrayList<>();
        for (CompiledRule rule : rules == null ? List.<CompiledRule>of() : rules.list()) {
            if (rule.isTyped()) {
                typed.add(rule);
            }
        }
        return typed;
    }

    /** Whether any condition asks the compiler, and not only whether something is constant. */
    boolean needsCompiler() {
        return conditions.types().stream().anyMatch(TypeCondition::needsCompiler)
                || typedRules().stream()
                        .anyMatch(rule -> rule.minimumRelease > 0
                                || rule.typeConditions.stream().anyMatch(TypeCondition::needsCompiler));
    }

    boolean hasTypeConditions() {
        return !conditions.types().isEmpty() || !typedRules().isEmpty();
    }

    /**
     * Returns this query without its type conditions, to find the candidates that they will be tested on. It does not
     * call the user's filters.
     */
    Query bySyntaxAlone() {
        return with(conditions.withoutFilters());
    }

    public boolean isNothing() {
        return text == null && rules == null && symbol == null;
    }

    /** Whether a match of the text pattern may cross lines. */
    public boolean spansLines() {
        return text != null && text.compiled.spansLines;
    }

    /** Returns the language of a source. Only a root falls back on the query's own. */
    public @Nullable SourceLanguage languageOf(String name, boolean root) {
        SourceLanguage named = rules == null
                ? Language.ofFile(name).orElse(null)
                : rules.languageOf(name).orElse(null);
        if (named == null && (rules == null || pattern != null)) {
            // An extension counts in any case, except for rules.
            // Those choose files as ast-grep does, which skips B.JAVA.
            named = Language.ofFile(name.toLowerCase(Locale.ROOT)).orElse(null);
        }
        return named == null && root ? language : named;
    }

    /** Returns the literals without which a file has no match. */
    Requirement requirement() {
        Requirement own = text != null
                ? text.requirement()
                : rules != null ? rules.requirementOf(rules.list()) : Requirement.NONE;
        if (conditions.required().isEmpty()) {
            return own;
        }
        List<Requirement> all = new ArrayList<>(List.of(own));
        conditions.required().forEach(term -> all.add(term.requirement()));
        return new Requirement.All(all);
    }

    @Override
    public String toString() {
        return Stream.of(text, rules, symbol)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .map(Object::toString)
                        .orElse("files")
                + conditions;
    }
}
