package dev.greph.internal.lang.java.types;

import dev.greph.code.Language;
import dev.greph.code.QueryException;
import dev.greph.code.SourceText;
import dev.greph.internal.code.condition.Answer;
import dev.greph.internal.code.condition.TypeCondition;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.imports.JdkClasses;
import dev.greph.internal.lang.java.project.JavaModule;
import dev.greph.internal.lang.java.project.JavaProject;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Answers one run's questions about types. Starting the compiler costs far more than one more file does, so questions are
 * announced first and answered together. One that was not announced is answered on its own.
 */
public final class TypeChecker {
    /** The language whose types can be asked about. */
    public static final Language LANGUAGE = Language.JAVA;

    private final JavaProject project;
    private final Path searched;
    private final boolean prunes;
    private final Map<SourceChecksum, Unit> announced = new ConcurrentHashMap<>();
    private final Map<SourceChecksum, Map<Question, Answer>> answers = new ConcurrentHashMap<>();

    /** The types in the conditions that are known to exist. */
    private final Set<TypeName> knownTypes = new HashSet<>();

    /** The reasons why names were unresolved, such as a missing jar. */
    private final Set<String> causes = new LinkedHashSet<>();

    private @Nullable Versions versions;

    /** Tells how the files on the source path were in an earlier commit. */
    public interface Versions {
        /** Returns null for a file that is to be read as it is on disk. */
        byte @Nullable [] oldContentIfModified(Path file) throws IOException;

        boolean isAdded(Path file) throws IOException;
    }

    /**
     * Makes a checker, or throws {@link QueryException} if this runtime has no compiler.
     *
     * @param searched a path in the project. The types in the conditions are looked for in all the modules around it.
     */
    public TypeChecker(JavaProject project, Path searched) {
        this(project, searched, true);
    }

    TypeChecker(JavaProject project, Path searched, boolean prunes) {
        requireCompiler("a condition on types");
        this.project = project;
        this.searched = searched;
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
        Versions base = versions;
        return base == null
                ? reader
                : new SourceReader() {
                    @Override
                    public String textOf(Path file, SourceText onDisk) throws IOException {
                        byte[] old = base.oldContentIfModified(file);
                        return reader.textOf(file, old == null ? onDisk : SourceText.decode(onDisk.name(), old));
                    }

                    @Override
                    public boolean shows(Path file) throws IOException {
                        return !base.isAdded(file);
                    }
                };
    }

    /** Answers whether a source's module is written for at least some release. Text that lies in no file may use any. */
    public Answer isWrittenFor(int release, FlatTree tree, @Nullable Path file) {
        JavaModule module = project.moduleOf(file, new JavaNames(tree).packageName());
        if (module.release() != JavaModule.UNKNOWN_RELEASE) {
            return Answer.of(module.release() >= release);
        }
        return file == null ? Answer.YES : Answer.UNKNOWN_RELEASE;
    }

    /** Notes questions for {@link #answerAnnounced}. */
    public void announce(FlatTree tree, @Nullable Path file, Collection<Question> questions) {
        List<Question> open = forCompiler(tree, questions, new HashMap<>());
        if (!open.isEmpty()) {
            announced.put(SourceChecksum.of(tree.source), new Unit(tree, file, open));
        }
    }

    /** Runs the compiler. It throws {@link QueryException} if a question names an unknown type. */
    public void answerAnnounced() {
        compile(announced.values());
        announced.forEach((version, unit) -> answers.put(version, unit.answers));
        announced.clear();
    }

    /**
     * Throws {@link QueryException} unless the JDK or some module of the project has each type in a condition.
     *
     * @param inMemory sources that lie in no file, and may declare the types
     */
    public void requireKnown(TypeCondition condition, List<String> inMemory) throws IOException {
        for (String type : condition.types()) {
            var name = TypeName.ofElements(type);
            // Most conditions name a common class of the JDK, which can be found without reading the project.
            if (Stream.of("", "java.lang.", "java.util.").noneMatch(prefix -> JdkClasses.has(prefix + name.text()))) {
                requireKnown(name, condition.origin(), List.of(), inMemory);
            }
        }
    }

