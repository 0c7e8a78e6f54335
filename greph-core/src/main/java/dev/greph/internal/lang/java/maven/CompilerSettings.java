package dev.greph.internal.lang.java.maven;

import dev.greph.internal.lang.java.maven.PomSummary.Sources;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.maven.model.Build;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Model;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginContainer;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Reads, from a pom's effective model, how the compiler plugin would be set up for the main sources or for the tests. */
record CompilerSettings(Model model, boolean isTest) {
    private static final String COMPILER = "org.apache.maven.plugins:maven-compiler-plugin";
    private static final String BUILD_HELPER = "org.codehaus.mojo:build-helper-maven-plugin";

    Sources sources() {
        Build build = model.getBuild();
        List<String> roots = new ArrayList<>(compilerValues("compileSourceRoots"));
        // The default of that setting is the project's own list of roots.
        if (roots.removeIf(root -> root.contains("${")) || roots.isEmpty()) {
            roots.add(0, isTest ? build.getTestSourceDirectory() : build.getSourceDirectory());
        }
        plugin(build, BUILD_HELPER)
                .ifPresent(helper -> helper.getExecutions().stream()
                        .filter(execution -> execution.getGoals().contains(isTest ? "add-test-source" : "add-source"))
                        .forEach(execution -> roots.addAll(firstValues(List.of(execution, helper), "sources"))));
        return new Sources(
                roots.stream().map(this::absolute).distinct().toList(),
                absolute(build.getDirectory()),
                absolute(build.getDirectory() + (isTest ? "/generated-test-sources" : "/generated-sources")),
                absolute(isTest ? build.getTestOutputDirectory() : build.getOutputDirectory()));
    }

    private String absolute(String path) {
        Path base = model.getProjectDirectory().toPath();
        return base.resolve(path.replace('\\', '/')).normalize().toString();
    }

    /** Returns the release, or 0 if the pom names none. Without {@code release}, the level of the source stands for it. */
    int release() {
        return (isTest ? Stream.of("testRelease", "release", "testSource", "source") : Stream.of("release", "source"))
                .flatMap(name -> setting(name, "maven.compiler." + name).stream())
                .map(level -> level.replaceFirst("^1\\.", ""))
                .filter(level -> level.matches("\\d{1,3}"))
                .mapToInt(Integer::parseInt)
                .findFirst()
                .orElse(0);
    }

    String encoding() {
        return setting("encoding", "project.build.sourceEncoding").orElse("UTF-8");
    }

    private Optional<String> setting(String name, String property) {
        return compilerValues(name).stream()
                .findFirst()
                .or(() -> Optional.ofNullable(model.getProperties().getProperty(property)));
    }

    /** Returns the values of a compiler setting. The default execution's override the plugin's, and those the managed plugin's. */
    private List<String> compilerValues(String name) {
        List<Plugin> plugins = Stream.<PluginContainer>of(
                        model.getBuild(), model.getBuild().getPluginManagement())
                .filter(Objects::nonNull)
                .flatMap(container -> plugin(container, COMPILER).stream())
                .toList();
        List<ConfigurationContainer> places = new ArrayList<>();
        for (Plugin plugin : plugins) {
            plugin.getExecutions().stream()
                    .filter(execution -> execution.getId().equals(isTest ? "default-testCompile" : "default-compile"))
                    .forEach(places::add);
        }
        places.addAll(plugins);
        return firstValues(places, name);
    }

    private static Optional<Plugin> plugin(PluginContainer container, String key) {
        return container.getPlugins().stream()
                .filter(plugin -> plugin.getKey().equals(key))
                .findFirst();
    }

    /** Returns the value, or the items, of a setting in the first of some places that has it. */
    private static List<String> firstValues(List<? extends ConfigurationContainer> places, String name) {
        for (ConfigurationContainer place : places) {
            Xpp3Dom setting = place.getConfiguration() instanceof Xpp3Dom all ? all.getChild(name) : null;
            if (setting != null) {
                return (setting.getChildCount() > 0 ? Stream.of(setting.getChildren()) : Stream.of(setting))
                        .map(Xpp3Dom::getValue)
                        .filter(Objects::nonNull)
                        .toList();
            }
        }
        return List.of();
    }
}
