package dev.greph;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.RuleFiles;
import dev.greph.internal.code.rule.RuleSet;
import dev.greph.internal.code.rule.UserGrammars;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An {@code sgconfig.yml} and the directories that it names. It is an immutable value. */
public final class Project implements Serializable {
    private static final long serialVersionUID = 1;

    final ProjectConfig config;

    private Project(ProjectConfig config) {
        this.config = config;
    }

    /** Returns a project with no file, which only knows some custom languages. */
    public static Project of(List<CustomLanguage> languages) {
        return new Project(ProjectConfig.of(languages));
    }

    /** Returns the configuration file in a directory or the nearest one above it. */
    public static Optional<Path> findConfig(Path start) {
        return ProjectConfig.find(start);
    }

    /**
     * Reads a configuration file, but no rule yet. Its {@code customLanguages} are native code, and are left out unless the user has
     * trusted the file with {@code sg --custom-languages trust}. Fetched grammars are known too.
     *
     * @throws dev.greph.code.QueryException if it is malformed
     */
    public static Project load(Path config) throws IOException {
        return load(config, UserGrammars.ofThisProcess().languagesFor(config));
    }

    /** Reads a configuration file that may name some custom languages. Where two have one extension, the first counts. */
    public static Project load(Path config, List<CustomLanguage> languages) throws IOException {
        return new Project(ProjectConfig.load(config, languages));
    }

    /**
     * Returns the {@code customLanguages} of a configuration file, each with its files of outline rules, and loads none.
     * Pass them to {@link #load(Path, List)} only if you would run the project's programs too.
     *
     * @throws dev.greph.code.QueryException if the file is malformed
     */
    public static Map<CustomLanguage, List<Path>> customLanguagesIn(Path config) throws IOException {
        return ProjectConfig.customLanguagesIn(config);
    }

    /** Returns the built-in or custom language with a name. A custom one stands in for a built-in one without a grammar. */
    public Optional<SourceLanguage> language(String name) {
        return config.language(name);
    }

    /** Compiles rules as {@link Rules#parse(String, String, Dialect)} does, with this project's languages and injections. */
    public Rules parseRules(String yaml, String origin, Dialect dialect) {
        return new Rules(RuleSet.of(RuleFiles.of(yaml, origin, dialect), config));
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
        return new Rules(RuleSet.of(config, dialect));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Project that && config.equals(that.config);
    }

    @Override
    public int hashCode() {
        return config.hashCode();
    }

    @Override
    public String toString() {
        return config.toString();
    }
}
