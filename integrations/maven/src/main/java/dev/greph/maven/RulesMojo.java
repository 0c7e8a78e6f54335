package dev.greph.maven;

import dev.greph.Rules;
import dev.greph.Search;
import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.files.FileProblem;
import dev.greph.files.GitException;
import dev.greph.files.Globs;
import dev.greph.files.Scope;
import dev.greph.text.PatternException;
import dev.greph.text.SearchOptions;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.jspecify.annotations.Nullable;

/** What both goals share: which rules to run, on which files, and where their types come from. */
public abstract class RulesMojo extends AbstractMojo {
    @SuppressWarnings("NullAway.Init") // Maven sets it.
    @Parameter(defaultValue = "${project}", readonly = true, required = true)
    private MavenProject project;

    @SuppressWarnings("NullAway.Init") // Maven sets it.
    @Parameter(defaultValue = "${session}", readonly = true, required = true)
    private MavenSession session;

    private final ProjectDependenciesResolver resolver;

    /** Rule files, directories, an sgconfig.yml or builtin:NAME, with commas between. By default, the sgconfig.yml above, or builtin:bugs. */
    @Parameter(property = "greph.rules")
    private @Nullable String rules;

    /** Whether the rules mean exactly what they mean to ast-grep. */
    @Parameter(property = "greph.exact", defaultValue = "false")
    private boolean exact;

    /** Files and directories to search in place of the source roots. A relative one starts from the module. */
    @Parameter(property = "greph.paths")
    private List<String> paths = List.of();

    /** Globs, as in .gitignore, for files to leave out. */
    @Parameter(property = "greph.excludes")
    private List<String> excludes = List.of();

    /** Whether the roots of test sources are searched too. */
    @Parameter(property = "greph.includeTests", defaultValue = "true")
    private boolean includeTests;

    /** A git ref. Only the lines that differ from its merge base with HEAD are then looked at. */
    @Parameter(property = "greph.changedSince")
    private @Nullable String changedSince;

    /** The encoding of the sources. */
    @Parameter(property = "greph.encoding", defaultValue = "${project.build.sourceEncoding}")
    private @Nullable String encoding;

    /** The Java release that the sources are written for. By default it is what the compiler plugin is set to. */
    @Parameter(property = "greph.release")
    private int release;

    /** Whether to do nothing. */
    @Parameter(property = "greph.skip", defaultValue = "false")
    private boolean skip;

    RulesMojo(ProjectDependenciesResolver resolver) {
        this.resolver = resolver;
    }

    /** Does the goal's own work. */
    abstract void execute(Search search) throws IOException, MojoExecutionException, MojoFailureException;

    @Override
    public final void execute() throws MojoExecutionException, MojoFailureException {
        List<Path> roots = roots();
        if (skip || roots.isEmpty()) {
            getLog().info(skip ? "Skipped" : "No sources");
            return;
        }
        try {
            Search search = search(roots);
            try {
                execute(search);
            } catch (QueryException unknownType) {
                // A rule may name a type from a later module's dependency, which a clean machine has yet to download.
                downloadDependenciesOfAllModules();
                execute(search);
            }
        } catch (QueryException | PatternException | GitException | DependencyResolutionException e) {
            throw new MojoExecutionException(e.getMessage(), e);
        } catch (IOException e) {
            String file = e instanceof FileSystemException named ? named.getFile() : project.getName();
            throw new MojoExecutionException(
                    FileProblem.of(String.valueOf(file), e).message());
        }
    }

    private void downloadDependenciesOfAllModules() {
        for (MavenProject module : session.getAllProjects()) {
            try {
                TestClassPath.of(module, session, resolver);
            } catch (DependencyResolutionException e) {
                getLog().debug(e);
            }
        }
    }

    /** Returns what to search. Generated sources are left out, since nobody can act on a finding in them. */
    private List<Path> roots() {
        if (!paths.isEmpty()) {
            return paths.stream()
                    .filter(path -> !isForOtherModules(path))
                    .map(path -> project.getBasedir().toPath().resolve(path).normalize())
                    .toList();
        }
        Path generated = Path.of(project.getBuild().getDirectory());
        return sourceRoots(includeTests).stream()
                .filter(root -> !root.startsWith(generated))
                .toList();
    }

