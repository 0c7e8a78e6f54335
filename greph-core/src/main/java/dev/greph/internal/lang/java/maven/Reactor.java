package dev.greph.internal.lang.java.maven;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.maven.model.Activation;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Model;
import org.apache.maven.model.Parent;
import org.apache.maven.model.Profile;
import org.apache.maven.model.Repository;
import org.apache.maven.model.building.DefaultModelBuilderFactory;
import org.apache.maven.model.building.DefaultModelBuildingRequest;
import org.apache.maven.model.building.ModelBuilder;
import org.apache.maven.model.building.ModelBuildingException;
import org.apache.maven.model.building.ModelBuildingRequest;
import org.apache.maven.model.building.ModelBuildingResult;
import org.apache.maven.model.building.ModelCache;
import org.apache.maven.model.building.ModelProblem;
import org.apache.maven.model.building.ModelSource2;
import org.apache.maven.model.io.xpp3.MavenXpp3Reader;
import org.apache.maven.model.resolution.ModelResolver;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/**
 * The poms of one build, which Maven calls its reactor. Building a pom's effective model, with its parents, profiles and
 * imports, is slow, so it is done only for the poms that are asked for.
 */
final class Reactor {
    private final MavenOptions options;
    private final InputFiles files;
    private final RepositoryLayout repository;
    private final ModelBuilder builder = new DefaultModelBuilderFactory().newInstance();
    private final Map<Path, String> artifactIdsByPom = new LinkedHashMap<>();
    private final Map<Path, Optional<Model>> models = new HashMap<>();
    private final Map<Path, String> errors = new HashMap<>();

    /** The coordinates of the parents and imported poms that are nowhere to be found. */
    final Set<String> missingPoms = new LinkedHashSet<>();

    /** Spares the builder from reading a parent or an imported pom again for each module. */
    private final ModelCache sharedModels = new ModelCache() {
        private final Map<List<String>, Object> entries = new HashMap<>();

        @Override
        public void put(String groupId, String artifactId, String version, String tag, Object data) {
            entries.put(List.of(groupId + ":" + artifactId + ":" + version, tag), data);
        }

        @Override
        public @Nullable Object get(String groupId, String artifactId, String version, String tag) {
            return entries.get(List.of(groupId + ":" + artifactId + ":" + version, tag));
        }
    };

    Reactor(MavenOptions options, InputFiles files, RepositoryLayout repository) {
        this.options = options;
        this.files = files;
        this.repository = repository;
    }

    /** Adds a pom, its parent and its modules. The modules of every profile count, since the user may be building any. */
    void add(Path pom) {
        if (artifactIdsByPom.containsKey(pom) || !files.isFile(pom)) {
            return;
        }
        Model raw;
        try {
            raw = new MavenXpp3Reader().read(new ByteArrayInputStream(files.read(pom)), false);
        } catch (IOException | XmlPullParserException reportedWithItsModel) {
            raw = new Model();
        }
        artifactIdsByPom.put(pom, String.valueOf(raw.getArtifactId()));
        List<String> related = new ArrayList<>(raw.getModules());
        raw.getProfiles().forEach(profile -> related.addAll(profile.getModules()));
        if (raw.getParent() != null && !raw.getParent().getRelativePath().isEmpty()) {
            related.add(raw.getParent().getRelativePath());
        }
        related.forEach(name -> add(PomFile.named(pom, name)));
    }

    /** Returns the effective models of the build's poms with a group and an artifact id. */
    List<Model> find(String groupId, String artifactId) {
        return artifactIdsByPom.entrySet().stream()
                .filter(each ->
                        each.getValue().equals(artifactId) || each.getValue().contains("${"))
                .flatMap(each -> modelOf(each.getKey()).stream())
                .filter(model -> groupId.equals(model.getGroupId()) && artifactId.equals(model.getArtifactId()))
                .toList();
    }

    Optional<Model> find(String groupId, String artifactId, String version) {
        return find(groupId, artifactId).stream()
                .filter(model -> version.equals(model.getVersion()))
                .findFirst();
    }

