package dev.greph;

import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.Severity;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.bytes.Requirement;
import dev.greph.internal.code.pattern.Fragments;
import dev.greph.internal.code.pattern.PatternMatcher;
import dev.greph.internal.code.rule.ProjectSettings;
import dev.greph.internal.code.rule.RuleFiles;
import dev.greph.internal.code.rule.RuleScanner;
import dev.greph.internal.code.rule.Suppressions;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Rules that run together, in any languages, and what tells the language of a file. It is an immutable value. */
@SuppressWarnings("serial") // List.copyOf returns a serialisable list.
public final class Rules implements Serializable {
    private static final long serialVersionUID = 1;

    private final List<Rule> rules;

    /** A pattern with no language, which is compiled for each language that a search meets. */
    private final @Nullable CodePattern anyLanguage;

    /** Whether a pattern must be code of its language. ast-grep takes any, and finds nothing with a broken one. */
    private final boolean checksPattern;

    private final @Nullable Project project;
    private final Suppressions.Policy suppressions;
    private final transient Map<SourceLanguage, List<Rule>> byHost = new ConcurrentHashMap<>();
    private final transient Refusals refusals = new Refusals();

    private Rules(
            List<Rule> rules,
            @Nullable CodePattern anyLanguage,
            boolean checksPattern,
            @Nullable Project project,
            Suppressions.Policy suppressions) {
        this.rules = List.copyOf(rules);
        this.anyLanguage = anyLanguage;
        this.checksPattern = checksPattern;
        this.project = project;
        this.suppressions = suppressions;
    }

    static Rules none(@Nullable Project project) {
        return new Rules(List.of(), null, false, project, Suppressions.Policy.IGNORED);
    }

    /** Returns a set that takes no notice of {@code ast-grep-ignore} comments. */
    public static Rules of(Rule... rules) {
        return none(null).withRules(List.of(rules));
    }

    static Rules of(CodePattern pattern) {
        return new Rules(List.of(), null, true, null, Suppressions.Policy.IGNORED).withPattern(pattern);
    }

    /**
     * Compiles YAML documents in ast-grep's format and {@linkplain Dialect#GREPH Greph's dialect}, one rule in each. The set obeys {@code ast-grep-ignore} comments.
     *
     * @param origin what to call the text in messages; the id of a rule that has none is taken from it
     * @throws QueryException if a rule is malformed
     */
    public static Rules parse(String yaml, String origin) {
        return parse(yaml, origin, Dialect.GREPH);
    }

    /** Compiles YAML documents as {@link #parse(String, String)} does, in Greph's meaning or in ast-grep's. */
    public static Rules parse(String yaml, String origin, Dialect dialect) {
        return from(RuleFiles.of(yaml, origin, dialect));
    }

    /**
     * Compiles a YAML file, or all those in and below a folder. The set obeys {@code ast-grep-ignore} comments.
     *
     * @throws QueryException if a rule is malformed, or two have the same id
     */
    public static Rules read(Path fileOrFolder) throws IOException {
        return read(fileOrFolder, Dialect.GREPH);
    }

    /** Compiles YAML files as {@link #read(Path)} does, in Greph's meaning or in ast-grep's. */
    public static Rules read(Path fileOrFolder, Dialect dialect) throws IOException {
        return from(RuleFiles.read(List.of(), List.of(fileOrFolder), dialect));
    }

    private static Rules from(RuleFiles files) {
        return none(null).withRules(Rule.allOf(files)).withSuppressions(Severity.OFF, Severity.OFF);
    }

    /** Returns the rules. */
    public List<Rule> list() {
        return rules;
    }

    /** Returns a set with the same settings and other rules. */
    public Rules withRules(List<Rule> others) {
        return new Rules(others, null, checksPattern, project, suppressions);
    }

    /**
     * Returns a set with the same settings and one pattern. If that has no language, it is tried in each file's.
     *
     * @throws QueryException if it has a language, and does not parse in it
     */
    public Rules withPattern(CodePattern pattern) {
        return pattern.sourceLanguage().isPresent()
                ? withRules(List.of(compile(pattern)))
                : new Rules(List.of(), pattern, checksPattern, project, suppressions);
    }

    /**
     * Returns a set that obeys {@code ast-grep-ignore} comments.
     *
     * @param unused how to report a comment that suppresses nothing, as the rule {@code unused-suppression}
     * @param blanket how to report one that names no rule, as the rule {@code no-suppress-all}
     */
    public Rules withSuppressions(Severity unused, Severity blanket) {
        return new Rules(rules, anyLanguage, checksPattern, project, new Suppressions.Policy(true, unused, blanket));
    }

