package dev.greph.code;

import dev.greph.internal.rule.ProjectSettings;
import dev.greph.internal.rule.RuleReader;
import dev.greph.internal.rule.RuleScanner;
import dev.greph.internal.rule.RuleSets;
import java.util.List;
import java.util.Optional;

/** Queries that run together, in any languages, and what tells the language of a file. It is immutable. */
public final class RuleSet {
    final List<CodeQuery> queries;
    final ProjectSettings settings;
    final boolean obeysSuppressions;
    final Severity unusedSuppressions;
    final Severity blanketSuppressions;

    static {
        RuleSets.introduce(rules -> RuleScanner.requirement(
                rules.queries.stream().map(query -> query.rule).toList(),
                rules.unusedSuppressions != Severity.OFF || rules.blanketSuppressions != Severity.OFF));
    }

    private RuleSet(
            List<CodeQuery> queries,
            ProjectSettings settings,
            boolean obeysSuppressions,
            Severity unused,
            Severity blanket) {
        this.queries = List.copyOf(queries);
        this.settings = settings;
        this.obeysSuppressions = obeysSuppressions;
        unusedSuppressions = unused;
        blanketSuppressions = blanket;
    }

    static RuleSet of(List<CodeQuery> queries, ProjectSettings settings) {
        return new RuleSet(queries, settings, false, Severity.OFF, Severity.OFF);
    }

    /** Returns a set of patterns, which takes no notice of {@code ast-grep-ignore} comments. */
    public static RuleSet of(CodeQuery... queries) {
        return of(List.of(queries), ProjectSettings.NONE);
    }

    /**
     * Compiles YAML documents, one rule in each. The set obeys {@code ast-grep-ignore} comments.
     *
     * @param origin what to call the text in messages; the id of a rule that has none is taken from it
     * @throws QueryException if a rule is malformed
     */
    public static RuleSet parse(String yaml, String origin) {
        List<CodeQuery> queries =
                RuleReader.rules(yaml, origin).stream().map(CodeQuery::new).toList();
        return of(queries, ProjectSettings.NONE).withSuppressions(Severity.OFF, Severity.OFF);
    }

    /** Returns the queries. */
    public List<CodeQuery> queries() {
        return queries;
    }

    /** Returns a set with the same settings and other queries. */
    public RuleSet withQueries(List<CodeQuery> others) {
        return new RuleSet(others, settings, obeysSuppressions, unusedSuppressions, blanketSuppressions);
    }

    /**
     * Returns a set that obeys {@code ast-grep-ignore} comments.
     *
     * @param unused how to report a comment that suppresses nothing, as the rule {@code unused-suppression}
     * @param blanket how to report one that names no rule, as the rule {@code no-suppress-all}
     */
    public RuleSet withSuppressions(Severity unused, Severity blanket) {
        return new RuleSet(queries, settings, true, unused, blanket);
    }

    /** Returns the language of a file, by the project's {@code languageGlobs} or else by its extension. */
    public Optional<Language> languageOf(String path) {
        return settings.languageOf(path);
    }

    /** Whether one of the queries is for a file's language, or for one that can be embedded in it. */
    public boolean appliesTo(String path) {
        Language host = languageOf(path).orElse(null);
        for (int i = 0; host != null && i < queries.size(); i++) {
            if (queries.get(i).language() == host
                    || settings.embeds(host, queries.get(i).language())) {
                return true;
            }
        }
        return false;
    }

    /** Returns globs for the names of all files in which one of the queries can match, embedded code included. */
    public List<String> fileGlobs() {
        return settings.globsFor(queries.stream().map(CodeQuery::language).toList());
    }
}
