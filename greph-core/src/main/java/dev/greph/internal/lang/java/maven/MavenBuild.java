package dev.greph.internal.lang.java.maven;

import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.files.io.UserDirectories;
import dev.greph.internal.library.OptionalLibrary;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.spi.ToolProvider;
import org.jspecify.annotations.Nullable;

/** The poms in and below one top directory. */
public final class MavenBuild {
    /** The environment variables that are obeyed. A pom sees none of them, so no secret can end up in a message or the cache. */
    static final List<String> VARIABLES = List.of("HOME", "MAVEN_OPTS", "MAVEN_ARGS", "MAVEN_HOME", "M2_HOME");

    /** This system property is set if Greph runs inside a Maven that was given another local repository. */
    static final String REPOSITORY_PROPERTY = "maven.repo.local";

    private static final int MAX_NAMED = 5;

    private final Path top;
    private final Map<String, String> variables = new TreeMap<>();
    private final InputFiles files;
    private final @Nullable SummaryCache cache;
    private final Map<String, PomSummary> summaries = new HashMap<>();
    private @Nullable PomReader reader;

    /** Prepares to read a build. With a boundary, neither the cache nor anything else outside it is used. */
    public MavenBuild(Path top, Map<String, String> environment, @Nullable Boundary boundary) {
        this.top = top;
        files = new InputFiles(boundary);
        if (boundary != null) {
            cache = null;
            return;
        }
        VARIABLES.stream()
                .filter(environment::containsKey)
                .forEach(name -> variables.put(name, environment.getOrDefault(name, "")));
        variables.compute(REPOSITORY_PROPERTY, (name, absent) -> System.getProperty(name));
        // The options may hold a proxy's password, so only their hash is stored.
        String key = List.of(top, variables.hashCode(), System.getProperty("java.home"), Runtime.version())
                .toString();
        cache = new SummaryCache(
                UserDirectories.of(environment, "XDG_CACHE_HOME", ".cache").resolve("greph/maven"), key);
        summaries.putAll(cache.load(files));
    }

    /** Returns what a pom says, from the cache if neither it nor any pom or setting that it depends on has changed. */
    public PomSummary summaryOf(Path pom) {
        PomSummary summary = summaries.get(pom.toString());
        if (summary != null) {
            return summary;
        }
        try {
            OptionalLibrary.MAVEN.require();
        } catch (UnsupportedOperationException missing) {
            return new PomSummary(List.of(), List.of(String.valueOf(missing.getMessage())));
        }
        if (reader == null) {
            if (MavenBuild.class.getModule().isNamed()) {
                // On the module path, the module that holds Maven's classes must first export them.
                var silent = new PrintWriter(Writer.nullWriter());
                ToolProvider.findFirst("greph-formats").ifPresent(tool -> tool.run(silent, silent));
            }
            reader = new PomReader(top, variables, files);
        }
        summary = reader.read(pom);
        summaries.put(pom.toString(), summary);
        if (cache != null) {
            cache.store(files, summaries);
        }
        return summary;
    }

    /** Returns sentences that name artifacts which are not in the local repository, with the commands that fetch them. */
    public static List<String> describeMissing(List<String> coordinates) {
        List<String> sentences = new ArrayList<>();
        for (String each : coordinates.subList(0, Math.min(MAX_NAMED, coordinates.size()))) {
            // The coordinates come from a pom, so they go into a command only if a shell would take them as they are.
            String command = each.matches("[\\w.:+-]+") ? "mvn dependency:get -Dartifact=" + each : "mvn test-compile";
            sentences.add(each + " is not in the local Maven repository (fetch it with `" + command + "`)");
        }
        if (coordinates.size() > MAX_NAMED) {
            sentences.add(
                    "nor are " + (coordinates.size() - MAX_NAMED) + " more (`mvn test-compile` fetches them all)");
        }
        return sentences;
    }
}
