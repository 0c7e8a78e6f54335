package dev.greph.internal.code.rule;

import dev.greph.code.CodePattern;
import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.code.Severity;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.bytes.Requirement;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of rules that run together, in any languages, with the project settings that determine each file's
 * language.
 */
public final class RuleSet implements Serializable {
    private static final long serialVersionUID = 1;

    private final transient List<CompiledRule> rules;

    /** A pattern with no language, which is compiled for each language that a search meets. */
    private final @Nullable CodePattern anyLanguage;

    /** Whether a pattern must be valid code. ast-grep takes any pattern, and finds nothing with a broken one. */
    private final boolean checksPattern;

    private final ProjectConfig project;
    private final Suppressions.Policy suppressions;

    /** Only a cache: an entry is the same whichever search asks for it first. */
    private final transient Map<SourceLanguage, ForLanguage> compiled = new ConcurrentHashMap<>();

    /**
     * The rules for the files of one language, including those for the code that such files embed.
     *
     * @param error why the set's pattern is not valid in the language, if it is not
     */
    public record ForLanguage(
            List<CompiledRule> rules, @Nullable QueryException error) {}

    private RuleSet(
            List<CompiledRule> rules,
            @Nullable CodePattern anyLanguage,
            boolean checksPattern,
            ProjectConfig project,
            Suppressions.Policy suppressions) {
        this.rules = List.copyOf(rules);
        this.anyLanguage = anyLanguage;
        this.checksPattern = checksPattern;
        this.project = project;
        this.suppressions = suppressions;
    }

    /** Returns a set with a project's languages and no rule. It takes no notice of {@code ast-grep-ignore} comments. */
    public static RuleSet empty(ProjectConfig project) {
        return new RuleSet(List.of(), null, false, project, Suppressions.Policy.IGNORED);
    }

    /** Returns a set of one pattern, which must be valid code. */
    public static RuleSet of(CodePattern pattern, ProjectConfig project) {
        return new RuleSet(List.of(), null, true, project, Suppressions.Policy.IGNORED).withPattern(pattern);
    }

    /** Compiles YAML rules in a project's languages. The set obeys {@code ast-grep-ignore} comments. */
    public static RuleSet of(RuleFiles files, ProjectConfig project) {
        return empty(project)
                .withRules(files.knowing(project.settings().languages()).compiled())
                .withSuppressions(Severity.OFF, Severity.OFF);
    }

    /** Compiles a project's own rules. The set also reports unused {@code ast-grep-ignore} comments, as hints. */
    public static RuleSet of(ProjectConfig project, Dialect dialect) throws IOException {
        return of(RuleFiles.read(project.settings(), List.of(), List.of(), dialect), project)
                .withSuppressions(Severity.HINT, Severity.OFF);
    }

    public List<CompiledRule> list() {
        return rules;
    }

    public ProjectConfig project() {
        return project;
    }

    /** Returns a set with the same settings and other rules. */
    public RuleSet withRules(List<CompiledRule> others) {
        return new RuleSet(others, null, checksPattern, project, suppressions);
    }

    /**
     * Returns a set with the same settings and one pattern. A pattern without a language is tried in the language of each file.
     *
     * @throws QueryException if it has a language, and does not parse in it
     */
    public RuleSet withPattern(CodePattern pattern) {
        return pattern.sourceLanguage().isPresent()
                ? withRules(List.of(PatternRules.compile(pattern, checksPattern)))
                : new RuleSet(List.of(), pattern, checksPattern, project, suppressions);
    }

    /**
     * Returns a set that obeys {@code ast-grep-ignore} comments.
     *
     * @param unused how to report a comment that suppresses nothing
     * @param blanket how to report one that names no rule
     */
    public RuleSet withSuppressions(Severity unused, Severity blanket) {
        return new RuleSet(rules, anyLanguage, checksPattern, project, new Suppressions.Policy(true, unused, blanket));
    }

    /**
     * Returns the rules that need no compiler. This subset never reports a suppression comment as unused, since the
     * comment may be for another rule.
     */
    public RuleSet withoutTypedRules() {
        return withRules(rules.stream().filter(rule -> !rule.isTyped()).toList())
                .withSuppressions(Severity.OFF, Severity.OFF);
    }

    /** Returns the language of a file, by the project's {@code languageGlobs} or else by its extension. */
    public Optional<SourceLanguage> languageOf(String path) {
        return project.settings().languageOf(path);
    }

    /** Returns globs for the names of all files in which one of the listed rules can match, embedded code included. */
    public List<String> fileGlobs() {
        return project.settings()
                .globsFor(rules.stream().map(rule -> rule.language).toList());
    }

    public ForLanguage forFilesOf(SourceLanguage host) {
        ForLanguage known = compiled.get(host);
        return known != null ? known : compiled.computeIfAbsent(host, this::select);
    }

    private ForLanguage select(SourceLanguage host) {
        ProjectSettings settings = project.settings();
        List<CompiledRule> chosen = new ArrayList<>();
        for (CompiledRule rule : rules) {
            if (rule.language.equals(host) || settings.embeds(host, rule.language)) {
                chosen.add(rule);
            }
        }
        QueryException error = null;
        if (anyLanguage != null && host.isSupported()) {
            List<SourceLanguage> languages = new ArrayList<>(List.of(host));
            languages.addAll(settings.guestsOf(host));
            for (SourceLanguage language : languages) {
                try {
                    chosen.add(PatternRules.compile(anyLanguage.withLanguage(language), checksPattern));
                } catch (QueryException notThisLanguage) {
                    error = error == null ? notThisLanguage : error;
                }
            }
        }
        return new ForLanguage(chosen, error);
    }

    /** Returns a scanner for the files of one language. It belongs to the calling thread. */
    public RuleScanner scannerFor(SourceLanguage host, Path workingDirectory) {
        return new RuleScanner(forFilesOf(host).rules(), project.settings(), suppressions, workingDirectory);
    }

    /** Returns the literals that a file must contain for any of the given rules to match. */
    public Requirement requirementOf(List<CompiledRule> some) {
        return RuleScanner.requirement(some, suppressions);
    }

    /** Whether the literals differ from language to language, and a file's extension alone tells its language. */
    public boolean dependsOnExtensions() {
        return anyLanguage != null && project.settings().goesByUsualExtensions();
    }

    /** The serialised form of the set, which omits everything compiled. */
    private record Stored(
            List<RuleDefinition> rules,
            @Nullable CodePattern anyLanguage,
            boolean checksPattern,
            ProjectConfig project,
            Suppressions.Policy suppressions)
            implements Serializable {
        private Object readResolve() {
            return new RuleSet(
                    rules.stream().map(RuleDefinition::compile).toList(),
                    anyLanguage,
                    checksPattern,
                    project,
                    suppressions);
        }
    }

    private Object writeReplace() {
        return new Stored(
                rules.stream().map(CompiledRule::definition).toList(),
                anyLanguage,
                checksPattern,
                project,
                suppressions);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof RuleSet that && writeReplace().equals(that.writeReplace());
    }

    @Override
    public int hashCode() {
        return writeReplace().hashCode();
    }

    @Override
    public String toString() {
        return anyLanguage != null
                ? anyLanguage.toString()
                : rules.size() == 1 ? rules.get(0).toString() : rules.toString();
    }
}