    /** Returns a pom's effective model, or nothing if {@link #errorIn} it prevents that. */
    Optional<Model> modelOf(Path pom) {
        // The entry is made first, since poms that import each other lead in a circle.
        Optional<Model> known = models.putIfAbsent(pom, Optional.empty());
        if (known == null) {
            known = Optional.ofNullable(build(pom));
            models.put(pom, known);
        }
        return known;
    }

    String errorIn(Path pom) {
        return errors.getOrDefault(pom, "");
    }

    private @Nullable Model build(Path pom) {
        ModelBuildingRequest request = new DefaultModelBuildingRequest()
                .setPomFile(pom.toFile())
                .setModelSource(new PomFile(pom, files))
                .setValidationLevel(ModelBuildingRequest.VALIDATION_LEVEL_MINIMAL)
                .setProcessPlugins(false)
                .setSystemProperties(options.systemProperties)
                .setUserProperties(options.userProperties)
                .setActiveProfileIds(options.activeProfiles)
                .setInactiveProfileIds(options.inactiveProfiles)
                .setModelCache(sharedModels)
                .setModelResolver(new Resolver());
        try {
            return noteActivatingFiles(builder.build(request), pom);
        } catch (ModelBuildingException failure) {
            List<String> messages = failure.getProblems().stream()
                    .filter(problem -> problem.getSeverity() != ModelProblem.Severity.WARNING)
                    .map(ModelProblem::getMessage)
                    .toList();
            errors.put(pom, messages.isEmpty() ? "" : messages.get(0));
            // A missing parent leaves some dependencies without a version. The rest of the model still holds.
            boolean isUsable = !missingPoms.isEmpty()
                    && failure.getResult() != null
                    && failure.getResult().getEffectiveModel() != null
                    && messages.stream().allMatch(message -> message.startsWith("'dependencies.dependency.version'"));
            return isUsable ? noteActivatingFiles(failure.getResult(), pom) : null;
        }
    }

    /** Notes the files that activate profiles, since a stored answer is out of date once such a file comes or goes. */
    private Model noteActivatingFiles(ModelBuildingResult result, Path pom) {
        Set<String> names = new HashSet<>();
        for (String id : result.getModelIds()) {
            for (Profile profile : result.getRawModel(id).getProfiles()) {
                Activation activation = profile.getActivation();
                if (activation != null && activation.getFile() != null) {
                    names.add(activation.getFile().getExists());
                    names.add(activation.getFile().getMissing());
                }
            }
        }
        for (String name : names) {
            if (name != null) {
                files.isPresent(pom.resolveSibling(name.replaceFirst("^\\$\\{(project\\.)?basedir}", "."))
                        .normalize());
            }
        }
        return result.getEffectiveModel();
    }

    /** Finds parents and imported poms in the build or in the local repository. An empty pom stands in for a missing one. */
    private final class Resolver implements ModelResolver {
        @Override
        public ModelSource2 resolveModel(String groupId, String artifactId, String version) {
            Path pom = find(groupId, artifactId, version)
                    .map(model -> model.getPomFile().toPath())
                    .orElseGet(() -> repository.pomOf(groupId, artifactId, version));
            if (files.isFile(pom)) {
                return new PomFile(pom, files);
            }
            missingPoms.add(groupId + ":" + artifactId + ":" + version + ":pom");
            return new EmptyPom(groupId, artifactId, version);
        }

        @Override
        public ModelSource2 resolveModel(Parent parent) {
            return resolveModel(parent.getGroupId(), parent.getArtifactId(), parent.getVersion());
        }

        @Override
        public ModelSource2 resolveModel(Dependency imported) {
            return resolveModel(imported.getGroupId(), imported.getArtifactId(), imported.getVersion());
        }

        /** No remote repository is ever asked. */
        @Override
        public void addRepository(Repository remote) {}

        @Override
        public void addRepository(Repository remote, boolean replaces) {}

        @Override
        public ModelResolver newCopy() {
            return this;
        }
    }
}
