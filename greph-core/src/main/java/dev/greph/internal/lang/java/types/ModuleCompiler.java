package dev.greph.internal.lang.java.types;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.greph.code.SourceText;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.lang.java.project.JavaModule;
import dev.greph.internal.lang.java.project.SourceRoot;
import java.io.IOException;
import java.io.Writer;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import javax.tools.DiagnosticListener;
import javax.tools.FileObject;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/**
 * Sets javac up for one module: its options, release, class path and source path. A task goes as far as attribution, goes on
 * past errors, writes nothing, and runs no annotation processor or plugin. An instance belongs to one thread, and must stay
 * open for as long as its tasks are used.
 */
public final class ModuleCompiler implements AutoCloseable {
    private static final List<String> OPTIONS = List.of(
            "-proc:none",
            "-implicit:none",
            "-Xprefer:source",
            "-Xlint:none",
            "-nowarn",
            "-Xmaxerrs",
            String.valueOf(Integer.MAX_VALUE),
            "-XDshould-stop.ifError=ATTR",
            "-XDshould-stop.ifNoError=ATTR");

    private static final Map<String, String> JDK_MODULES_BY_PACKAGE = jdkModulesByPackage();

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final JavaModule module;
    private final @Nullable Boundary boundary;
    private final SourceReader reader;
    private final Map<URI, JavaSource> sourcesByUri = new HashMap<>();
    private final Map<Path, JavaSource> foundSources = new HashMap<>();

    /** The class files for each set of options. Options such as the release change a file manager for good. */
    private final Map<List<String>, StandardJavaFileManager> classFiles = new HashMap<>();

    /** Prepares to compile. Sources outside the boundary count as missing. */
    public ModuleCompiler(JavaModule module, @Nullable Boundary boundary, SourceReader reader) {
        this.module = module;
        this.boundary = boundary;
        this.reader = reader;
    }

    private static Map<String, String> jdkModulesByPackage() {
        Map<String, String> modules = new HashMap<>();
        for (ModuleReference each : ModuleFinder.ofSystem().findAll()) {
            each.descriptor()
                    .packages()
                    .forEach(name -> modules.put(name, each.descriptor().name()));
        }
        return modules;
    }

    /** Returns a source to compile. Its text takes the place of the file's, and the file need not exist. */
    public JavaSource source(@Nullable Path file, String packageName, String text) {
        return register(file, packageName, () -> text);
    }

    /** Returns the source that a task has parsed a tree from, whether it was given or found on the source path. */
    public JavaSource sourceOf(CompilationUnitTree tree) {
        return Objects.requireNonNull(sourceOf(tree.getSourceFile()));
    }

    /** Returns the source behind a file object, such as a diagnostic's, or null if it is a class file. */
    public @Nullable JavaSource sourceOf(FileObject file) {
        return sourcesByUri.get(file.toUri());
    }

    private JavaSource register(@Nullable Path file, String packageName, JavaSource.Content content) {
        String name =
                file == null ? "Source" : String.valueOf(file.getFileName()).replaceFirst("\\.java$", "");
        // The compiler wraps the file objects that it is given, so only the URI leads back from its trees to a source.
        URI identity = URI.create("greph:/" + sourcesByUri.size() + "/Source.java");
        var source = new JavaSource(
                identity, file, (packageName.isEmpty() ? "" : packageName + ".") + name.replace('.', '_'), content);
        sourcesByUri.put(identity, source);
        return source;
    }

    /** Returns a task for some of the module's sources. It throws {@link CancellationException} once its thread is interrupted. */
    public JavacTask newTask(List<JavaSource> sources, DiagnosticListener<JavaFileObject> diagnostics)
            throws IOException {
        return newTask(sources, false, diagnostics);
    }

    /** Returns such a task, whose analysis may go on to the control flow, with its checks of exceptions and assignments. */
    public JavacTask newTask(
            List<JavaSource> sources, boolean analysesFlow, DiagnosticListener<JavaFileObject> diagnostics)
            throws IOException {
        String jdkModule = jdkModuleOf(sources);
        List<String> options = new ArrayList<>(OPTIONS);
        if (jdkModule != null) {
            options.addAll(List.of("--add-reads", jdkModule + "=ALL-UNNAMED"));
        }
        var files = new ModuleFileManager(classFilesFor(options, jdkModule), jdkModule, this::sourcesOfPackage);
        if (analysesFlow) {
            options = Stream.concat(
                            options.stream(), Stream.of("-XDshould-stop.ifError=FLOW", "-XDshould-stop.ifNoError=FLOW"))
                    .toList();
        }
        var task = (JavacTask) compiler.getTask(Writer.nullWriter(), files, diagnostics, options, null, sources);
        task.addTaskListener(new TaskListener() {
            @Override
            public void started(TaskEvent event) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
            }
        });
        return task;
    }

    /** Returns the module of the JDK whose sources these are, if any. A package of the JDK compiles only as part of its module. */
    private @Nullable String jdkModuleOf(List<JavaSource> sources) {
        boolean hasOwnRoot = module.sourceRoots().stream()
                .limit(1)
                .map(SourceRoot::directory)
                .anyMatch(root -> mayRead(root) && root.getFileSystem().equals(FileSystems.getDefault()));
        return sources.stream()
                .map(source -> JDK_MODULES_BY_PACKAGE.get(source.packageName()))
                .filter(name -> hasOwnRoot && name != null)
                .findFirst()
                .orElse(null);
    }

    private StandardJavaFileManager classFilesFor(List<String> options, @Nullable String jdkModule) throws IOException {
        StandardJavaFileManager files = classFiles.get(options);
        if (files == null) {
            files = compiler.getStandardFileManager(diagnostic -> {}, Locale.ROOT, StandardCharsets.UTF_8);
            classFiles.put(options, files);
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, module.classPath());
            files.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
            if (jdkModule != null) {
                Path root = module.sourceRoots().get(0).directory();
                files.handleOption(
                        "--patch-module", List.of(jdkModule + "=" + root).iterator());
            }
        }
        return files;
    }

    private List<JavaFileObject> sourcesOfPackage(String packageName, boolean isOwnOnly) throws IOException {
        List<JavaFileObject> sources = new ArrayList<>();
        // Classes of the unnamed package in other roots belong to other programs.
        boolean isLocal =
                isOwnOnly || (packageName.isEmpty() && !module.ownRoots().isEmpty());
        for (SourceRoot root : isLocal ? module.ownRoots() : module.sourcePath()) {
            Path directory = root.directoryOf(packageName);
            if (directory != null && Files.isDirectory(directory) && mayRead(directory)) {
                try (DirectoryStream<Path> files = Files.newDirectoryStream(directory, "*.java")) {
                    for (Path file : files) {
                        if (!String.valueOf(file.getFileName()).contains("-")
                                && Files.isRegularFile(file)
                                && mayRead(file)
                                && reader.shows(file)) {
                            sources.add(foundSources.computeIfAbsent(
                                    file, key -> register(file, packageName, () -> read(file))));
                        }
                    }
                }
            }
        }
        return sources;
    }

    private String read(Path file) throws IOException {
        return reader.textOf(
                file, SourceText.decode(file.toString(), Boundary.readAllBytes(file, boundary), module.encoding()));
    }

    private boolean mayRead(Path path) {
        return boundary == null || boundary.admits(path);
    }

    @Override
    public void close() throws IOException {
        for (StandardJavaFileManager files : classFiles.values()) {
            files.close();
        }
    }
}
