package dev.greph.maven;

import dev.greph.ChangeVisitor;
import dev.greph.Search;
import dev.greph.files.FileProblem;
import dev.greph.rewrite.FileChange;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.ProjectDependenciesResolver;

/** Applies the rules' fixes to the module's sources, those in a baseline too. An unsafe fix is skipped and reported. */
@Mojo(name = "rewrite", defaultPhase = LifecyclePhase.PROCESS_SOURCES, threadSafe = true)
public final class RewriteMojo extends RulesMojo {
    /** Whether to show the changes as a diff, and leave the files alone. */
    @Parameter(property = "greph.dryRun", defaultValue = "false")
    private boolean dryRun;

    /** Maven calls this. */
    @Inject
    public RewriteMojo(ProjectDependenciesResolver resolver) {
        super(resolver);
    }

    @Override
    void execute(Search search) throws IOException, MojoExecutionException {
        var applier = new Applier();
        search.fix().run(applier).warnings().forEach(getLog()::warn);
        getLog().info(applier.fixes + (applier.fixes == 1 ? " fix " : " fixes ") + (dryRun ? "to make" : "made"));
        requireNone(applier.problems);
    }

    private final class Applier implements ChangeVisitor {
        final List<FileProblem> problems = new ArrayList<>();
        int fixes;

        @Override
        public boolean visit(FileChange change) {
            change.skipped().forEach(skipped -> getLog().warn(skipped + "; skipped"));
            if (change.edits().isEmpty()) {
                return true;
            }
            try {
                if (!dryRun) {
                    change.apply();
                }
                fixes += change.replacements();
                getLog().info(
                                dryRun
                                        ? "Would change:\n" + change.diff().stripTrailing()
                                        : "Changed " + change.source().name());
            } catch (IOException e) {
                problems.add(FileProblem.of(change.source().name(), e));
            }
            return true;
        }

        @Override
        public void problem(FileProblem problem) {
            if (problem.isAboutIgnoreRules()) {
                getLog().warn(problem.message());
            } else if (!problem.isAboutLanguage()) {
                problems.add(problem);
            }
        }
    }
}
