package dev.greph.internal.code.rule;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Language;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.tree.LanguageFacts;
import dev.greph.internal.files.glob.Glob;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The settings of an {@code sgconfig.yml}. The root is null if there is no such file. */
public record ProjectSettings(
        @Nullable Path root,
        List<Path> ruleDirectories,
        List<String> catalogues,
        List<Path> utilDirectories,
        List<ProjectSettings.TestDirectory> testDirectories,
        List<LanguageGlob> languageGlobs,
        List<Injection> injections,
        List<CustomLanguage> languages) {
    public static final ProjectSettings NONE = withoutFile(List.of());

    /** A directory of rule tests, and the directory of their snapshots. */
    public record TestDirectory(Path tests, Path snapshots) {
        /** Returns a file or a directory of tests, with the snapshots in their usual place. */
        public static TestDirectory at(Path tests) {
            return new TestDirectory(
                    tests, (Files.isDirectory(tests) ? tests : tests.resolveSibling("")).resolve("__snapshots__"));
        }
    }

    /** File names that have a language whatever their extension. */
    public record LanguageGlob(SourceLanguage language, String text, Glob glob) {}

    /** A rule whose {@code $CONTENT} is code in another language: the one that {@code $LANG} names, or the only one. */
    public record Injection(CompiledRule rule, List<SourceLanguage> languages, boolean isNamedInCode) {}

    public static ProjectSettings withoutFile(List<CustomLanguage> languages) {
        return new ProjectSettings(null, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(), languages);
    }

    /**
     * Returns the language with a name. A built-in one comes first, as in ast-grep. If it has no grammar, a custom one with
     * the same name takes its place.
     */
    public static Optional<SourceLanguage> named(String name, List<CustomLanguage> custom) {
        Language builtIn = Language.named(name).orElse(null);
        if (builtIn == null || !builtIn.isSupported()) {
            for (CustomLanguage language : custom) {
                if (language.name().equals(name)
                        || (builtIn != null && language.name().equalsIgnoreCase(builtIn.toString()))) {
                    return Optional.of(language);
                }
            }
        }
        return Optional.ofNullable(builtIn);
    }

    public Optional<SourceLanguage> languageOf(String path) {
        for (LanguageGlob each : languageGlobs) {
            if (each.glob.matches(path.substring(path.lastIndexOf('/') + 1))) {
                return Optional.of(each.language);
            }
        }
        for (CustomLanguage language : languages) {
            int dot = path.lastIndexOf('.');
            if (dot > path.lastIndexOf('/') + 1 && language.extensions().contains(path.substring(dot + 1))) {
                return Optional.of(language);
            }
        }
        return Optional.ofNullable(Language.ofFile(path).orElse(null));
    }

    /**
     * Whether every file's language is the built-in one for its extension, even if the grammar was loaded from
     * elsewhere.
     */
    public boolean goesByUsualExtensions() {
        for (CustomLanguage language : languages) {
            if (Language.named(language.name())
                    .filter(usual -> !usual.isSupported() && usual.extensions().equals(language.extensions()))
                    .isEmpty()) {
                return false;
            }
        }
        return languageGlobs.isEmpty();
    }

    /** Whether a source in one language may hold code in another. */
    public boolean embeds(SourceLanguage host, SourceLanguage guest) {
        for (Injection injection : injections) {
            if (injection.rule.language.equals(host) && injection.languages.contains(guest)) {
                return true;
            }
        }
        return LanguageFacts.guestsOf(host).contains(guest);
    }

    /** Returns the other languages that a source in one may hold. */
    public Set<SourceLanguage> guestsOf(SourceLanguage host) {
        Set<SourceLanguage> guests = new LinkedHashSet<>(LanguageFacts.guestsOf(host));
        for (Injection injection : injections) {
            if (injection.rule.language.equals(host)) {
                guests.addAll(injection.languages);
            }
        }
        guests.remove(host);
        return guests;
    }

    public List<String> globsFor(List<SourceLanguage> wanted) {
        List<String> globs = new ArrayList<>();
        List<SourceLanguage> all = new ArrayList<>(languages);
        all.addAll(List.of(Language.values()));
        for (SourceLanguage language : all) {
            if (wanted.stream().anyMatch(guest -> guest.equals(language) || embeds(language, guest))) {
                language.extensions().forEach(extension -> globs.add("*." + extension));
                languageGlobs.stream()
                        .filter(each -> each.language.equals(language))
                        .forEach(each -> globs.add(each.text));
            }
        }
        return globs;
    }
}
