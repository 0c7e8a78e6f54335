package dev.greph.internal.lang.java.maven;

import dev.greph.internal.bytes.OsStrings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.settings.Settings;
import org.apache.maven.settings.io.xpp3.SettingsXpp3Reader;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;

/** What {@code mvn} would be told from outside the poms: by {@code .mvn}, by its variables, and by {@code settings.xml}. */
final class MavenOptions {
    private static final Pattern OPTION = Pattern.compile(
            "(?:^|\\s)(?:(-[DP])\\s*|(--define|--activate-profiles|--settings|-s)[\\s=]+)((?:\"[^\"]*\"|\\S)++)");

    final Properties userProperties = new Properties();
    final Properties systemProperties = new Properties();
    final List<String> activeProfiles = new ArrayList<>();
    final List<String> inactiveProfiles = new ArrayList<>();
    final Path localRepository;

    private final Map<String, String> variables;
    private final InputFiles files;
    private final Path home;

    /** Takes the build's top directory, and the values of {@link MavenBuild#VARIABLES}. */
    MavenOptions(Path top, Map<String, String> variables, InputFiles files) {
        this.variables = variables;
        this.files = files;
        // Maven goes by the account's home directory. HOME wins if it has a repository too, as it may in a container.
        Path named = OsStrings.toPath(variables.getOrDefault("HOME", ""));
        home = named.isAbsolute() && files.isPresent(named.resolve(".m2/repository"))
                ? named
                : Path.of(System.getProperty("user.home"));
        for (String name : List.of(
                "java.version",
                "java.home",
                "java.specification.version",
                "os.name",
                "os.arch",
                "os.version",
                "file.separator")) {
            systemProperties.setProperty(name, System.getProperty(name, ""));
        }
        systemProperties.setProperty("user.home", home.toString());
        systemProperties.setProperty("maven.multiModuleProjectDirectory", top.toString());
        systemProperties.setProperty("session.rootDirectory", top.toString());

        Path userSettings = home.resolve(".m2/settings.xml");
        Matcher option = OPTION.matcher(String.join(
                "\n",
                textOf(top.resolve(".mvn/jvm.config")),
                variables.getOrDefault("MAVEN_OPTS", ""),
                textOf(top.resolve(".mvn/maven.config")),
                variables.getOrDefault("MAVEN_ARGS", "")));
        while (option.find()) {
            String value = expand(option.group(3).replace("\"", ""));
            switch (option.group(option.group(1) != null ? 1 : 2)) {
                case "-D", "--define" -> define(value);
                case "-P", "--activate-profiles" -> List.of(value.split(",")).forEach(this::selectProfile);
                default -> userSettings = top.resolve(value);
            }
        }
        String repository = home.resolve(".m2/repository").toString();
        String installation = variables.getOrDefault("MAVEN_HOME", variables.getOrDefault("M2_HOME", ""));
        for (Path file : installation.isEmpty()
                ? List.of(userSettings)
                : List.of(OsStrings.toPath(installation).resolve("conf/settings.xml"), userSettings)) {
            Settings settings = settingsIn(file);
            activeProfiles.addAll(settings.getActiveProfiles());
            repository = settings.getLocalRepository() == null
                            || settings.getLocalRepository().isBlank()
                    ? repository
                    : expand(settings.getLocalRepository());
        }
        repository = variables.getOrDefault(
                MavenBuild.REPOSITORY_PROPERTY, userProperties.getProperty(MavenBuild.REPOSITORY_PROPERTY, repository));
        localRepository = top.resolve(repository).normalize();
    }

    private void define(String property) {
        String[] parts = property.split("=", 2);
        userProperties.setProperty(parts[0], parts.length > 1 ? parts[1] : "true");
    }

    private void selectProfile(String id) {
        (id.matches("[-!].*") ? inactiveProfiles : activeProfiles).add(id.replaceFirst("^[-!+]?\\??", ""));
    }

    private String expand(String text) {
        String expanded = text.replace("${env.HOME}", variables.getOrDefault("HOME", home.toString()));
        for (String name : systemProperties.stringPropertyNames()) {
            expanded = expanded.replace("${" + name + "}", systemProperties.getProperty(name));
        }
        return expanded;
    }

    private String textOf(Path file) {
        try {
            return new String(files.read(file), StandardCharsets.UTF_8).replaceAll("(?m)^#.*", "");
        } catch (IOException absent) {
            return "";
        }
    }

    private Settings settingsIn(Path file) {
        try {
            return new SettingsXpp3Reader().read(new ByteArrayInputStream(files.read(file)), false);
        } catch (IOException | XmlPullParserException absent) {
            return new Settings();
        }
    }
}
