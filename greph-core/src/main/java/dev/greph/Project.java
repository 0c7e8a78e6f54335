package dev.greph;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.code.Severity;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.rule.ProjectReader;
import dev.greph.internal.code.rule.ProjectSettings;
import dev.greph.internal.code.rule.RuleFiles;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An {@code sgconfig.yml} and the folders that it names. It is an immutable value. */
@SuppressWarnings("serial") // List.copyOf returns a serialisable list.
public final class Project implements Serializable {
    private static final long serialVersionUID = 1;
    private static final List<String> CONFIG_NAMES = List.of("sgconfig.yml", "sgconfig.yaml");

    final transient ProjectSettings settings;

    /** Its origin is empty if there is no file. */
    private final RuleFiles.Text config;

    private final List<CustomLanguage> languages;

    /** A folder of rule tests, and the folder of their snapshots. */
    public record TestFolder(Path tests, Path snapshots) {}

    private Project(@Nullable Path file, RuleFiles.Text config, List<CustomLanguage> languages) {
        this.config = config;
        this.languages = List.copyOf(languages);
        settings = file == null
                ? ProjectSettings.withoutFile(this.languages)
                : ProjectReader.read(file, config.text(), this.languages);
    }

    /** Returns a project with no file, which only knows some custom languages. */
    public static Project of(List<CustomLanguage> languages) {
        return new Project(null, new RuleFiles.Text("", ""), languages);
    }

    /** Returns the configuration file in a folder or the nearest one above it. */
    public static Optional<Path> findConfig(Path start) {
        for (Path folder = start.toAbsolutePath(); folder != null; folder = folder.getParent()) {
            for (String name : CONFIG_NAMES) {
                if (Files.exists(folder.resolve(name))) {
                    return Optional.of(folder.resolve(name));
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Reads a configuration file, but no rule yet. Its {@code customLanguages} are native code, and are left out.
     *
     * @throws dev.greph.code.QueryException if it is malformed; the cause is a {@link java.util.NoSuchElementException}
     *     if {@code languageGlobs} names an unknown language
     */
    public static Project load(Path config) throws IOException {
        return load(config, List.of());
    }

    /** Reads a configuration file that may name some custom languages. Where two have one extension, the first counts. */
    public static Project load(Path config, List<CustomLanguage> languages) throws IOException {
        Path file = config.toAbsolutePath().normalize();
        return new Project(file, RuleFiles.Text.read(file), languages);
    }

    /**
     * Returns the {@code customLanguages} of a configuration file, each with its files of outline rules, and loads none.
     * Pass them to {@link #load(Path, List)} only if you would run the project's programs too.
     *
     * @throws dev.greph.code.QueryException if the file is malformed
     */
    public static Map<CustomLanguage, List<Path>> customLanguagesIn(Path config) throws IOException {
        Path file = config.toAbsolutePath().normalize();
        return ProjectReader.customLanguages(file, RuleFiles.Text.read(file).text());
    }

    /** Returns the built-in or custom language with a name. A custom one stands in for a built-in one without a grammar. */
    public Optional<SourceLanguage> language(String name) {
        return ProjectSettings.named(name, languages);
    }

    /** Compiles rules as {@link Rules#parse(String, String, Dialect)} does, with this project's languages and injections. */
    public Rules parseRules(String yaml, String origin, Dialect dialect) {
        return emptyRules()
                .withRules(Rule.allOf(RuleFiles.of(yaml, origin, dialect).knowing(languages)))
                .withSuppressions(Severity.OFF, Severity.OFF);
    }

    /** Returns the folders of rules. */
    public List<Path> ruleFolders() {
        return settings.ruleFolders();
    }

    /** Returns the folders of utility rules. */
    public List<Path> utilFolders() {
        return settings.utilFolders();
    }

    /** Returns the folders of tests. */
    public List<TestFolder> testFolders() {
        return settings.testFolders().stream()
                .map(each -> new TestFolder(each.tests(), each.snapshots()))
                .toList();
    }

    /** Returns a set with this project's languages and injections, and no rule. */
    public Rules emptyRules() {
        return Rules.none(this);
    }

    /**
     * Compiles the project's rules in Greph's dialect. The set obeys {@code ast-grep-ignore} comments, and reports unused ones as hints.
     *
     * @throws dev.greph.code.QueryException if a rule is malformed
     */
    public Rules rules() throws IOException {
        return rules(Dialect.GREPH);
    }

    /** Compiles the project's rules as {@link #rules()} does, in Greph's meaning or in ast-grep's. */
    public Rules rules(Dialect dialect) throws IOException {
        return emptyRules()
                .withRules(Rule.allOf(
                        RuleFiles.read(utilFolders(), ruleFolders(), dialect).knowing(languages)))
                .withSuppressions(Severity.HINT, Severity.OFF);
    }

    /**
     * Reads one of a project's YAML files, such as a rule's tests, as rules are read, and returns each document as JSON.
     * A scalar that JSON would spell differently, such as {@code 1.50} or {@code 0x1F}, becomes a string.
     *
     * @throws dev.greph.code.QueryException if it is malformed
     */
    public static List<String> documentsAsJson(Path file) throws IOException {
        return ProjectReader.documentsAsJson(file);
    }

    private Object readResolve() {
        return new Project(
                config.origin().isEmpty() ? null : Path.of(config.origin()).toAbsolutePath(), config, languages);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Project that && config.equals(that.config) && languages.equals(that.languages);
    }

    @Override
    public int hashCode() {
        return config.hashCode();
    }

    @Override
    public String toString() {
        return config.origin();
    }
}
