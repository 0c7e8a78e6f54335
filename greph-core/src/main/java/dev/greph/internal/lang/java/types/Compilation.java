package dev.greph.internal.lang.java.types;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import dev.greph.internal.lang.java.types.SourceRoots.Root;
import java.io.IOException;
import java.io.Writer;
import java.lang.module.ModuleFinder;
import java.lang.module.ModuleReference;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Runs the compiler on batches of units, as far as giving expressions their types. It belongs to one thread. */
final class Compilation implements AutoCloseable {
    /** The compiler goes on past errors, which missing classes and pruning both cause, and stops before flow analysis. */
    private static final List<String> OPTIONS = List.of(
            "-proc:none",
            "-implicit:none",
            "-Xprefer:source",
            "-Xlint:none",
            "-nowarn",
            "-XDshould-stop.ifError=ATTR",
            "-XDshould-stop.ifNoError=ATTR");

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final List<Path> classPath;
    private final Map<String, Set<String>> meanings;
    private final Dependencies dependencies;
    private final StandardJavaFileManager classes;
    private final Map<String, String> jdkModulesByPackage = new HashMap<>();

    /**
     * Prepares to compile.
     *
     * @param meanings what each type of the conditions may stand for in any of the files
     */
    Compilation(List<Path> classPath, Map<String, Set<String>> meanings, Dependencies dependencies) throws IOException {
        this.classPath = classPath;
        this.meanings = meanings;
        this.dependencies = dependencies;
        classes = openClasses();
        for (ModuleReference module : ModuleFinder.ofSystem().findAll()) {
            module.descriptor()
                    .packages()
                    .forEach(name ->
                            jdkModulesByPackage.put(name, module.descriptor().name()));
        }
    }

    private StandardJavaFileManager openClasses() throws IOException {
        StandardJavaFileManager files =
                compiler.getStandardFileManager(diagnostic -> {}, Locale.ROOT, StandardCharsets.UTF_8);
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
        files.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
        return files;
    }

    /** Answers the questions of units that share their first root, and of which no two declare the same class. */
    void answer(List<Unit> units, List<Root> roots) throws IOException {
        String module = patchedModule(units, roots);
        if (module == null) {
            answer(units, new PrunedFiles(classes, roots, null, dependencies), List.of());
            return;
        }
        try (StandardJavaFileManager own = openClasses()) {
            own.handleOption(
                    "--patch-module",
                    List.of(module + "=" + roots.get(0).folder()).iterator());
            answer(
                    units,
                    new PrunedFiles(own, roots, module, dependencies),
                    List.of("--add-reads", module + "=ALL-UNNAMED"));
        }
    }

    /** A package of the JDK can only be compiled as part of its module. */
    private @Nullable String patchedModule(List<Unit> units, List<Root> roots) {
        boolean hasOwnRoot = units.get(0).file != null
                && dependencies.mayRead(roots.get(0).folder())
                && roots.get(0).folder().getFileSystem().equals(FileSystems.getDefault());
        return units.stream()
                .map(unit -> jdkModulesByPackage.get(unit.packageName))
                .filter(module -> hasOwnRoot && Objects.nonNull(module))
                .findFirst()
                .orElse(null);
    }

    private void answer(List<Unit> units, PrunedFiles files, List<String> moreOptions) throws IOException {
        List<String> options = new ArrayList<>(OPTIONS);
        options.addAll(moreOptions);
        var task = (JavacTask) compiler.getTask(
                Writer.nullWriter(),
                files,
                diagnostic -> {},
                options,
                null,
                units.stream().map(PrunedFiles::of).toList());
        task.addTaskListener(new TaskListener() {
            @Override
            public void started(TaskEvent event) {
                if (Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
            }
        });
        List<AttributedUnit> attributed = new ArrayList<>();
        try {
            Iterable<? extends CompilationUnitTree> trees = task.parse();
            var types = new TypeRelations(task, meanings);
            for (CompilationUnitTree tree : trees) {
                attributed.add(new AttributedUnit(units.get(attributed.size()), tree, task, types));
            }
            // Looking a class up enters the units. Analysing the task would also attribute every source that they
            // refer to, so it is left for a compiler that does not attribute a class when asked about it.
            task.getElements().getTypeElement("java.lang.Object");
            attributed.forEach(AttributedUnit::attribute);
            if (attributed.stream().noneMatch(AttributedUnit::hasTypes)) {
                task.analyze();
            }
        } catch (RuntimeException | StackOverflowError | AssertionError failure) {
            isolate(units, files, moreOptions);
            return;
        }
        attributed.forEach(AttributedUnit::answerAll);
    }

    /** The compiler can crash on broken code. That then costs only the file on which it does. */
    private void isolate(List<Unit> units, PrunedFiles files, List<String> options) throws IOException {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        } else if (units.size() > 1) {
            answer(units.subList(0, units.size() / 2), files, options);
            answer(units.subList(units.size() / 2, units.size()), files, options);
            return;
        }
        Unit unit = units.get(0);
        unit.ranges
                .keySet()
                .forEach(question ->
                        unit.answers.put(question, Answer.unknown(unit.name + ", on which the compiler failed")));
    }

    @Override
    public void close() throws IOException {

        classes.close();
    }
}
