package dev.greph.internal.library;

import java.util.List;

/**
 * The libraries behind a feature that a user's build may leave out. The check must come before the first use of any class
 * that names one of their types, because the JVM may fail on merely linking that class.
 */
public final class OptionalLibrary {
    private static final String FORMATS = "dev.greph:greph-formats";

    public static final OptionalLibrary YAML = new OptionalLibrary(
            "reading YAML",
            FORMATS,
            "org.snakeyaml.engine.v2.api.LoadSettings",
            "com.fasterxml.jackson.databind.JsonNode");

    public static final OptionalLibrary ARCHIVES = new OptionalLibrary(
            "reading an archive",
            FORMATS,
            "org.apache.commons.compress.archivers.ArchiveEntry",
            "org.apache.commons.io.function.IOSupplier");

    public static final OptionalLibrary COMPRESSION = new OptionalLibrary(
            "decompressing",
            FORMATS,
            "org.apache.commons.compress.compressors.CompressorInputStream",
            "org.tukaani.xz.XZInputStream",
            "org.brotli.dec.BrotliInputStream",
            "io.airlift.compress.MalformedInputException");

    public static final OptionalLibrary MAVEN =
            new OptionalLibrary("reading a pom", FORMATS, "org.apache.maven.repository.internal.MavenWorkspaceReader");

    private final String feature;
    private final String dependency;
    private final List<String> classNames;
    private volatile boolean found;

    /**
     * Creates a check from the feature's name, the dependency that the user must add for it, and one class from each
     * required jar.
     */
    public OptionalLibrary(String feature, String dependency, String... classNames) {
        this.feature = feature;
        this.dependency = dependency;
        this.classNames = List.of(classNames);
    }

    /** Throws {@link #missing} unless the libraries are there. */
    public void require() {
        if (found) {
            return;
        }
        try {
            for (String name : classNames) {
                Class.forName(name, false, OptionalLibrary.class.getClassLoader());
            }
        } catch (ClassNotFoundException e) {
            throw missing();
        }
        found = true;
    }

    /** Returns the failure that tells the user what to add. */
    public UnsupportedOperationException missing() {
        return new UnsupportedOperationException(
                feature + " needs a library that is missing: add the dependency " + dependency);
    }
}
