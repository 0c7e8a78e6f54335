package dev.greph.maven;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.project.DefaultDependencyResolutionRequest;
import org.apache.maven.project.DependencyResolutionException;
import org.apache.maven.project.DependencyResolutionResult;
import org.apache.maven.project.MavenProject;
import org.apache.maven.project.ProjectDependenciesResolver;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.graph.Dependency;

/**
 * The types that a module's sources and tests see. Maven would fail the build on a dependency that another module has yet to
 * make, such as a test-jar after {@code mvn compile}. So the goals resolve dependencies themselves, and take such a module's
 * sources instead.
 *
 * @param entries jars and directories of classes, which need not exist
 * @param sourceRoots the roots of the build's modules whose classes are missing
 */
record TestClassPath(List<String> entries, List<String> sourceRoots) {
    /** Resolves a module's dependencies, or throws if one that the build does not make cannot be had. */
    static TestClassPath of(MavenProject project, MavenSession session, ProjectDependenciesResolver resolver)
            throws DependencyResolutionException {
        List<String> sourceRoots = new ArrayList<>();
        DependencyResolutionResult result;
        try {
            result = resolver.resolve(new DefaultDependencyResolutionRequest(project, session.getRepositorySession()));
        } catch (DependencyResolutionException e) {
            result = e.getResult();
            if (!result.getCollectionErrors().isEmpty()) {
                throw e;
            }
            for (Dependency missing : result.getUnresolvedDependencies()) {
                MavenProject module = session.getProjects().stream()
                        .filter(other -> makes(other, missing.getArtifact()))
                        .findFirst()
                        .orElseThrow(() -> e);
                boolean isTestJar = missing.getArtifact().getClassifier().equals("tests");
                sourceRoots.addAll(isTestJar ? module.getTestCompileSourceRoots() : module.getCompileSourceRoots());
            }
        }
        List<String> entries = new ArrayList<>(List.of(
                project.getBuild().getTestOutputDirectory(), project.getBuild().getOutputDirectory()));
        for (Dependency dependency : result.getResolvedDependencies()) {
            File file = dependency.getArtifact().getFile();
            if (file != null && dependency.getArtifact().getExtension().equals("jar")) {
                entries.add(file.getPath());
            }
        }
        return new TestClassPath(entries, sourceRoots);
    }

    private static boolean makes(MavenProject module, Artifact artifact) {
        return module.getGroupId().equals(artifact.getGroupId())
                && module.getArtifactId().equals(artifact.getArtifactId());
    }
}
