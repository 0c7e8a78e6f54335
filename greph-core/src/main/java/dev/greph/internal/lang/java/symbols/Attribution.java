package dev.greph.internal.lang.java.symbols;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.DocTrees;
import com.sun.source.util.JavacTask;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.internal.bytes.Interrupts;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.project.JavaModule;
import dev.greph.internal.lang.java.project.JavaProject;
import dev.greph.internal.lang.java.types.JavaSource;
import dev.greph.internal.lang.java.types.ModuleCompiler;
import dev.greph.internal.lang.java.types.PrunedDependencies;
import dev.greph.internal.lang.java.types.SourceReader;
import dev.greph.internal.lang.java.types.TypeChecker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Has the compiler resolve the names in some files of a project, one module after another. It belongs to one thread. */
public final class Attribution {
    private final JavaProject project;

    /** The files whose content or location for the compiler differs from that on disk, keyed by their paths on disk. */
    private final Map<Path, JavaFile> changed = new LinkedHashMap<>();

    /** What the compiler sees of the files that it is not given, or null for all their signatures. */
    private final @Nullable PrunedDependencies pruned;

    /** The reasons why names may have been unresolved. The attributions that are derived from this one add to them too. */
    private final Set<String> causes;

    /** Throws {@link QueryException} if this runtime has no compiler. */
    public Attribution(JavaProject project) {
        this(project, null, new LinkedHashSet<>());
        TypeChecker.requireCompiler("resolving Java's names");
    }

    private Attribution(JavaProject project, @Nullable PrunedDependencies pruned, Set<String> causes) {
        this.causes = causes;
        this.project = project;
        this.pruned = pruned;
    }

    /**
     * Returns a faster attribution, which is right only for the names in some skeletons and some further ones. It may report false
     * errors about other members, such as an abstract method that seems to have no implementation.
     */
    public Attribution focusedOn(Collection<Skeleton> skeletons, Collection<String> furtherNames) {
        Set<String> names = new HashSet<>(furtherNames);
        skeletons.forEach(skeleton -> names.addAll(skeleton.words));
        return new Attribution(project, new PrunedDependencies(names), causes);
    }

    /** Returns the same project as it would be with some files changed or moved. */
    public Attribution seeing(Collection<JavaFile> files) {
        var future = new Attribution(project, pruned, causes);
        files.forEach(file -> future.changed.put(file.original().path(), file));
        return future;
    }

    /**
     * Adds the package to a symbol whose type has none. It is the package of the only file with the type's name, or
     * else {@code java.lang}.
     */
    public SymbolName qualify(SymbolName symbol, List<JavaFile> files) {
        String first = symbol.type().split("\\.", -1)[0];
        Set<String> packages = files.stream()
                .filter(file -> file.stem().equals(first))
                .map(file -> new JavaNames(file.parse()).packageName())
                .collect(Collectors.toCollection(TreeSet::new));
        if (packages.size() > 1 && !packages.contains("")) {
            throw new QueryException("`" + first + "` is a class of each of " + String.join(", ", packages)
                    + "; write it with its package");
        }
        boolean isOfJavaLang = packages.isEmpty()
                && Character.isUpperCase(first.charAt(0))
                && ClassLoader.getSystemResource("java/lang/" + first + ".class") != null;
        return isOfJavaLang
                ? symbol.inPackage("java.lang")
                : packages.isEmpty() || packages.contains("")
                        ? symbol
                        : symbol.inPackage(packages.iterator().next());
    }

    /**
     * Resolves a symbol and passes the result to a function. It throws {@link QueryException} if the symbol is unknown
     * in every module of the given files.
     *
     * @param otherName the function sees only the members that have this name or the symbol's
     */
    public <T> T resolve(
            SymbolName symbol, String otherName, List<JavaFile> files, BiFunction<List<Element>, JavacTask, T> reader)
            throws IOException {
        // A file that is named like the type is the likeliest to declare it.
        // Otherwise, one file of each module is tried.
        List<String> segments = List.of(symbol.type().split("\\.", -1));
        var words = new WordFinder(List.of(symbol.simpleTypeName()));
        List<JavaFile> candidates = new ArrayList<>(
                files.stream().filter(file -> segments.contains(file.stem())).toList());
        files.stream()
                .filter(file -> !file.isModuleDeclaration()
                        && words.occursIn(file.text().bytes()))
                .forEach(candidates::add);
        files.stream().filter(file -> !file.isModuleDeclaration()).forEach(candidates::add);
        var members = new PrunedDependencies(List.of(symbol.simpleName(), otherName));
        Set<String> whyAbsent = new LinkedHashSet<>();
        Set<Object> tried = new HashSet<>();
        for (JavaFile file : candidates) {
            // A class that is not public may lie in a file of another name,
            // which the compiler finds only if it is given that.
            boolean mayDeclare = words.occursIn(file.text().bytes())
                    && Skeleton.around(file, words, false).declaredNames.containsValue(symbol.simpleTypeName());
            if (tried.add(mayDeclare ? file : moduleOf(file))) {
                try (var compiler = new ModuleCompiler(moduleOf(file), project.boundary(), members)) {
                    JavaSource source = compiler.source(
                            file.path(), new JavaNames(file.parse()).packageName(), members.prune(file.text()));
                    JavacTask task = compiler.newTask(List.of(source), diagnostic -> {});
                    TypeElement type = task.getElements().getTypeElement(symbol.type());
                    if (type != null) {
                        return reader.apply(symbol.resolveIn(type, task), task);
                    }
                    whyAbsent.addAll(compiler.explainMissing(List.of(symbol.type())));
                }
            }
        }
        throw new QueryException("the type `" + symbol.type() + "` is unknown; check its spelling and the class path"
                + whyAbsent.stream().map(cause -> "; " + cause).collect(Collectors.joining()));
    }

