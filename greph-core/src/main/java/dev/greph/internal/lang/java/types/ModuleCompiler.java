package dev.greph.internal.lang.java.types;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.lombok.LombokExpander;
import dev.greph.internal.lang.java.project.JavaModule;
import dev.greph.internal.lang.java.project.SourceRoot;
import java.io.IOException;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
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
            String.valueOf(Integer.MAX_VALUE));

    private static final int RUNNING_RELEASE = Runtime.version().feature();

    /** The oldest release that every supported JDK can still compile for. */
    private static final int OLDEST_RELEASE = 8;

    private static final int FIRST_RELEASE_WITH_VAR = 10;

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final JavaModule module;
    private final @Nullable Boundary boundary;
    private final SourceReader reader;
    private final LombokExpander lombok;
    private final Map<URI, JavaSource> sourcesByUri = new HashMap<>();
    private final Set<String> unreadableClasses = new TreeSet<>();
    private final Map<Path, JavaSource> foundSources = new HashMap<>();

    /** A file manager for each platform, since an option such as {@code --release} changes it permanently. */
    private final Map<List<String>, StandardJavaFileManager> classFiles = new HashMap<>();

    /** Prepares to compile. Sources outside the boundary count as missing. */
    public ModuleCompiler(JavaModule module, @Nullable Boundary boundary, SourceReader reader) {
        this.module = module;
        this.boundary = boundary;
        this.reader = reader;
        lombok = new LombokExpander(boundary);
    }

    /** Returns a source to compile. The given text is used in place of the file, which need not exist. */
    public JavaSource source(@Nullable Path file, String packageName, String text) {
        return register(file, packageName, () -> lombok.expand(text, file));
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
        var source = new JavaSource(identity, file, JavaNames.qualify(packageName, name.replace('.', '_')), content);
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
        List<String> platform =
                jdkModule != null ? List.of("--add-reads", jdkModule + "=ALL-UNNAMED") : releaseOption(sources);
        var files = new ModuleFileManager(classFilesFor(platform, jdkModule), jdkModule, this::sourcesOfPackage);
        String lastStage = analysesFlow ? "FLOW" : "ATTR";
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(platform);
        options.addAll(List.of("-XDshould-stop.ifError=" + lastStage, "-XDshould-stop.ifNoError=" + lastStage));
        var task =
                (JavacTask) compiler.getTask(Writer.nullWriter(), files, noting(diagnostics), options, null, sources);
        task.addTaskListener(new TaskListener() {
            @Override
            public void started(TaskEvent event) {
                Interrupts.check();
            }
        });
        return task;
    }

    /** Makes javac attribute (type-check) one file's classes. It does so when asked for the element of a class's modifiers. */
    public static void attribute(CompilationUnitTree file, Trees trees) {
        Interrupts.check();
        for (Tree declaration : file.getTypeDecls()) {
            if (declaration instanceof ClassTree type) {
                trees.getElement(new TreePath(new TreePath(new TreePath(file), type), type.getModifiers()));
            }
        }
    }

    /** Wraps a listener so that it notes unreadable classes. Only the compiler's message has their qualified names. */
    private DiagnosticListener<JavaFileObject> noting(DiagnosticListener<JavaFileObject> listener) {
        return diagnostic -> {
            if ("compiler.err.cant.access".equals(diagnostic.getCode())) {
                unreadableClasses.add(
                        diagnostic.getMessage(Locale.ROOT).replaceFirst("(?s)^cannot access (\\S+).*", "$1"));
            }
            listener.report(diagnostic);
        };
    }

    private List<String> releaseOption(List<JavaSource> sources) throws IOException {
        int release = Math.max(module.release(), OLDEST_RELEASE);
        for (JavaSource source : sources) {
            release = source.expanded().infersVariables() ? Math.max(release, FIRST_RELEASE_WITH_VAR) : release;
        }
        return module.release() == JavaModule.UNKNOWN_RELEASE || release >= RUNNING_RELEASE
                ? List.of()
                : List.of("--release", String.valueOf(release));
    }

    /**
     * Returns sentences that say why some names may have been unresolved: a class is too new to read, a jar is damaged or
     * missing, or the module is written for a newer Java.
     */
    public List<String> explainMissing(Collection<String> names) throws IOException {
        List<String> causes = new ArrayList<>();
        unreadableClasses.addAll(names);
        for (String name : unreadableClasses) {
            int release = ClassFiles.releaseOf(name, classFilesFor(List.of(), null));
            if (release > RUNNING_RELEASE) {
                causes.add("the class " + name + " is too new to read: it was compiled for Java " + release
                        + ", and Greph is running on Java " + RUNNING_RELEASE);
            }
        }
        if (module.release() > RUNNING_RELEASE) {
            causes.add("the project is written for Java " + module.release() + ", and Greph is running on Java "
                    + RUNNING_RELEASE);
        }
        module.classPath().stream()
                .filter(entry -> !ClassFiles.isReadable(entry))
                .forEach(entry -> causes.add(entry + " cannot be read as a jar"));
        causes.addAll(module.problems());
        return causes;
    }

    /** Returns the module of the JDK whose sources these are, if any. A package of the JDK compiles only as part of its module. */
    private @Nullable String jdkModuleOf(List<JavaSource> sources) {
        boolean hasOwnRoot = module.sourceRoots().stream()
                .limit(1)
                .map(SourceRoot::directory)
                .anyMatch(root -> mayRead(root) && root.getFileSystem().equals(FileSystems.getDefault()));
        return sources.stream()
                .map(source -> JdkModules.ownerOf(source.packageName()))
                .filter(name -> hasOwnRoot && name != null)
                .findFirst()
                .orElse(null);
    }

    private StandardJavaFileManager classFilesFor(List<String> options, @Nullable String jdkModule) throws IOException {
        StandardJavaFileManager files = classFiles.get(options);
        if (files == null) {
            files = compiler.getStandardFileManager(diagnostic -> {}, Locale.ROOT, StandardCharsets.UTF_8);
            classFiles.put(options, files);
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, ClassFiles.readableEntries(module.classPath()));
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
                                    file, key -> register(file, packageName, () -> lombok.expand(read(file), file))));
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
