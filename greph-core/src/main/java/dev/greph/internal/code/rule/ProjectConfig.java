package dev.greph.internal.code.rule;

import dev.greph.code.CustomLanguage;
import dev.greph.code.SourceLanguage;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** An {@code sgconfig.yml} and its settings. It keeps the file's text, so that it can be read again after serialisation. */
@SuppressWarnings("serial") // List.copyOf returns a serialisable list.
public final class ProjectConfig implements Serializable {
    /** The configuration outside any project. */
    public static final ProjectConfig NONE = of(List.of());

    private static final long serialVersionUID = 1;
    private static final List<String> FILE_NAMES = List.of("sgconfig.yml", "sgconfig.yaml");

    private final RuleFiles.@Nullable Text file;
    private final List<CustomLanguage> languages;
    private final transient ProjectSettings settings;

    private ProjectConfig(RuleFiles.@Nullable Text file, @Nullable Path path, List<CustomLanguage> languages) {
        this.file = file;
        this.languages = List.copyOf(languages);
        settings = file == null || path == null
                ? ProjectSettings.withoutFile(this.languages)
                : ProjectReader.read(path, file.text(), this.languages);
    }

    /** Returns a configuration with no file, which only knows some custom languages. */
    public static ProjectConfig of(List<CustomLanguage> languages) {
        return new ProjectConfig(null, null, languages);
    }

    /** Returns the configuration file in a directory or in the nearest one above it. */
    public static Optional<Path> find(Path start) {
        for (Path directory = start.toAbsolutePath(); directory != null; directory = directory.getParent()) {
            for (String name : FILE_NAMES) {
                if (Files.exists(directory.resolve(name))) {
                    return Optional.of(directory.resolve(name));
                }
            }
        }
        return Optional.empty();
    }

    public static boolean isConfig(Path path) {
        return FILE_NAMES.contains(String.valueOf(path.getFileName()));
    }

    /**
     * Reads a configuration file that may name some custom languages. Where two have one extension, the first wins.
     *
     * @throws dev.greph.code.QueryException if it is malformed; the cause is a {@link java.util.NoSuchElementException}
     *     if {@code languageGlobs} names an unknown language
     */
    public static ProjectConfig load(Path config, List<CustomLanguage> languages) throws IOException {
        Path path = config.toAbsolutePath().normalize();
        return new ProjectConfig(RuleFiles.Text.read(path), path, languages);
    }

    /** Returns the {@code customLanguages} of a configuration file, each with its files of outline rules, and loads none. */
    public static Map<CustomLanguage, List<Path>> customLanguagesIn(Path config) throws IOException {
        Path path = config.toAbsolutePath().normalize();
        return ProjectReader.customLanguages(path, RuleFiles.Text.read(path).text());
    }

    public ProjectSettings settings() {
        return settings;
    }

    /** Returns the built-in or custom language with a name. A custom one stands in for a built-in one without a grammar. */
    public Optional<SourceLanguage> language(String name) {
        return ProjectSettings.named(name, languages);
    }

    /** Returns the language whose grammar serves a language here, which for one that is not bundled may be a custom one. */
    public SourceLanguage resolve(SourceLanguage language) {
        return language.isSupported() ? language : language(language.toString()).orElse(language);
    }

    private Object readResolve() {
        return new ProjectConfig(
                file, file == null ? null : Path.of(file.origin()).toAbsolutePath(), languages);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ProjectConfig that
                && Objects.equals(file, that.file)
                && languages.equals(that.languages);
    }

    @Override
    public int hashCode() {
        return Objects.hashCode(file);
    }

    @Override
    public String toString() {
        return file == null ? "no project" : file.origin();
    }
}
