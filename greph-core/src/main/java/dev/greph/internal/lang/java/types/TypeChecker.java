package dev.greph.internal.lang.java.types;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.project.JavaModule;
import dev.greph.internal.lang.java.project.JavaProject;
import dev.greph.internal.lang.java.project.SourceRoot;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Answers one run's questions about types. Starting the compiler costs far more than one more file does, so questions are
 * announced first and answered together. One that was not announced is answered on its own.
 */
public final class TypeChecker {
    /** The language whose types can be asked about. */
    public static final Language LANGUAGE = Language.JAVA;

    private final JavaProject project;
    private final boolean prunes;
    private final Map<Version, Unit> announced = new ConcurrentHashMap<>();
    private final Map<Version, Map<Question, Answer>> answers = new ConcurrentHashMap<>();

    private Versions versions = file -> null;

    /** Gives other content for some of the files on the source path, such as what they held in an earlier commit. */
    public interface Versions {
        /** Returns null for a file that is to be read as it is on disk. */
        byte @Nullable [] contentOf(Path file) throws IOException;
    }

    /** A source as it was when it was asked about. */
    private record Version(String name, int length, long checksum) {
        static Version of(SourceText source) {
            var checksum = new CRC32C();
            checksum.update(source.bytes());
            return new Version(source.name(), source.bytes().length, checksum.getValue());
        }
    }

    /** Makes a checker, or throws {@link QueryException} if this runtime has no compiler. */
    public TypeChecker(JavaProject project) {
        this(project, true);
    }

    TypeChecker(JavaProject project, boolean prunes) {
        requireCompiler("a condition on types");
        this.project = project;
        this.prunes = prunes;
    }

    /** Throws {@link QueryException} if this runtime has no compiler. Call it before any class that names javac's is loaded. */
    public static void requireCompiler(String feature) {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new QueryException(feature + " needs a JDK, and the Java runtime at "
                    + System.getProperty("java.home") + " has no compiler");
        }
    }

    /** Has the compiler see other versions of the sources that it looks up. */
    public void showVersions(Versions others) {
        versions = others;
    }

    private SourceReader withVersions(SourceReader reader) {
        return (file, onDisk) -> {
            byte[] other = versions.contentOf(file);
            return reader.textOf(file, other == null ? onDisk : SourceText.decode(onDisk.name(), other));
        };
    }

    /** Notes questions for {@link #answerAnnounced}. */
    public void announce(FlatTree tree, @Nullable Path file, Collection<Question> questions) {
        announced.put(Version.of(tree.source), new Unit(tree, file, questions, prunes));
    }

    /** Runs the compiler. It throws {@link QueryException} if a question names an unknown type. */
    public void answerAnnounced() {
        compile(announced.values());
        announced.forEach((version, unit) -> answers.put(version, unit.answers));
        announced.clear();
    }

    /** Throws {@link QueryException} unless the JDK, the class path or a source root may have a condition's type. */
    public void requireKnown(TypeCondition condition, Path searched) throws IOException {
        List<JavaModule> modules = new ArrayList<>(project.modulesAround(searched));
        modules.add(project.moduleOf(null, ""));
        List<Path> classPath = modules.stream()
                .flatMap(module -> module.classPath().stream())
                .distinct()
                .toList();
        List<SourceRoot> roots = modules.stream()
                .flatMap(module -> module.sourcePath().stream())
                .distinct()
                .filter(root -> project.boundary() == null || project.boundary().admits(root.directory()))
                .toList();
        if (!new TypeInventory(condition.type()).isAmong(classPath, roots)) {
            throw new QueryException(condition.origin() + TypeCondition.unknown(condition.type()));
        }
    }

    /** Returns the answers to questions about one file. */
    public Map<Question, Answer> answer(FlatTree tree, @Nullable Path file, Collection<Question> questions) {
        Map<Question, Answer> known = answers.get(Version.of(tree.source));
        if (known != null && known.keySet().containsAll(questions)) {
            return known;
        }
        var unit = new Unit(tree, file, questions, prunes);
        compile(List.of(unit));
        return unit.answers;
    }

    private synchronized void compile(Collection<Unit> units) {
        if (units.isEmpty()) {
            return;
        }
        Map<String, Set<String>> meanings = new HashMap<>();
        Map<JavaModule, List<Unit>> byModule = new LinkedHashMap<>();
        for (Unit unit :
                units.stream().sorted(Comparator.comparing(each -> each.name)).toList()) {
            unit.meanings.forEach((type, own) ->
                    meanings.computeIfAbsent(type, key -> new TreeSet<>()).addAll(own));
            byModule.computeIfAbsent(project.moduleOf(unit.file, unit.packageName), key -> new ArrayList<>())
                    .add(unit);
        }
        try (var dependencies = new PrunedDependencies(units)) {
            for (Map.Entry<JavaModule, List<Unit>> group : byModule.entrySet()) {
                try (var compiler = new ModuleCompiler(
                        group.getKey(), project.boundary(), withVersions(prunes ? dependencies : SourceReader.WHOLE))) {
                    for (List<Unit> batch : withoutDuplicateClasses(group.getValue())) {
                        new Compilation(compiler, meanings).answer(batch);
                    }
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<List<Unit>> withoutDuplicateClasses(List<Unit> units) {
        List<List<Unit>> batches = new ArrayList<>();
        List<Set<String>> classes = new ArrayList<>();
        for (Unit unit : units) {
            int index = 0;
            while (index < batches.size() && !Collections.disjoint(classes.get(index), unit.classes)) {
                index++;
            }
            if (index == batches.size()) {
                batches.add(new ArrayList<>());
                classes.add(new HashSet<>());
            }
            batches.get(index).add(unit);
            classes.get(index).addAll(unit.classes);
        }
        return batches;
    }
}
