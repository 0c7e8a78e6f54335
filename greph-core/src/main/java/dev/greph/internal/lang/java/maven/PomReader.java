package dev.greph.internal.lang.java.maven;

import dev.greph.internal.lang.java.maven.PomSummary.Jar;
import dev.greph.internal.lang.java.maven.PomSummary.SourceSet;
import dev.greph.internal.lang.java.maven.PomSummary.Sources;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.maven.model.Model;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.ArtifactProperties;
import org.eclipse.aether.graph.Dependency;

/** Makes the summaries of one build's poms. */
final class PomReader {
    private static final Set<String> MAIN_SCOPES = Set.of("compile", "provided", "system");

    private final Path top;
    private final InputFiles files;
    private final RepositoryLayout repository;
    private final Reactor reactor;
    private final DependencyGraph graph;

    PomReader(Path top, Map<String, String> variables, InputFiles files) {
        this.top = top;
        this.files = files;
        var options = new MavenOptions(top, variables, files);
        repository = new RepositoryLayout(options.localRepository, files);
        reactor = new Reactor(options, files, repository);
        graph = new DependencyGraph(reactor, repository, options, top.resolve("pom.xml"));
    }

    PomSummary read(Path pom) {
        try {
            return summarize(pom);
        } catch (InvalidPathException badName) {
            return unreadable(pom, badName.getReason());
        }
    }

    private PomSummary summarize(Path pom) {
        // Any pom above this one may list it, and its siblings, as modules.
        for (Path at = pom.getParent(); at != null && at.startsWith(top); at = at.getParent()) {
            reactor.add(at.resolve("pom.xml"));
        }
        Model model = reactor.modelOf(pom).orElse(null);
        if (model == null) {
            return unreadable(pom, reactor.errorIn(pom));
        }
        List<String> problems = new ArrayList<>();
        List<Dependency> dependencies = graph.dependenciesOf(model, problems);
        if (!files.isBounded()) {
            problems.addAll(MavenBuild.describeMissing(List.copyOf(reactor.missingPoms)));
        }
        return new PomSummary(
                List.of(sourceSet(model, false, dependencies), sourceSet(model, true, dependencies)),
                List.copyOf(problems));
    }

    private static PomSummary unreadable(Path pom, String reason) {
        return new PomSummary(
                List.of(),
                List.of("Maven cannot read " + pom + " (" + reason.strip().replaceAll("\\s+", " ") + ")"));
    }

    private SourceSet sourceSet(Model model, boolean isTest, List<Dependency> dependencies) {
        List<Sources> siblings = new ArrayList<>();
        List<Jar> jars = new ArrayList<>();
        if (isTest) {
            siblings.add(new CompilerSettings(model, false).sources());
        }
        for (Dependency dependency : dependencies) {
            Artifact artifact = dependency.getArtifact();
            if (!artifact.getExtension().equals("jar") || !(isTest || MAIN_SCOPES.contains(dependency.getScope()))) {
                continue;
            }
            reactor.find(artifact.getGroupId(), artifact.getArtifactId(), artifact.getBaseVersion())
                    .ifPresentOrElse(
                            sibling -> siblings.add(new CompilerSettings(
                                            sibling, artifact.getClassifier().equals("tests"))
                                    .sources()),
                            () -> jars.add(jarOf(artifact)));
        }
        var settings = new CompilerSettings(model, isTest);
        return new SourceSet(
                settings.sources(), List.copyOf(siblings), List.copyOf(jars), settings.release(), settings.encoding());
    }

    private Jar jarOf(Artifact artifact) {
        String systemPath = artifact.getProperty(ArtifactProperties.LOCAL_PATH, "");
        String coordinates = artifact.getGroupId() + ":" + artifact.getArtifactId() + ":" + artifact.getVersion()
                + (artifact.getClassifier().isEmpty() ? "" : ":jar:" + artifact.getClassifier());
        return systemPath.isEmpty()
                ? new Jar(coordinates, repository.pathOf(artifact).toString())
                : new Jar("", top.resolve(systemPath).normalize().toString());
    }
}