    /** Returns the language of a file, by the project's {@code languageGlobs} or else by its extension. */
    public Optional<Language> languageOf(String path) {
        return sourceLanguageOf(path).filter(Language.class::isInstance).map(Language.class::cast);
    }

    /** Returns the language of a file as {@link #languageOf} does, but also if it is a custom one. */
    public Optional<SourceLanguage> sourceLanguageOf(String path) {
        return settings().languageOf(path);
    }

    /** Whether one of the rules is for a file's language, or for one that can be embedded in it. */
    public boolean appliesTo(String path) {
        return sourceLanguageOf(path)
                .filter(host -> !forFilesOf(host).isEmpty())
                .isPresent();
    }

    /** Returns globs for the names of all files in which one of the listed rules can match, embedded code included. */
    public List<String> fileGlobs() {
        return settings().globsFor(rules.stream().map(Rule::sourceLanguage).toList());
    }

    /** Returns the rules for a language and for those that can be embedded in it. */
    List<Rule> forFilesOf(SourceLanguage host) {
        List<Rule> known = byHost.get(host);
        return known != null ? known : byHost.computeIfAbsent(host, this::select);
    }

    private List<Rule> select(SourceLanguage host) {
        List<Rule> chosen = new ArrayList<>();
        for (Rule rule : rules) {
            if (rule.sourceLanguage().equals(host) || settings().embeds(host, rule.sourceLanguage())) {
                chosen.add(rule);
            }
        }
        if (anyLanguage != null && host.isSupported()) {
            inLanguage(anyLanguage, host, host).ifPresent(chosen::add);
            for (SourceLanguage guest : settings().guestsOf(host)) {
                inLanguage(anyLanguage, guest, host).ifPresent(chosen::add);
            }
        }
        return chosen;
    }

    private Rule compile(CodePattern pattern) {
        Rule rule;
        try {
            rule = Rule.of(pattern);
        } catch (QueryException refusal) {
            // The check can point at the fault.
            check(pattern);
            throw refusal;
        }
        if (rule.compiled().matcher instanceof PatternMatcher) {
            check(pattern);
        }
        if (checksPattern
                && rule.compiled().matcher instanceof PatternMatcher matcher
                && matcher.isOnlyText(pattern.text())) {
            throw new QueryException(
                    "the pattern is only text in " + rule.sourceLanguage() + ", so it captures nothing");
        }
        return rule;
    }

    private void check(CodePattern pattern) {
        if (checksPattern && !pattern.isByKind() && pattern.language().isPresent()) {
            Fragments.require(pattern.language().orElseThrow(), "pattern", pattern.text());
        }
    }

    private Optional<Rule> inLanguage(CodePattern pattern, SourceLanguage language, SourceLanguage host) {
        try {
            return Optional.of(compile(pattern.withLanguage(language)));
        } catch (QueryException notThisLanguage) {
            refusals.add(host, notThisLanguage);
            return Optional.empty();
        }
    }

    /** Throws if a pattern with no language has been tried, and has made sense in none. */
    void requireUsable() {
        QueryException last = refusals.mostTelling().orElse(null);
        if (last != null && byHost.values().stream().allMatch(List::isEmpty)) {
            throw last;
        }
    }

    ProjectSettings settings() {
        return project == null ? ProjectSettings.NONE : project.settings;
    }

    Suppressions.Policy suppressions() {
        return suppressions;
    }

    /** Returns the literals without which a file has no match. */
    Requirement requirement() {
        return RuleScanner.requirement(rules.stream().map(Rule::compiled).toList(), suppressions);
    }

    /** Whether the literals differ from language to language, and a file's extension alone tells which it is in. */
    boolean dependsOnExtensions() {
        return anyLanguage != null && settings().goesByUsualExtensions();
    }

    /** Returns the literals without which a file in some language has no match. */
    Requirement requirementIn(Language host) {
        return RuleScanner.requirement(
                forFilesOf(host).stream().map(Rule::compiled).toList(), suppressions);
    }

    private Object readResolve() {
        return new Rules(rules, anyLanguage, checksPattern, project, suppressions);
    }

    private List<Object> parts() {
        return Arrays.asList(rules, anyLanguage, checksPattern, project, suppressions);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rules that && parts().equals(that.parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return anyLanguage != null
                ? anyLanguage.toString()
                : rules.size() == 1 ? rules.get(0).toString() : rules.toString();
    }
}
