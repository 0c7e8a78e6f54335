package dev.greph.internal.lang.java.maven;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.maven.model.Model;
import org.apache.maven.repository.internal.ArtifactDescriptorReaderDelegate;
import org.apache.maven.repository.internal.MavenRepositorySystemUtils;
import org.apache.maven.repository.internal.MavenWorkspaceReader;
import org.eclipse.aether.DefaultRepositoryCache;
import org.eclipse.aether.DefaultRepositorySystemSession;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.collection.DependencyCollectionException;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.graph.DependencyNode;
import org.eclipse.aether.repository.LocalRepository;
import org.eclipse.aether.repository.WorkspaceRepository;
import org.eclipse.aether.resolution.ArtifactDescriptorRequest;
import org.eclipse.aether.resolution.ArtifactDescriptorResult;
import org.eclipse.aether.util.graph.visitor.PreorderNodeListGenerator;
import org.jspecify.annotations.Nullable;

/** Has Maven's resolver work out a pom's transitive dependencies, with their scopes, exclusions and winning versions. */
final class DependencyGraph {
    private final Reactor reactor;
    private final RepositoryLayout repository;
    private final RepositorySystem system = newSystem();
    private final DefaultRepositorySystemSession session = MavenRepositorySystemUtils.newSession();

    DependencyGraph(Reactor reactor, RepositoryLayout repository, MavenOptions options, Path anyPom) {
        this.reactor = reactor;
        this.repository = repository;
        session.setOffline(true);
        session.setSystemProperties(options.systemProperties);
        session.setUserProperties(options.userProperties);
        session.setCache(new DefaultRepositoryCache());
        session.setWorkspaceReader(new ReactorModules());
        // Every file comes from the workspace, which notes what is read. The resolver also needs a repository of its
        // own, and
        // gets one below a regular file, where nothing can be found or written.
        session.setLocalRepositoryManager(system.newLocalRepositoryManager(
                session, new LocalRepository(anyPom.resolve("none").toFile(), "simple")));
    }

    /** Creates Maven's resolver. The supplier that replaces the service locator would bring an HTTP client along. */
    @SuppressWarnings("deprecation")
    private static RepositorySystem newSystem() {
        return Objects.requireNonNull(
                MavenRepositorySystemUtils.newServiceLocator().getService(RepositorySystem.class));
    }

    /** Returns the dependencies in the order of the class path. If some cannot be followed, that is added to the problems. */
    List<Dependency> dependenciesOf(Model model, List<String> problems) {
        var declared = new ArtifactDescriptorResult(new ArtifactDescriptorRequest());
        new ArtifactDescriptorReaderDelegate().populateResult(session, declared, model);
        var request = new CollectRequest()
                .setRootArtifact(
                        new DefaultArtifact(model.getGroupId(), model.getArtifactId(), "pom", model.getVersion()))
                .setManagedDependencies(declared.getManagedDependencies())
                .setDependencies(declared.getDependencies().stream()
                        .filter(dependency ->
                                !dependency.getArtifact().getVersion().isEmpty())
                        .toList());
        DependencyNode root;
        try {
            root = system.collectDependencies(session, request).getRoot();
        } catch (DependencyCollectionException partial) {
            problems.add("Maven cannot follow all the dependencies of " + model.getPomFile() + " offline ("
                    + partial.getMessage() + "); `mvn test-compile` fetches them");
            root = partial.getResult().getRoot();
        }
        var nodes = new PreorderNodeListGenerator();
        if (root != null) {
            root.accept(nodes);
        }
        return nodes.getDependencies(true);
    }

    private final class ReactorModules implements MavenWorkspaceReader {
        private final WorkspaceRepository identity = new WorkspaceRepository();

        @Override
        public WorkspaceRepository getRepository() {
            return identity;
        }

        @Override
        public @Nullable Model findModel(Artifact pom) {
            return reactor.find(pom.getGroupId(), pom.getArtifactId(), pom.getBaseVersion())
                    .orElse(null);
        }

        /** Collecting dependencies asks only for poms. */
        @Override
        public @Nullable File findArtifact(Artifact pom) {
            Model sibling = findModel(pom);
            Path file = sibling != null ? sibling.getPomFile().toPath() : repository.pathOf(pom);
            return repository.files().isFile(file) ? file.toFile() : null;
        }

        @Override
        public List<String> findVersions(Artifact artifact) {
            return Stream.concat(
                            reactor.find(artifact.getGroupId(), artifact.getArtifactId()).stream()
                                    .map(Model::getVersion),
                            repository.versionsOf(artifact).stream())
                    .toList();
        }
    }
}
