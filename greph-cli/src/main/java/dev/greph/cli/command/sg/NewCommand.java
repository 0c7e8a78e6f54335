package dev.greph.cli.command.sg;

import dev.greph.cli.flag.UsageException;
import dev.greph.cli.invocation.Invocation;
import dev.greph.code.SourceLanguage;
import dev.greph.internal.code.rule.ProjectConfig;
import dev.greph.internal.code.rule.ProjectSettings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** {@code sg new}. Without {@code --yes}, it asks for what the command line leaves out. */
final class NewCommand {
    private static final List<String> KINDS = List.of("project", "rule", "test", "util");

    private final SgArgs args;
    private final Invocation invocation;
    private final BufferedReader answers;

    NewCommand(SgArgs args, Invocation invocation) {
        this.args = args;
        this.invocation = invocation;
        answers = new BufferedReader(new InputStreamReader(invocation.in().stream(), StandardCharsets.UTF_8));
    }

    int run() throws IOException {
        List<String> words = new ArrayList<>(args.operands);
        boolean inProject =
                args.config == null ? SgProjects.configFile(args, invocation).isPresent() : Files.exists(configFile());
        String kind = words.stream().filter(KINDS::contains).findFirst().orElse(inProject ? "" : "project");
        words.remove(kind);
        kind = kind.isEmpty() ? SgFlags.checked(ask("kind (rule, test or util)"), "rule", "test", "util") : kind;
        if (kind.equals("project")) {
            if (inProject) {
                throw new SgException(SgException.EXISTS, "this directory is in an ast-grep project already");
            }
            createProject();
            return 0;
        }
        ProjectConfig project = SgProjects.require(args, invocation);
        String name = words.isEmpty() ? ask("name") : words.get(0);
        if (!kind.equals("test")) {
            SourceLanguage language = project.language(args.language != null ? args.language : ask("lang"))
                    .orElseThrow(() -> new UsageException("there is no such language"));
            String report = kind.equals("rule")
                    ? "message: Say what is wrong with $A\nseverity: error # or warning, info, hint\n"
                    : "";
            create(
                    kind.equals("rule") ? "rules" : kind,
                    kind.equals("rule")
                            ? project.settings().ruleDirectories()
                            : project.settings().utilDirectories(),
                    name + ".yml",
                    "id: " + name + "\nlanguage: " + language + "\n" + report + "rule:\n  pattern: example($A)\n");
        }
        if (kind.equals("test")
                || (kind.equals("rule") && !project.settings().testDirectories().isEmpty())) {
            create(
                    "test",
                    project.settings().testDirectories().stream()
                            .map(ProjectSettings.TestDirectory::tests)
                            .toList(),
                    name + "-test.yml",
                    "id: " + name + "\nvalid:\n- \"valid code\"\ninvalid:\n- \"invalid code\"\n");
        }
        return 0;
    }

    private Path configFile() {
        return invocation.workingDirectory().resolve(Objects.requireNonNullElse(args.config, "sgconfig.yml"));
    }

    private String ask(String what) throws IOException {
        if (!args.has("yes")) {
            invocation.err().print("The " + what + ": ");
            String answer = answers.readLine();
            if (answer != null && !answer.isBlank()) {
                return answer.strip();
            }
        }
        throw new SgException(SgException.NEEDS_ARGUMENT, "the " + what + " must be given");
    }

    private void createProject() throws IOException {
        invocation.out().print("Creating a new ast-grep project...\n");
        List<Path> directories = Stream.of("rules", "rule-tests", "utils")
                .map(configFile()::resolveSibling)
                .toList();
        for (Path directory : directories) {
            Files.write(
                    Files.createDirectories(directory).resolve(".gitkeep"),
                    new byte[0],
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        }
        Files.writeString(
                configFile(),
                "ruleDirs:\n- " + directories.get(0) + "\ntestConfigs:\n- testDir: " + directories.get(1)
                        + "\nutilDirs:\n- " + directories.get(2) + "\n",
                StandardOpenOption.CREATE_NEW);
        invocation.out().print("Your new ast-grep project has been created!\n");
    }

    private void create(String kind, List<Path> directories, String name, String content) throws IOException {
        if (directories.isEmpty()) {
            throw new SgException(SgException.NOT_FOUND, "sgconfig.yml names no directory for " + kind);
        }
        Path file = Files.createDirectories(directories.get(0)).resolve(name);
        if (Files.exists(file)) {
            throw new SgException(SgException.EXISTS, "File `" + file + "` already exists.");
        }
        Files.writeString(file, content, StandardOpenOption.CREATE_NEW);
        Path config = args.config == null
                ? ProjectConfig.find(invocation.workingDirectory()).orElseThrow()
                : configFile();
        boolean namedInFull =
                Files.readString(config).contains(directories.get(0).toString());
        Path root = Objects.requireNonNull(config.getParent());
        invocation.out().print("Created " + kind + " at " + (namedInFull ? file : root.relativize(file)) + "\n");
    }
}
