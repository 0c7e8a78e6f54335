package dev.greph.internal.lang.java.imports;

import dev.greph.code.Language;
import dev.greph.code.SourceLanguage;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.Grammar;
import dev.greph.internal.code.tree.Surroundings;
import dev.greph.internal.code.tree.TreeParser;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.lang.java.project.JavaProject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the outlines of a project's classes on demand, for one run. That takes a parse or a class file where the compiler would
 * take a second to start, so an ordinary search can afford it. It is thread-safe.
 */
public final class ProjectClasses implements Surroundings.Finder {
    private static final List<String> TYPE_KEYWORDS = List.of("class ", "interface ", "enum ", "record ");

    private final Supplier<JavaProject> opener;
    private @Nullable JavaProject project;

    private final Map<Path, Map<String, ClassOutline>> outlinesByFile = new ConcurrentHashMap<>();
    private final Map<Path, Set<String>> sourcesByDirectory = new ConcurrentHashMap<>();
    private final Map<Path, Optional<Path>> declaringFiles = new ConcurrentHashMap<>();
    private final Map<List<Path>, CompiledClasses> byClassPath = new ConcurrentHashMap<>();

    /** Takes the function that opens the project. Most searches never ask about another file, and so never call it. */
    public ProjectClasses(Supplier<JavaProject> opener) {
        this.opener = opener;
    }

    public synchronized JavaProject project() {
        if (project == null) {
            project = opener.get();
        }
        return project;
    }

    @Override
    public @Nullable Surroundings around(SourceLanguage language, @Nullable Path file) {
        return language == Language.JAVA ? new JavaSurroundings(this, file) : null;
    }

    /** Returns the names of the Java files in a directory. Unlike opening a file, a listing keeps case apart on every system. */
    Set<String> sourcesIn(Path directory) {
        return sourcesByDirectory.computeIfAbsent(directory, key -> {
            Boundary boundary = project().boundary();
            List<String> names = new ArrayList<>();
            try (DirectoryStream<Path> files =
                    boundary == null ? Files.newDirectoryStream(directory) : boundary.list(directory)) {
                files.forEach(file -> names.add(String.valueOf(file.getFileName())));
            } catch (IOException absent) {
                return Set.of();
            }
            names.removeIf(name -> !name.endsWith(".java"));
            return Set.copyOf(names);
        });
    }

    /**
     * Returns the file in a directory that may declare a top-level class.
     *
     * @param isThorough whether to read every file, to find a class that lies in a file of another name
     */
    @Nullable
    Path fileOf(Path directory, String simpleName, boolean isThorough) {
        Set<String> sources = sourcesIn(directory);
        if (sources.contains(simpleName + ".java")) {
            return directory.resolve(simpleName + ".java");
        } else if (!isThorough || sources.isEmpty()) {
            return null;
        }
        return declaringFiles
                .computeIfAbsent(
                        directory.resolve(simpleName),
                        key -> sources.stream()
                                .sorted()
                                .map(directory::resolve)
                                .filter(file -> mayDeclare(file, simpleName))
                                .filter(file -> outlinesIn(file).values().stream()
                                        .anyMatch(each ->
                                                each.name().equals(JavaNames.qualify(each.packageName(), simpleName))))
                                .findFirst())
                .orElse(null);
    }

    private boolean mayDeclare(Path file, String simpleName) {
        String text = new String(read(file), StandardCharsets.UTF_8);
        return Stream.iterate(text.indexOf(simpleName), at -> at >= 0, at -> text.indexOf(simpleName, at + 1))
                .anyMatch(at -> TYPE_KEYWORDS.stream().anyMatch(word -> text.startsWith(word, at - word.length())));
    }

    /** Returns the classes of a source file by their canonical names. */
    Map<String, ClassOutline> outlinesIn(Path file) {
        return outlinesByFile.computeIfAbsent(file, key -> {
            SourceText source = SourceText.decode(file.toString(), read(file));
            return outlinesOf(new JavaNames(TreeParser.parseOnce(Grammar.of(Language.JAVA), source)));
        });
    }

    static Map<String, ClassOutline> outlinesOf(JavaNames names) {
        Map<String, ClassOutline> outlines = new HashMap<>();
        for (int node : names.declarations().classes()) {
            ClassOutline outline = ClassOutline.of(names, node);
            outlines.put(outline.name(), outline);
        }
        return outlines;
    }

    private byte[] read(Path file) {
        try {
            return Files.isRegularFile(file)
                    ? Boundary.readAllBytes(file, project().boundary())
                    : new byte[0];
        } catch (IOException unreadable) {
            return new byte[0];
        }
    }

    CompiledClasses on(List<Path> classPath) {
        return byClassPath.computeIfAbsent(
                classPath,
                key -> new CompiledClasses(new URLClassLoader(
                        classPath.stream()
                                .filter(entry -> entry.getFileSystem().equals(FileSystems.getDefault()))
                                .map(ProjectClasses::urlOf)
                                .toArray(URL[]::new),
                        ClassLoader.getPlatformClassLoader())));
    }

    private static URL urlOf(Path entry) {
        try {
            return entry.toUri().toURL();
        } catch (MalformedURLException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    @Override
    public void close() {
        for (CompiledClasses each : byClassPath.values()) {
            try {
                ((URLClassLoader) each.loader).close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
