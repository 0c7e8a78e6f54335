package dev.greph.code;

import dev.greph.internal.rule.ProjectReader;
import dev.greph.internal.rule.ProjectSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** An {@code sgconfig.yml} and the folders that it names. */
public final class RuleProject {
    private static final List<String> CONFIG_NAMES = List.of("sgconfig.yml", "sgconfig.yaml");

    private final ProjectSettings settings;

    /** A folder of rule tests, and the folder of their snapshots. */
    public record TestFolder(Path tests, Path snapshots) {}

    private RuleProject(ProjectSettings settings) {
        this.settings = settings;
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
     * Reads a configuration file, but no rule yet.
     *
     * @throws QueryException if it is malformed
     */
    public static RuleProject load(Path config) throws IOException {
        return new RuleProject(ProjectReader.read(config.toAbsolutePath().normalize()));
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
        return settings.testFolders();
    }

    /** Returns a set with this project's languages and injections, and no query. */
    public RuleSet emptyRules() {
        return RuleSet.of(List.of(), settings);
    }

    /**
     * Compiles the project's rules. The set obeys {@code ast-grep-ignore} comments, and reports unused ones as hints.
     *
     * @throws QueryException if a rule is malformed
     */
    public RuleSet rules() throws IOException {
        return emptyRules()
                .withQueries(ProjectReader.rules(settings).stream()
                        .map(CodeQuery::new)
                        .toList())
                .withSuppressions(Severity.HINT, Severity.OFF);
    }

    /**
     * Reads one of a project's YAML files, such as a rule's tests, as rules are read, and returns each document as JSON.
     * A scalar that JSON would spell differently, such as {@code 1.50} or {@code 0x1F}, becomes a string.
     *
     * @throws QueryException if it is malformed
     */
    public static List<String> documentsAsJson(Path file) throws IOException {
        return ProjectReader.documentsAsJson(file);
    }
}
