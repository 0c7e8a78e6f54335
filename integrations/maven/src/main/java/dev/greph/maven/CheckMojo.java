package dev.greph.maven;

import dev.greph.Check;
import dev.greph.CheckReport;
import dev.greph.Search;
import dev.greph.code.Finding;
import dev.greph.code.Severity;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import javax.inject.Inject;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.jspecify.annotations.Nullable;

/** Runs the rules on the module's sources, and fails the build on findings that are not in the baseline. */
@Mojo(name = "check", defaultPhase = LifecyclePhase.VERIFY, threadSafe = true)
public final class CheckMojo extends RulesMojo {
    /** The least severity that fails the build: hint, info, warning, error or never. */
    @Parameter(property = "greph.failOn", defaultValue = "warning")
    private String failOn = "";

    /** The file of accepted findings. All modules may share one. */
    @Parameter(property = "greph.baseline")
    private @Nullable String baseline;

    /** Whether to record the module's findings in the baseline, rather than report them. */
    @Parameter(property = "greph.updateBaseline", defaultValue = "false")
    private boolean updateBaseline;

    /** Whether the check may pass although the types of some matches could not be resolved. */
    @Parameter(property = "greph.allowUnresolvedTypes", defaultValue = "false")
    private boolean allowUnresolvedTypes;

    /** Where the SARIF report goes. */
    @SuppressWarnings("NullAway.Init") // Maven sets it.
    @Parameter(property = "greph.sarifFile", defaultValue = "${project.build.directory}/greph.sarif")
    private File sarifFile;

    /** Whether to also print annotations for GitHub Actions. */
    @Parameter(property = "greph.annotate", defaultValue = "false")
    private boolean annotate;

    /** Maven calls this. */
    @Inject
    public CheckMojo(ProjectDependenciesResolver resolver) {
        super(resolver);
    }

    @Override
    void execute(Search search) throws IOException, MojoExecutionException, MojoFailureException {
        if (updateBaseline && baseline == null) {
            throw new MojoExecutionException("updateBaseline needs a <baseline>");
        }
        if (!updateBaseline && baseline != null && Files.notExists(top().resolve(baseline))) {
            throw new MojoExecutionException(
                    top().resolve(baseline) + ": No such file or directory; -Dgreph.updateBaseline creates it");
        }
        Check check = search.check().failOn(leastFailing()).allowUnresolvedTypes(allowUnresolvedTypes);
        check = baseline == null ? check : check.baseline(top().resolve(baseline));
        CheckReport report = updateBaseline ? check.updateBaseline() : check.run();
        log(report);
        Path sarif = sarifFile.toPath().toAbsolutePath();
        Files.createDirectories(sarif.resolve("..").normalize());
        Files.writeString(sarif, report.sarif("greph/" + moduleId()));
        requireNone(report.problems());
        if (!report.passed()) {
            throw new MojoFailureException(report.summary());
        }
        getLog().info(report.summary());
    }

    private Severity leastFailing() throws MojoExecutionException {
        try {
            return failOn.equals("never") ? Severity.OFF : Severity.valueOf(failOn.toUpperCase(Locale.ROOT));
        } catch (IllegalArgumentException e) {
            throw new MojoExecutionException(
                    "failOn must be hint, info, warning, error or never, and not '" + failOn + "'");
        }
    }

    private void log(CheckReport report) throws IOException {
        report.searchReport().warnings().forEach(getLog()::warn);
        // One entry for each finding keeps its lines together in a parallel build.
        for (Finding finding : report.findings()) {
            String text = report.text(finding).stripTrailing();
            if (report.fails(finding)) {
                getLog().error(text);
            } else {
                getLog().warn(text);
            }
        }
        if (annotate) {
            // GitHub takes a command only at the start of a line. The log would put its level there, and Maven 4 turns
            // System.out into log lines too. The stream stays open, since it is the process's own.
            System.out.flush();
            new FileOutputStream(FileDescriptor.out)
                    .write(report.githubAnnotations().getBytes(StandardCharsets.UTF_8));
        }
    }
}
