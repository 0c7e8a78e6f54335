package dev.greph.internal.lang.java;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.code.QueryException;
import dev.greph.internal.code.condition.Answer;
import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavaNames;
import dev.greph.internal.lang.java.imports.JavaSurroundings;
import dev.greph.internal.lang.java.imports.NameResolver;
import dev.greph.internal.lang.java.types.Question;
import dev.greph.internal.lang.java.types.TypeChecker;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Tells the matcher which package or class a simple name of a Java file belongs to, where other files decide that. */
final class NameOwners {
    private static final Function<FlatTree, NameOwners> COMPUTATION = NameOwners::new;
    private static final String ENUM = "java.lang.Enum";

    private final FlatTree tree;
    private final boolean importsModule;
    private @Nullable JavaSurroundings surroundings;
    private @Nullable NameResolver resolver;

    /** What the compiler has said about the selectors of the file's switches, for each class that was asked about. */
    private final Map<String, Map<Question, Answer>> selectorsByClass = new HashMap<>();

    private NameOwners(FlatTree tree) {
        this.tree = tree;
        importsModule = new JavaNames(tree).importsModule();
    }

    static NameOwners of(FlatTree tree) {
        return tree.derived(NameOwners.class, COMPUTATION);
    }

    /** See {@code ImportSyntax.ownersByOtherFiles}. */
    synchronized @Nullable List<String> ownersOf(int name, List<String> supposedOwner, boolean fileAgrees) {
        int selector = NameResolver.selectorOfLabel(tree, name);
        // Reading other files is worth it only to confirm a match,
        // or to find a member of a class that is named in full.
        boolean isClassInFull = Character.isLowerCase(supposedOwner.get(0).charAt(0))
                && Character.isUpperCase(
                        supposedOwner.get(supposedOwner.size() - 1).charAt(0));
        if (!fileAgrees && !isClassInFull && selector == NONE && !importsModule) {
            return null;
        }
        List<String> ofLabel = selector == NONE ? null : ownersOfLabel(selector, name, String.join(".", supposedOwner));
        return ofLabel != null ? ofLabel : resolver().ownersOf(name);
    }

    /** A library user may keep a tree and search it again, and the files around it may have changed by then. */
    private NameResolver resolver() {
        JavaSurroundings current = tree.surroundings instanceof JavaSurroundings java ? java : null;
        if (resolver == null || !Objects.equals(current, surroundings)) {
            surroundings = current;
            resolver = new NameResolver(new JavaNames(tree), current);
            selectorsByClass.clear();
        }
        return resolver;
    }

    /** In a switch over an enum, a label is a constant of that enum whatever the file imports. Only the compiler knows which. */
    private @Nullable List<String> ownersOfLabel(int selector, int label, String supposedOwner) {
        String owner = resolver().classWithConstant(supposedOwner, tree.text(label));
        JavaSurroundings around = surroundings;
        if (owner == null || around == null) {
            return null;
        }
        Map<Question, Answer> answers =
                selectorsByClass.computeIfAbsent(owner, key -> askAboutSelectors(owner, around));
        if (!Answer.YES.equals(answers.get(question(selector, ENUM)))) {
            return null;
        }
        return Answer.YES.equals(answers.get(question(selector, owner))) ? List.of(owner) : List.of();
    }

    private Map<Question, Answer> askAboutSelectors(String owner, JavaSurroundings around) {
        List<Question> questions = new ArrayList<>();
        for (int node = 1; node < tree.size(); node++) {
            int selector = NameResolver.selectorOfLabel(tree, node);
            questions.addAll(
                    selector == NONE ? List.of() : List.of(question(selector, ENUM), question(selector, owner)));
        }
        try {
            return new TypeChecker(around.classes().project(), Objects.requireNonNullElse(around.file(), Path.of("")))
                    .answer(tree, around.file(), questions);
        } catch (QueryException noCompiler) {
            return Map.of();
        }
    }

    private Question question(int node, String type) {
        return new Question(tree.start(node), tree.end(node), type, "");
    }
}
