package dev.greph.internal.rule;

import dev.greph.code.Dialect;
import dev.greph.code.Language;
import dev.greph.internal.glob.Glob;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads an {@code sgconfig.yml}. */
public final class ProjectReader {
    /** Version 0.1.0 wrote a snapshot's key without the {@code ?} that YAML demands of a long one. */
    private static final String OVERLONG_SNAPSHOT_KEY = "\n  ([^ ?\n][^\n]{1000,}):\n(?=    (?:fixed|labels):)";

    private ProjectReader() {}

    public static ProjectSettings read(Path file, String text) {
        Path root = Objects.requireNonNull(file.getParent());
        List<Field> documents = Field.documents(text, file.toString());
        Field config = (documents.isEmpty() ? Field.documents("{}", "") : documents).get(0);
        if (!config.get("customLanguages").entries().isEmpty()) {
            throw config.get("customLanguages").fault("custom languages are not supported");
        }
        List<ProjectSettings.TestFolder> tests = new ArrayList<>();
        for (Field test : config.get("testConfigs").items()) {
            Path folder = root.resolve(test.get("testDir").text());
            tests.add(new ProjectSettings.TestFolder(
                    folder, folder.resolve(test.get("snapshotDir").textOr("__snapshots__"))));
        }
        List<ProjectSettings.LanguageGlob> globs = new ArrayList<>();
        config.get("languageGlobs").entries().forEach((name, list) -> {
            Language language = Language.named(name).orElseThrow(() -> list.fault("there is no such language"));
            list.items()
                    .forEach(item -> globs.add(new ProjectSettings.LanguageGlob(
                            language, item.text(), item.blamed(() -> Glob.parse(item.text())))));
        });
        List<ProjectSettings.Injection> injections = new ArrayList<>();
        for (Field injection : config.get("languageInjections").items()) {
            Field injected = injection.get("injected");
            boolean several = injected.isList();
            injections.add(new ProjectSettings.Injection(
                    RuleReader.core(injection, injection.get("hostLanguage"), new Utilities(Dialect.AST_GREP)),
                    (several ? injected.items() : List.of(injected))
                            .stream().map(Field::language).toList(),
                    several));
        }
        return new ProjectSettings(
                root,
                folders(root, config.get("ruleDirs")),
                folders(root, config.get("utilDirs")),
                tests,
                globs,
                injections);
    }

    public static List<String> documentsAsJson(Path file) throws IOException {
        String text = RuleFiles.Text.read(file).text();
        if (file.toString().endsWith("-snapshot.yml")) {
            text = text.replaceAll(OVERLONG_SNAPSHOT_KEY, "\n  ? $1\n  :\n");
        }
        return Field.documents(text, file.toString()).stream()
                .map(document -> Objects.requireNonNull(document.value())
                        .toJson(Yaml.Scalar::bySpelling)
                        .toString())
                .toList();
    }

    private static List<Path> folders(Path root, Field list) {
        return list.items().stream().map(item -> root.resolve(item.text())).toList();
    }
}
