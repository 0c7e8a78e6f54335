package dev.greph.internal.lang.java.maven;

import java.io.Serializable;
import java.util.List;

/**
 * What one pom says about compiling. It names files that need not exist, so it stays true as builds come and go. Paths are
 * absolute, and are strings so that the summary can be stored.
 *
 * @param sourceSets the main sources and then the tests, or nothing if the pom cannot be read
 * @param problems sentences that say what could not be read
 */
public record PomSummary(List<SourceSet> sourceSets, List<String> problems) implements Serializable {
    /**
     * Sources that are compiled together.
     *
     * @param siblings the sources of the same build that these depend on, directly or not
     * @param release the Java release, or 0 if the pom names none
     * @param encoding the name of the sources' encoding
     */
    public record SourceSet(Sources own, List<Sources> siblings, List<Jar> jars, int release, String encoding)
            implements Serializable {}

    /**
     * Where the main or the test sources of one pom lie.
     *
     * @param roots the declared source roots. Those inside the build directory are generated.
     * @param generatedDirectory the directory in which plugins put their source roots by convention
     * @param classesDirectory the directory into which the sources are compiled
     */
    public record Sources(List<String> roots, String buildDirectory, String generatedDirectory, String classesDirectory)
            implements Serializable {}

    /**
     * A dependency, and its place in the local repository.
     *
     * @param coordinates as {@code mvn dependency:get} takes them, or empty for a dependency with a {@code systemPath}
     */
    public record Jar(String coordinates, String path) implements Serializable {}
}
