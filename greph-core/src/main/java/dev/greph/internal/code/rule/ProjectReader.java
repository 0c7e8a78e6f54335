package dev.greph.internal.code.rule;

import dev.greph.code.CustomLanguage;
import dev.greph.code.Dialect;
import dev.greph.code.QueryException;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.files.glob.Glob;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;

/** Reads an {@code sgconfig.yml}. */
public final class ProjectReader {
    /** Version 0.1.0 wrote a snapshot's key without the {@code ?} that YAML demands of a long one. */
    private static final String OVERLONG_SNAPSHOT_KEY = "\n  ([^ ?\n][^\n]{1000,}):\n(?=    (?:fixed|labels):)";

    private ProjectReader() {}

    public static ProjectSettings read(Path file, String text, List<CustomLanguage> languages) {
        Path root = Objects.requireNonNull(file.getParent());
        YamlField config = configIn(file, text);
        List<ProjectSettings.TestDirectory> tests = new ArrayList<>();
        for (YamlField test : config.get("testConfigs").items()) {
            Path directory = root.resolve(test.get("testDir").text());
            tests.add(new ProjectSettings.TestDirectory(
                    directory, directory.resolve(test.get("snapshotDir").textOr("__snapshots__"))));
        }
        List<ProjectSettings.LanguageGlob> globs = new ArrayList<>();
        config.get("languageGlobs").entries().forEach((name, list) -> {
            SourceLanguage language =
                    ProjectSettings.named(name, languages).orElseThrow(() -> unknownLanguage(name, list));
            list.items()
                    .forEach(item -> globs.add(new ProjectSettings.LanguageGlob(
                            language, item.text(), item.blamed(() -> Glob.parse(item.text())))));
        });
        List<ProjectSettings.Injection> injections = new ArrayList<>();
        for (YamlField injection : config.get("languageInjections").items()) {
            YamlField injected = injection.get("injected");
            boolean several = injected.isList();
            injections.add(new ProjectSettings.Injection(
                    RuleReader.core(
                            injection, injection.get("hostLanguage"), new Utilities(Dialect.AST_GREP, languages)),
                    (several ? injected.items() : List.of(injected))
                            .stream().map(name -> name.language(languages)).toList(),
                    several));
        }
        return new ProjectSettings(
                root,
                directories(root, config.get("ruleDirs")),
                config.get("ruleDirs").items().stream()
                        .map(YamlField::text)
                        .filter(name -> name.startsWith(Catalogue.PREFIX))
                        .toList(),
                directories(root, config.get("utilDirs")),
                tests,
                globs,
                injections,
                languages);
    }

    private static QueryException unknownLanguage(String name, YamlField globs) {
        var fault = new QueryException(
                String.valueOf(globs.fault("there is no such language").getMessage()));
        fault.initCause(new NoSuchElementException(name));
        return fault;
    }

    private static YamlField configIn(Path file, String text) {
        List<YamlField> documents = YamlField.documents(text, file.toString());
        return (documents.isEmpty() ? YamlField.documents("{}", "") : documents).get(0);
    }

    /** Returns the languages that the file declares, each with its files of outline rules. It loads none. */
    public static Map<CustomLanguage, List<Path>> customLanguages(Path file, String text) {
        Path root = Objects.requireNonNull(file.getParent());
        Map<CustomLanguage, List<Path>> languages = new LinkedHashMap<>();
        configIn(file, text).get("customLanguages").entries().forEach((name, field) -> {
            YamlField paths = field.get("libraryPath");
            String library = paths.isMapping() ? paths.get(targetTriple()).textOr("") : paths.text();
            if (!field.get("extensions").isPresent()) {
                throw field.get("extensions").fault("it is missing");
            }
            int marker = character(field.get("metaVarChar"), '$');
            if (!Character.isBmpCodePoint(marker)) {
                throw field.get("metaVarChar").fault("it must be a character below U+10000");
            }
            YamlField outline = field.get("outlineRules");
            languages.put(
                    new CustomLanguage(
                            name,
                            field.get("extensions").items().stream()
                                    .map(YamlField::text)
                                    .toList(),
                            library.isEmpty() ? "" : root.resolve(library).toString(),
                            field.get("languageSymbol").textOr("tree_sitter_" + name),
                            (char) marker,
                            character(field.get("expandoChar"), marker)),
                    outline.isPresent() ? List.of(root.resolve(outline.text())) : List.of());
        });
        return languages;
    }

    private static int character(YamlField field, int otherwise) {
        String text = field.textOr(Character.toString(otherwise));
        if (text.codePointCount(0, text.length()) != 1) {
            throw field.fault("expected one character");
        }
        return text.codePointAt(0);
    }

    /** Returns Rust's name for this platform, which a {@code libraryPath} mapping uses as its key. */
    private static String targetTriple() {
        String system = System.getProperty("os.name");
        return (System.getProperty("os.arch").equals("aarch64") ? "aarch64-" : "x86_64-")
                + (system.startsWith("Mac")
                        ? "apple-darwin"
                        : system.startsWith("Windows") ? "pc-windows-msvc" : "unknown-linux-gnu");
    }

    public static List<String> documentsAsJson(Path file) throws IOException {
        String text = RuleFiles.Text.read(file).text();
        if (file.toString().endsWith("-snapshot.yml")) {
            text = text.replaceAll(OVERLONG_SNAPSHOT_KEY, "\n  ? $1\n  :\n");
        }
        return YamlField.documents(text, file.toString()).stream()
                .map(document -> Objects.requireNonNull(document.value())
                        .toJson(Yaml.Scalar::bySpelling)
                        .toString())
                .toList();
    }

    private static List<Path> directories(Path root, YamlField list) {
        return list.items().stream()
                .map(YamlField::text)
                .filter(name -> !name.startsWith(Catalogue.PREFIX))
                .map(root::resolve)
                .toList();
    }
}
