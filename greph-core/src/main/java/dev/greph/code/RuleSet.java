package dev.greph.code;

import dev.greph.Match;
import dev.greph.Rules;
import java.util.List;
import java.util.Optional;

/**
 * Queries that run together, in any languages, and what tells the language of a file. It is immutable.
 *
 * @deprecated Use {@link dev.greph.Rules}.
 */
@Deprecated
public final class RuleSet {
    private final Rules rules;
    private final List<CodeQuery> queries;

    private RuleSet(Rules rules, List<CodeQuery> queries) {
        this.rules = rules;
        this.queries = List.copyOf(queries);
    }

    RuleSet(Rules rules) {
        this(rules, rules.list().stream().map(CodeQuery::new).toList());
    }

    /** Returns the same rules for a {@link dev.greph.Search}. */
    public Rules rules() {
        return rules;
    }

    /** Presents a match of {@link #rules()} in the older form, with this set's own query. */
    public CodeMatch present(Match match) {
        for (CodeQuery query : queries) {
            @SuppressWarnings("ReferenceEquality") // Two equal rules still belong to different queries.
            boolean own = query.rule == match.rule();
            if (own) {
                return new ForwardedMatch(query, match);
            }
        }
        return new ForwardedMatch(new CodeQuery(match.rule()), match);
    }

    /** Returns a set of patterns, which takes no notice of {@code ast-grep-ignore} comments. */
    public static RuleSet of(CodeQuery... queries) {
        return new RuleSet(Rules.of()).withQueries(List.of(queries));
    }

    /**
     * Compiles YAML documents, one rule in each. The set obeys {@code ast-grep-ignore} comments.
     *
     * @param origin what to call the text in messages; the id of a rule that has none is taken from it
     * @throws QueryException if a rule is malformed
     */
    public static RuleSet parse(String yaml, String origin) {
        return new RuleSet(Rules.parse(yaml, origin, Dialect.AST_GREP));
    }

    /** Returns the queries. */
    public List<CodeQuery> queries() {
        return queries;
    }

    /** Returns a set with the same settings and other queries. */
    public RuleSet withQueries(List<CodeQuery> others) {
        return new RuleSet(
                rules.withRules(others.stream().map(query -> query.rule).toList()), others);
    }

    /**
     * Returns a set that obeys {@code ast-grep-ignore} comments.
     *
     * @param unused how to report a comment that suppresses nothing, as the rule {@code unused-suppression}
     * @param blanket how to report one that names no rule, as the rule {@code no-suppress-all}
     */
    public RuleSet withSuppressions(Severity unused, Severity blanket) {
        return new RuleSet(rules.withSuppressions(unused, blanket), queries);
    }

    /** Returns the language of a file, by the project's {@code languageGlobs} or else by its extension. */
    public Optional<Language> languageOf(String path) {
        return rules.languageOf(path);
    }

    /** Whether one of the queries is for a file's language, or for one that can be embedded in it. */
    public boolean appliesTo(String path) {
        return rules.appliesTo(path);
    }

    /** Returns globs for the names of all files in which one of the queries can match, embedded code included. */
    public List<String> fileGlobs() {
        return rules.fileGlobs();
    }
}
