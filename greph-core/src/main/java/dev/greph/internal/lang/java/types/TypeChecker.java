package dev.greph.internal.lang.java.types;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.files.io.Boundary;
import dev.greph.internal.lang.java.types.SourceRoots.Root;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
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
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/**
 * Answers one run's questions about types. Starting the compiler costs far more than one more file does, so questions are
 * announced first and answered together. One that was not announced is answered on its own.
 */
public final class TypeChecker {
    /** The language whose types can be asked about. */
    public static final Language LANGUAGE = Language.JAVA;

    private final List<Path> classPath = new ArrayList<>();
    private final List<Path> givenRoots;
    private final Supplier<Collection<Path>> javaFiles;
    private final boolean prunes;
    private final Map<Version, Unit> announced = new ConcurrentHashMap<>();
    private final Map<Version, Map<Question, Answer>> answers = new ConcurrentHashMap<>();

    private @Nullable SourceRoots roots;
    private @Nullable Boundary boundary;

    /** A source as it was when it was asked about. */
    private record Version(String name, int length, long checksum) {
        static Version of(SourceText source) {
            var checksum = new CRC32C();
            checksum.update(source.bytes());
            return new Version(source.name(), source.bytes().length, checksum.getValue());
        }
    }

    /**
     * Makes a checker, or throws {@link QueryException} if this runtime has no compiler or a given path does not exist.
     *
     * @param classPath jars and folders of classes; a last name of {@code *} stands for the jars in a folder
     * @param javaFiles the files whose packages tell further source roots; it is called once there is a question
     */
    public TypeChecker(List<Path> classPath, List<Path> sourceRoots, Supplier<Collection<Path>> javaFiles) {
        this(classPath, sourceRoots, javaFiles, true);
    }

    TypeChecker(List<Path> classPath, List<Path> sourceRoots, Supplier<Collection<Path>> javaFiles, boolean prunes) {
        if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
            throw new QueryException("a condition on types needs a JDK, and the Java runtime at "
                    + System.getProperty("java.home") + " has no compiler");
        }
        for (Path entry : classPath) {
            this.classPath.addAll(
                    entry.endsWith("*") ? jarsIn(existing(entry.resolveSibling(""))) : List.of(existing(entry)));
        }
        givenRoots = sourceRoots.stream().map(TypeChecker::existing).toList();
        this.javaFiles = javaFiles;
        this.prunes = prunes;
    }

    /** Makes the sources outside a boundary count as missing, and returns this checker. */
    public TypeChecker within(@Nullable Boundary limit) {
        boundary = limit;
        return this;
    }

    /** Whether a file of this name is a source whose package tells its source root. A module's declaration has no package. */
    public static boolean declaresPackage(String fileName) {
        return fileName.endsWith(".java") && !fileName.equals("module-info.java");
    }

    private static Path existing(Path path) {
        if (!Files.exists(path)) {
            throw new QueryException("cannot look for types in " + path + ": there is no such file or folder");
        }
        return path;
    }

    private static List<Path> jarsIn(Path folder) {
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file -> file.toString().endsWith(".jar"))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            throw new QueryException("cannot look for types in " + folder + ": it cannot be listed");
        }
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
    public void requireKnown(TypeCondition condition) throws IOException {
        List<Root> readable = roots().all().stream()
                .filter(root -> boundary == null || boundary.admits(root.folder()))
                .toList();
        if (!new TypeInventory(condition.type()).isAmong(classPath, readable)) {
            throw new QueryException(condition.origin() + TypeCondition.unknown(condition.type()));
        }
    }

    private synchronized SourceRoots roots() {
        if (roots == null) {
            roots = new SourceRoots(givenRoots, javaFiles.get(), boundary);
        }
        return roots;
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
        Map<Optional<Root>, List<Unit>> byRoot = new LinkedHashMap<>();
        for (Unit unit :
                units.stream().sorted(Comparator.comparing(each -> each.name)).toList()) {
            unit.meanings.forEach((type, own) ->
                    meanings.computeIfAbsent(type, key -> new TreeSet<>()).addAll(own));
            Optional<Root> root = Optional.ofNullable(unit.file).map(file -> Root.of(file, unit.packageName));
            byRoot.computeIfAbsent(root, key -> new ArrayList<>()).add(unit);
        }
        try (var dependencies = new Dependencies(units, prunes, boundary);
                var compilation = new Compilation(classPath, meanings, dependencies)) {
            for (Map.Entry<Optional<Root>, List<Unit>> group : byRoot.entrySet()) {
                for (List<Unit> batch : withoutDuplicateClasses(group.getValue())) {
                    compilation.answer(batch, roots().seenFrom(group.getKey().orElse(null)));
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
