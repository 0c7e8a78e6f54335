package dev.greph.internal.rule;

import dev.greph.code.Language;
import dev.greph.internal.glob.Glob;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What an {@code sgconfig.yml} says. Without one, there is no root. */
public record ProjectSettings(
        @Nullable Path root,
        List<Path> ruleFolders,
        List<Path> utilFolders,
        List<ProjectSettings.TestFolder> testFolders,
        List<LanguageGlob> languageGlobs,
        List<Injection> injections) {
    public static final ProjectSettings NONE =
            new ProjectSettings(null, List.of(), List.of(), List.of(), List.of(), List.of());

    /** A folder of rule tests, and the folder of their snapshots. */
    public record TestFolder(Path tests, Path snapshots) {}

    /** File names that have a language whatever their extension. */
    public record LanguageGlob(Language language, String text, Glob glob) {}

    /** A rule whose {@code $CONTENT} is code in another language: the one that {@code $LANG} names, or the only one. */
    public record Injection(CompiledRule rule, List<Language> languages, boolean isNamedInCode) {}

    public Optional<Language> languageOf(String path) {
        for (LanguageGlob each : languageGlobs) {
            if (each.glob.matches(path.substring(path.lastIndexOf('/') + 1))) {
                return Optional.of(each.language);
            }
        }
        return Language.ofFile(path);
    }

    /** Whether a source in one language may hold code in another. */
    public boolean embeds(Language host, Language guest) {
        return host.guests().contains(guest)
                || injections.stream().anyMatch(each -> each.rule.language == host && each.languages.contains(guest));
    }

    public List<String> globsFor(List<Language> wanted) {
        List<String> globs = new ArrayList<>();
        for (Language language : Language.values()) {
            if (wanted.stream().anyMatch(guest -> guest == language || embeds(language, guest))) {
                language.extensions().forEach(extension -> globs.add("*." + extension));
                languageGlobs.stream().filter(each -> each.language == language).forEach(each -> globs.add(each.text));
            }
        }
        return globs;
    }
}
