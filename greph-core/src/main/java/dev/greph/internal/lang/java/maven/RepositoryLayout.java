package dev.greph.internal.lang.java.maven;

import java.nio.file.Path;
import java.util.List;
import org.eclipse.aether.artifact.Artifact;
import org.eclipse.aether.artifact.DefaultArtifact;

/** The layout of Maven's local repository. */
record RepositoryLayout(Path directory, InputFiles files) {
    Path pomOf(String groupId, String artifactId, String version) {
        return pathOf(new DefaultArtifact(groupId, artifactId, "pom", version));
    }

    /** Returns an artifact's file. Maven keeps a snapshot's newest build under its plain version too, so no metadata is read. */
    Path pathOf(Artifact artifact) {
        String classifier = artifact.getClassifier().isEmpty() ? "" : "-" + artifact.getClassifier();
        return directoryOf(artifact)
                .resolve(artifact.getBaseVersion())
                .resolve(artifact.getArtifactId() + "-" + artifact.getVersion() + classifier + "."
                        + artifact.getExtension());
    }

    /** Returns the versions of an artifact whose poms are here. */
    List<String> versionsOf(Artifact artifact) {
        return files.list(directoryOf(artifact)).stream()
                .filter(version -> files.isFile(pomOf(artifact.getGroupId(), artifact.getArtifactId(), version)))
                .toList();
    }

    private Path directoryOf(Artifact artifact) {
        return directory.resolve(artifact.getGroupId().replace('.', '/')).resolve(artifact.getArtifactId());
    }
}
