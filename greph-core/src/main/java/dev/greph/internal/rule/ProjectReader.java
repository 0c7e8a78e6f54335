package dev.greph.internal.rule;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.RuleProject;
import dev.greph.files.Scope;
import dev.greph.internal.glob.Glob;
import dev.greph.internal.walk.Walker;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Reads an {@code sgconfig.yml}, and the rules in its folders. */
public final class ProjectReader {
    /** Version 0.1.0 wrote a snapshot's key without the {@code ?} that YAML demands of a long one. */
    private static final String OVERLONG_SNAPSHOT_KEY = "\n  ([^ ?\n][^\n]{1000,}):\n(?=    (?:fixed|labels):)";

    /** A character takes at most so many bytes of UTF-8 for each {@code char}. */
    private static final int MAX_BYTES_PER_CHAR = 3;

    private ProjectReader() {}

    public static ProjectSettings read(Path file) throws IOException {
        Path root = Objects.requireNonNull(file.getParent());
        List<Field> documents = Field.documents(textOf(file), file.toString());
        Field config = (documents.isEmpty() ? Field.documents("{}", "") : documents).get(0);
        if (!config.get("customLanguages").entries().isEmpty()) {
            throw config.get("customLanguages").fault("custom languages are not supported");
        }
        List<RuleProject.TestFolder> tests = new ArrayList<>();
        for (Field test : config.get("testConfigs").items()) {
            Path folder = root.resolve(test.get("testDir").text());
            tests.add(new RuleProject.TestFolder(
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
                    RuleReader.core(injection, injection.get("hostLanguage"), new Utilities(null)),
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
        String text = textOf(file);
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

    private static String textOf(Path file) throws IOException {
        if (Files.size(file) > (long) MAX_BYTES_PER_CHAR * YamlReader.MAX_CHARACTERS) {
            throw YamlReader.tooLong(file.toString());
        }
        try {
            return Files.readString(file);
        } catch (CharacterCodingException e) {
            throw new FileSystemException(file.toString(), null, "it is not in UTF-8");
        }
    }

    public static List<CompiledRule> rules(ProjectSettings settings) throws IOException {
        var global = new Utilities(null);
        for (Path file : yamlFiles(settings.utilFolders())) {
            for (Field document : Field.documents(textOf(file), file.toString())) {
                if (document.get("arguments").isPresent()) {
                    throw document.get("arguments").fault("utilities with arguments are not supported");
                }
                global.declare(
                        document.get("id").text(),
                        document,
                        () -> RuleReader.core(document, document.get("language"), global));
            }
        }
        global.compile();
        List<CompiledRule> rules = new ArrayList<>();
        Set<String> ids = new HashSet<>();
        for (Path file : yamlFiles(settings.ruleFolders())) {
            for (CompiledRule rule : RuleReader.rules(textOf(file), file.toString(), global)) {
                if (!ids.add(rule.id)) {
                    throw new QueryException(file + ": id: another rule has the id `" + rule.id + "`");
                }
                rules.add(rule);
            }
        }
        return rules;
    }

    private static List<Path> yamlFiles(List<Path> folders) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path folder : folders) {
            if (!Files.exists(folder)) {
                throw new NoSuchFileException(folder.toString());
            }
            Walker.run(
                    Scope.of(folder).withThreads(1),
                    null,
                    () -> entry -> !entry.name().matches(".*\\.ya?ml") || files.add(entry.path()));
        }
        return files;
    }
}
