package dev.greph.code;

import dev.greph.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An {@code sgconfig.yml} and the folders that it names.
 *
 * @deprecated Use {@link dev.greph.Project}.
 */
@Deprecated
public final class RuleProject {
    private final Project project;

    /** A folder of rule tests, and the folder of their snapshots. */
    public record TestFolder(Path tests, Path snapshots) {}

    private RuleProject(Project project) {
        this.project = project;
    }

    /** Returns the configuration file in a folder or the nearest one above it. */
    public static Optional<Path> findConfig(Path start) {
        return Project.findConfig(start);
    }

    /**
     * Reads a configuration file, but no rule yet.
     *
     * @throws QueryException if it is malformed
     */
    public static RuleProject load(Path config) throws IOException {
        return new RuleProject(Project.load(config));
    }

    /** Returns the folders of rules. */
    public List<Path> ruleFolders() {
        return project.ruleFolders();
    }

    /** Returns the folders of utility rules. */
    public List<Path> utilFolders() {
        return project.utilFolders();
    }

    /** Returns the folders of tests. */
    public List<TestFolder> testFolders() {
        return project.testFolders().stream()
                .map(each -> new TestFolder(each.tests(), each.snapshots()))
                .toList();
    }

    /** Returns a set with this project's languages and injections, and no query. */
    public RuleSet emptyRules() {
        return new RuleSet(project.emptyRules());
    }

    /**
     * Compiles the project's rules. The set obeys {@code ast-grep-ignore} comments, and reports unused ones as hints.
     *
     * @throws QueryException if a rule is malformed
     */
    public RuleSet rules() throws IOException {
        return new RuleSet(project.rules(Dialect.AST_GREP));
    }

    /**
     * Reads one of a project's YAML files, such as a rule's tests, as rules are read, and returns each document as JSON.
     * A scalar that JSON would spell differently, such as {@code 1.50} or {@code 0x1F}, becomes a string.
     *
     * @throws QueryException if it is malformed
     */
    public static List<String> documentsAsJson(Path file) throws IOException {
        return Project.documentsAsJson(file);
    }
}