    /** Calls an action with each of some files once its names are resolved, and returns the errors in those files. */
    public List<CompileError> attribute(List<Skeleton> skeletons, Consumer<AttributedFile> action) throws IOException {
        return compile(skeletons, false, action);
    }

    /** Returns sentences that say why names were unresolved, as far as that is known. A jar may be missing, for example. */
    public List<String> causes() {
        return List.copyOf(causes);
    }

    /** Returns the errors in some whole files, including those that only the analysis of control flow finds. */
    public List<CompileError> errorsIn(List<JavaFile> files) throws IOException {
        return compile(files.stream().map(Skeleton::whole).toList(), true, file -> {});
    }

    private List<CompileError> compile(List<Skeleton> skeletons, boolean analysesFlow, Consumer<AttributedFile> action)
            throws IOException {
        Map<JavaModule, List<Skeleton>> byModule = new LinkedHashMap<>();
        for (Skeleton skeleton : skeletons) {
            if (!skeleton.file.isModuleDeclaration()) {
                byModule.computeIfAbsent(moduleOf(skeleton.file), key -> new ArrayList<>())
                        .add(skeleton.withMembers(name -> pruned == null || pruned.wants(name)));
            }
        }
        List<CompileError> errors = new ArrayList<>();
        for (Map.Entry<JavaModule, List<Skeleton>> group : byModule.entrySet()) {
            try (ModuleCompiler compiler = compilerFor(group.getKey())) {
                Map<JavaSource, Skeleton> given = new LinkedHashMap<>();
                group.getValue().forEach(skeleton -> given.put(sourceOf(skeleton, compiler), skeleton));
                List<JavaSource> sources = new ArrayList<>(given.keySet());
                movedInto(group.getKey(), group.getValue())
                        .forEach(file -> sources.add(sourceOf(Skeleton.signatures(file), compiler)));
                JavacTask task = compiler.newTask(sources, analysesFlow, diagnostic -> {
                    JavaSource source =
                            diagnostic.getSource() == null ? null : compiler.sourceOf(diagnostic.getSource());
                    Skeleton skeleton = given.get(source);
                    if (source != null && skeleton != null && diagnostic.getKind() == Diagnostic.Kind.ERROR) {
                        errors.add(CompileError.of(
                                skeleton.file,
                                skeleton.byteOffset(source.originalOffset(diagnostic.getPosition())),
                                diagnostic));
                    }
                });
                DocTrees trees = DocTrees.instance(task);
                List<AttributedFile> files = new ArrayList<>();
                for (CompilationUnitTree unit : task.parse()) {
                    JavaSource source = compiler.sourceOf(unit);
                    if (given.containsKey(source)) {
                        files.add(new AttributedFile(given.get(source), source, unit, task, trees));
                    }
                }
                analyse(task, files, analysesFlow);
                files.forEach(action);
                causes.addAll(errors.isEmpty() ? List.of() : compiler.explainMissing(List.of()));
            }
        }
        return errors;
    }

    private static void analyse(JavacTask task, List<AttributedFile> files, boolean analysesFlow) throws IOException {
        try {
            // Looking a class up enters all the sources. Analysing the task would also attribute every source that they
            // refer to, so that is left for when the control flow is wanted.
            task.getElements().getTypeElement("java.lang.Object");
            if (analysesFlow) {
                task.analyze();
            } else {
                files.forEach(file -> ModuleCompiler.attribute(file.unit(), file.trees()));
            }
        } catch (RuntimeException | StackOverflowError | AssertionError crash) {
            Interrupts.check();
            throw new QueryException("the Java compiler failed on these sources: "
                    + Objects.requireNonNullElse(crash.getCause(), crash));
        }
    }

    /**
     * Returns the moved files that a module can see, except for the given ones. The compiler cannot find them itself,
     * since they are not yet in their new directories.
     */
    private List<JavaFile> movedInto(JavaModule module, List<Skeleton> given) {
        Set<JavaFile> known = given.stream().map(skeleton -> skeleton.file).collect(Collectors.toSet());
        return changed.values().stream()
                .filter(file -> isMoved(file)
                        && !known.contains(file)
                        && !Collections.disjoint(
                                module.sourcePath(), moduleOf(file).sourceRoots()))
                .toList();
    }

    private static boolean isMoved(JavaFile file) {
        return !file.path().equals(file.original().path());
    }

    private JavaModule moduleOf(JavaFile file) {
        JavaFile onDisk = file.original();
        return project.moduleOf(onDisk.path(), new JavaNames(onDisk.parse()).packageName());
    }

    private static JavaSource sourceOf(Skeleton skeleton, ModuleCompiler compiler) {
        return compiler.source(skeleton.file.path(), skeleton.packageName, skeleton.text);
    }

    private ModuleCompiler compilerFor(JavaModule module) {
        return new ModuleCompiler(module, project.boundary(), new SourceReader() {
            @Override
            public String textOf(Path file, SourceText onDisk) {
                JavaFile future = changed.get(file);
                if (pruned == null) {
                    return Skeleton.signatures(future != null ? future : new JavaFile(file, onDisk)).text;
                }
                return future != null ? pruned.prune(future.text()) : pruned.textOf(file, onDisk);
            }

            @Override
            public boolean shows(Path file) {
                return !changed.containsKey(file) || !isMoved(changed.get(file));
            }
        });
    }
}
