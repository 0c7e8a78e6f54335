package dev.greph.harness;

import com.fasterxml.jackson.core.util.DefaultIndenter;
import com.fasterxml.jackson.core.util.DefaultPrettyPrinter;
import com.fasterxml.jackson.core.util.Separators;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;

/** A checkout, and the scenarios in it. */
public record Repository(Path root) {
    static final ObjectMapper JSON = new ObjectMapper();
    static final List<String> CATEGORIES = List.of("text", "ast", "rewrite", "edge");

    /** Returns the checkout that the tool was started from. Maven runs tests in the harness's own directory. */
    public static Repository current() {
        return new Repository(Path.of(System.getProperty("greph.root", "../.."))
                .toAbsolutePath()
                .normalize());
    }

    Path directoryOf(Scenario scenario) {
        return root.resolve("scenarios").resolve(scenario.id());
    }

    /** Returns the scenarios of a category, or all scenarios if the category is the empty string. */
    List<Scenario> scenarios(String category) throws IOException {
        if (!category.isEmpty() && !CATEGORIES.contains(category)) {
            throw new IllegalArgumentException("there is no category '" + category + "'; choose from " + CATEGORIES);
        }
        List<Scenario> scenarios = new ArrayList<>();
        for (String each : category.isEmpty() ? CATEGORIES : List.of(category)) {
            String[] names =
                    root.resolve("scenarios").resolve(each).toFile().list((directory, name) -> !name.startsWith("."));
            for (String name : new TreeSet<>(names == null ? List.of() : List.of(names))) {
                scenarios.add(scenario(each + "/" + name));
            }
        }
        return scenarios;
    }

    /** Loads a scenario by {@code category/name}, or by its name alone. */
    Scenario scenario(String id) throws IOException {
        String bare = id.replaceAll("^scenarios/|/$", "");
        for (String candidate : bare.contains("/")
                ? List.of(bare)
                : CATEGORIES.stream().map(each -> each + "/" + bare).toList()) {
            Path file = root.resolve("scenarios").resolve(candidate).resolve("scenario.json");
            if (Files.exists(file)) {
                Scenario scenario = JSON.readValue(file.toFile(), Scenario.class);
                if (!scenario.id().equals(candidate)) {
                    throw new IllegalArgumentException(candidate + ": its category and name say " + scenario.id());
                }
                return scenario;
            }
        }
        throw new IllegalArgumentException("there is no scenario '" + id + "'");
    }

    static void writeJson(Path file, Object value) throws IOException {
        var layout = new DefaultPrettyPrinter(
                        Separators.createDefaultInstance().withObjectFieldValueSpacing(Separators.Spacing.AFTER))
                .withObjectIndenter(new DefaultIndenter("  ", "\n"));
        Files.createDirectories(Objects.requireNonNull(file.toAbsolutePath().getParent()));
        Files.writeString(file, JSON.writer(layout).writeValueAsString(value) + "\n");
    }
}
