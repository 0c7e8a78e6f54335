package dev.greph.internal.lang.java.maven;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.maven.model.building.FileModelSource;
import org.apache.maven.model.building.ModelSource2;
import org.jspecify.annotations.Nullable;

/** A pom for Maven's model builder. It and its parents are read through {@link InputFiles}. */
final class PomFile extends FileModelSource {
    private final Path path;
    private final InputFiles files;

    PomFile(Path path, InputFiles files) {
        super(path.toFile());
        this.path = path;
        this.files = files;
    }

    /** Returns the pom that a {@code <module>} or a {@code <relativePath>} names. Both may name a file or its directory. */
    static Path named(Path referringPom, String relativePath) {
        Path path = referringPom.resolveSibling(relativePath.replace('\\', '/')).normalize();
        return Files.isRegularFile(path) ? path : path.resolve("pom.xml");
    }

    @Override
    public InputStream getInputStream() throws IOException {
        return new ByteArrayInputStream(files.read(path));
    }

    @Override
    public @Nullable ModelSource2 getRelatedSource(String relativePath) {
        Path related = named(path, relativePath);
        return files.isFile(related) ? new PomFile(related, files) : null;
    }
}