    /** Modules inherit their paths, and need not each have all of them. A path that no module has is reported as a mistake. */
    private boolean isForOtherModules(String path) {
        Predicate<MavenProject> hasPath =
                module -> Files.exists(module.getBasedir().toPath().resolve(path));
        return !hasPath.test(project) && session.getAllProjects().stream().anyMatch(hasPath);
    }

    private List<Path> sourceRoots(boolean withTests) {
        List<String> roots = new ArrayList<>(project.getCompileSourceRoots());
        roots.addAll(withTests ? project.getTestCompileSourceRoots() : List.of());
        return existing(roots);
    }

    private static List<Path> existing(List<String> names) {
        return names.stream().map(Path::of).filter(Files::exists).distinct().toList();
    }

    private Search search(List<Path> roots) throws IOException, MojoExecutionException, DependencyResolutionException {
        Scope scope = Scope.of()
                .withRoots(roots)
                .withWorkingDirectory(checkoutRoot())
                .withGlobs(Globs.of(excludes.stream().map(glob -> "!" + glob).toList(), List.of()));
        TestClassPath classPath = TestClassPath.of(project, session, resolver);
        List<Path> sourceRoots = new ArrayList<>(sourceRoots(true));
        sourceRoots.addAll(existing(classPath.sourceRoots()));
        Search search = Search.rules(readRules())
                .under(scope)
                .options(options())
                .sourceRoots(sourceRoots)
                .classPath(existing(classPath.entries()));
        search = release > 0 ? search.javaRelease(release) : search;
        return changedSince == null ? search : search.changedSince(changedSince);
    }

    private SearchOptions options() throws MojoExecutionException {
        try {
            Charset charset = encoding == null ? StandardCharsets.UTF_8 : Charset.forName(encoding);
            return charset.equals(StandardCharsets.UTF_8)
                    ? SearchOptions.defaults()
                    : SearchOptions.defaults().withEncoding(charset);
        } catch (IllegalArgumentException e) {
            throw new MojoExecutionException("there is no encoding '" + encoding + "'");
        }
    }

    private Rules readRules() throws IOException, MojoExecutionException {
        List<String> names = rules == null ? List.of() : List.of(rules.strip().split("\\s*,\\s*"));
        Dialect dialect = exact ? Dialect.AST_GREP : Dialect.GREPH;
        Rules read = Rules.read(names, rules == null ? project.getBasedir().toPath() : top(), dialect);
        if (read.list().isEmpty()) {
            throw new MojoExecutionException(
                    Objects.requireNonNullElse(rules, "sgconfig.yml") + ": there is no rule in it");
        }
        return read;
    }

    /** Relative names start from the topmost parent in the checkout, so that a setting means the same in every module. */
    final Path top() {
        MavenProject topmost = project;
        while (topmost.getParent() != null && topmost.getParent().getFile() != null) {
            topmost = topmost.getParent();
        }
        return topmost.getBasedir().toPath();
    }

    /**
     * Returns the directory that globs start from. That is the directory of the topmost parent, unless the parent lies beside the module, as in
     * {@code parent/pom.xml}. It is then the nearest directory above both that has a pom, which is the one that lists the modules.
     */
    private Path checkoutRoot() {
        Path module = project.getBasedir().toPath();
        Path common = top().normalize();
        while (!module.startsWith(common) && common.getParent() != null) {
            common = common.getParent();
        }
        for (Path above = common; above != null && !common.equals(top()); above = above.getParent()) {
            if (Files.isRegularFile(above.resolve("pom.xml"))) {
                return above;
            }
        }
        return common;
    }

    final String moduleId() {
        return project.getGroupId() + ":" + project.getArtifactId();
    }

    /** Fails the build if something could not be read, decided or written. */
    final void requireNone(List<FileProblem> problems) throws MojoExecutionException {
        problems.forEach(problem -> getLog().error(problem.message()));
        if (!problems.isEmpty()) {
            throw new MojoExecutionException(problems.get(0).message()
                    + (problems.size() == 1 ? "" : " (and " + (problems.size() - 1) + " more)"));
        }
    }
}
