package dev.greph.internal.lang.java.types;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.SourceText;
import dev.greph.internal.code.condition.Answer;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A file with questions, with what the compiler needs to know of it, so that its tree need not be kept. */
final class Unit {
    final String name;
    final @Nullable Path file;
    final String packageName;

    /** What the compiler sees of the file. It depends on all the units that are compiled together, so {@link #prune} sets it. */
    String text = "";

    final Map<String, String> singleImports;

    /** The names of the members of other classes that the answers may depend on. */
    final Set<String> askedNames;

    /** The top-level classes. Two units that declare the same one cannot be compiled together. */
    final Set<String> classes = new HashSet<>();

    /** Each question's range in {@link #text}. */
    final Map<Question, Range> ranges = new HashMap<>();

    /** For each type in the questions, the qualified names that it may have in this file, the likeliest first. */
    final Map<String, List<String>> meanings = new HashMap<>();

    final Map<Question, Answer> answers = new ConcurrentHashMap<>();

    /** The types in the questions that the compiler has found. */
    final Set<TypeName> resolvedTypes = new HashSet<>();

    private final SourceText source;
    private final Collection<Question> questions;

    /** A range of chars. */
    record Range(long start, long end) {}

    Unit(FlatTree tree, @Nullable Path file, Collection<Question> questions) {
        this.file = file;
        name = tree.source.name();
        var names = new JavaNames(tree);
        packageName = names.packageName();
        singleImports = names.singleImports();
        source = tree.source;
        this.questions = questions;
        askedNames = PrunedSource.namesAround(tree, offsets());
        for (Question question : questions) {
            meanings.computeIfAbsent(question.type().replace("[]", ""), names::meaningsOf);
        }
        int nameField = tree.grammar.field("name");
        for (int node = tree.firstChild(0); node != NONE; node = tree.nextSibling(node)) {
            int declared = tree.childWithField(node, nameField);
            if (declared != NONE) {
                classes.add(packageName + "." + tree.text(declared));
            }
        }
    }

    private List<Integer> offsets() {
        return questions.stream()
                .flatMap(question -> Stream.of(question.start(), question.end()))
                .toList();
    }

    /** Sets the text and the ranges. Without dependencies to prune along with, the file stays whole. */
    void prune(@Nullable PrunedDependencies dependencies) {
        MappedText pruned = dependencies == null
                ? new MappedText(source.bytes(), List.of())
                : dependencies.prune(source, offsets());
        text = pruned.text;
        for (Question question : questions) {
            ranges.put(question, new Range(pruned.charOffset(question.start()), pruned.charOffset(question.end())));
        }
    }
}