    private synchronized void requireKnown(
            TypeName name, String origin, Collection<JavaModule> likely, List<String> inMemory) throws IOException {
        if (name.isPrimitive() || name.text().equals(TypeCondition.DEPRECATED) || !knownTypes.add(name)) {
            return;
        }
        Set<JavaModule> modules = new LinkedHashSet<>(likely);
        modules.addAll(project.modulesAround(searched));
        if (modules.isEmpty()) {
            modules.add(project.moduleOf(null, ""));
        }
        var inventory = new TypeInventory(List.copyOf(modules), project.boundary());
        if (inMemory.stream().noneMatch(text -> inventory.declares(text, null, name)) && !inventory.has(name)) {
            knownTypes.remove(name);
            throw new QueryException(origin + inventory.describeAbsence(name));
        }
    }

    /** Returns sentences that say why names were unresolved, as far as that is known. */
    public synchronized List<String> causes() {
        return List.copyOf(causes);
    }

    /** Returns the answers to questions about one file. */
    public Map<Question, Answer> answer(FlatTree tree, @Nullable Path file, Collection<Question> questions) {
        Map<Question, Answer> all = new HashMap<>(answers.getOrDefault(SourceChecksum.of(tree.source), Map.of()));
        List<Question> open = forCompiler(tree, questions, all);
        if (!open.isEmpty()) {
            var unit = new Unit(tree, file, open);
            compile(List.of(unit));
            all.putAll(unit.answers);
        }
        return all;
    }

    /** Returns the answer if the file's own declarations give it, and else null. */
    public @Nullable Answer answerWithoutCompiler(FlatTree tree, Question question) {
        return prunes ? DeclaredTypes.of(tree).answer(question) : null;
    }

    /** Adds the answers that need no compiler to those known, and returns the questions that remain. */
    private List<Question> forCompiler(FlatTree tree, Collection<Question> questions, Map<Question, Answer> known) {
        return questions.stream()
                .filter(each -> known.computeIfAbsent(each, key -> answerWithoutCompiler(tree, key)) == null)
                .toList();
    }

    private synchronized void compile(Collection<Unit> units) {
        if (units.isEmpty()) {
            return;
        }
        Map<JavaModule, List<Unit>> byModule = new LinkedHashMap<>();
        for (Unit unit :
                units.stream().sorted(Comparator.comparing(each -> each.name)).toList()) {
            byModule.computeIfAbsent(project.moduleOf(unit.file, unit.packageName), key -> new ArrayList<>())
                    .add(unit);
        }
        var dependencies = new PrunedDependencies(
                units.stream().flatMap(unit -> unit.askedNames.stream()).toList());
        units.forEach(unit -> unit.prune(prunes ? dependencies : null));
        try {
            for (Map.Entry<JavaModule, List<Unit>> group : byModule.entrySet()) {
                try (var compiler = new ModuleCompiler(
                        group.getKey(), project.boundary(), withVersions(prunes ? dependencies : SourceReader.WHOLE))) {
                    for (List<Unit> batch : withoutDuplicateClasses(group.getValue())) {
                        new Compilation(compiler).answer(batch);
                    }
                    Set<String> missing = missingNames(group.getValue());
                    causes.addAll(missing.isEmpty() ? List.of() : compiler.explainMissing(missing));
                }
            }
            units.forEach(unit -> knownTypes.addAll(unit.resolvedTypes));
            List<String> inMemory = units.stream()
                    .filter(unit -> unit.file == null)
                    .map(unit -> unit.text)
                    .toList();
            for (Unit unit : units) {
                for (Question question : unit.ranges.keySet()) {
                    requireKnown(TypeName.ofElements(question.type()), question.origin(), byModule.keySet(), inMemory);
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Set<String> missingNames(List<Unit> units) {
        return units.stream()
                .flatMap(unit -> unit.answers.values().stream())
                .map(Answer::missing)
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(TreeSet::new));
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
