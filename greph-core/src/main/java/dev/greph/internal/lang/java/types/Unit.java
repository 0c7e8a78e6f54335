package dev.greph.internal.lang.java.types;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.condition.Answer;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A file with questions, reduced to what the compiler needs of it, so that its tree need not be kept. */
final class Unit {
    final String name;
    final @Nullable Path file;
    final String packageName;
    final String text;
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

    /** A range of chars. */
    record Range(long start, long end) {}

    Unit(FlatTree tree, @Nullable Path file, Collection<Question> questions, boolean prunes) {
        this.file = file;
        name = tree.source.name();
        var names = new JavaNames(tree);
        packageName = names.packageName();
        singleImports = names.singleImports();
        List<Integer> offsets = new ArrayList<>();
        questions.forEach(question -> offsets.addAll(List.of(question.start(), question.end())));
        PrunedSource source = prunes ? PrunedSource.of(tree, offsets) : PrunedSource.whole(tree, offsets);
        text = source.text;
        askedNames = source.askedNames;
        // A constructor's call of super() does not name the class that it goes to.
        for (int node = 0; node < tree.size(); node++) {
            if (tree.kindName(node).equals("superclass")) {
                askedNames.addAll(List.of(tree.span(node).text().split("[^\\p{javaJavaIdentifierPart}]+")));
            }
        }
        for (Question question : questions) {
            ranges.put(question, new Range(source.charOffset(question.start()), source.charOffset(question.end())));
            meanings.computeIfAbsent(question.type().replace("[]", ""), names::meaningsOf);
        }
        int nameField = tree.grammar.field("name");
        for (int node = tree.firstChild(0); node != NONE; node = tree.nextSibling(node)) {
            int declared = tree.childWithField(node, nameField);
            if (declared != NONE) {
                classes.add(packageName + "." + tree.span(declared).text());
            }
        }
    }
}
