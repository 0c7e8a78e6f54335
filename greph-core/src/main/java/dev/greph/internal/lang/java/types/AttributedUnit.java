package dev.greph.internal.lang.java.types;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.YieldTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import dev.greph.internal.code.condition.Answer;
import dev.greph.internal.code.condition.TypeCondition;
import dev.greph.internal.lang.java.types.TypeRelations.Target;
import dev.greph.internal.lang.java.types.Unit.Range;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** The compiler's tree of one unit, once its expressions have types. It finds the tree for each question by offset. */
final class AttributedUnit {
    private static final int MAX_QUOTED = 40;

    private final Unit unit;
    private final JavaSource source;
    private final CompilationUnitTree root;
    private final Trees trees;
    private final Elements elements;
    private final TypeRelations relations;

    /** The innermost tree around each range that is asked about. */
    private final Map<Range, TreePath> paths = new HashMap<>();

    /** The declarations of the unit's variables. */
    private final Map<Element, TreePath> variables = new HashMap<>();

    private final Map<Tree, Optional<String>> missingByTree = new HashMap<>();

    AttributedUnit(Unit unit, JavaSource source, CompilationUnitTree root, JavacTask task, TypeRelations relations) {
        this.unit = unit;
        this.source = source;
        this.root = root;
        this.relations = relations;
        trees = Trees.instance(task);
        elements = task.getElements();
    }

    /** Gives the unit's expressions their types, and finds the trees that are asked about. */
    void attribute() {
        ModuleCompiler.attribute(root, trees);
        findPaths();
    }

    boolean hasTypes() {
        return paths.values().stream().anyMatch(path -> trees.getTypeMirror(path) != null);
    }

    void answerAll() {
        unit.ranges.forEach((question, range) -> {
            Answer answer;
            if (question.type().equals(TypeCondition.DEPRECATED)) {
                answer = isDeprecated(range);
            } else {
                Target target = relations.named(question.type(), unit);
                if (target.element() != null) {
                    unit.resolvedTypes.add(TypeName.ofElements(question.type()));
                }
                answer = isOfType(range, target);
            }
            String name = answer.missing();
            unit.answers.put(
                    question, name == null ? answer : Answer.unknown(unit.singleImports.getOrDefault(name, name)));
        });
    }

    private void findPaths() {
        NavigableMap<Long, Map<Long, Range>> byStart = new TreeMap<>();
        unit.ranges
                .values()
                .forEach(range -> byStart.computeIfAbsent(range.start(), key -> new HashMap<>())
                        .put(range.end(), range));
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
                if (tree == null) {
                    return null;
                }
                var path = new TreePath(getCurrentPath(), tree);
                Range own = rangeOf(tree);
                if (own.start() >= 0 && own.end() > own.start()) {
                    byStart.subMap(own.start(), own.end()).values().stream()
                            .flatMap(byEnd -> byEnd.values().stream())
                            .filter(range -> range.end() <= own.end())
                            .forEach(range -> paths.put(range, path));
                }
                if (tree instanceof VariableTree) {
                    variables.put(trees.getElement(path), path);
                }
                return super.scan(tree, null);
            }
        }.scan(new TreePath(root), null);
    }

    private Range rangeOf(Tree tree) {
        SourcePositions positions = trees.getSourcePositions();
        return new Range(
                source.originalOffset(positions.getStartPosition(root, tree)),
                source.originalOffset(positions.getEndPosition(root, tree)));
    }

    private Answer isOfType(Range range, Target target) {
        List<TreePath> named = treesIn(range);
        return named.isEmpty()
                ? Answer.unknown("a type for " + quoted(range))
                : named.stream().map(path -> isOfType(path, range, target)).reduce(Answer.NO, Answer::or);
    }

    private Answer isOfType(TreePath path, Range range, Target target) {
        // The tree of an anonymous or a local class may have no type of its own, but its element has one.
        Element declared = path.getLeaf() instanceof ClassTree ? trees.getElement(path) : null;
        TypeMirror type = declared != null ? declared.asType() : trees.getTypeMirror(path);
        if (type == null || type.getKind() == TypeKind.EXECUTABLE || type.getKind() == TypeKind.NONE) {
            return Answer.unknown("a type for " + quoted(range));
        }
        return declared != null ? relations.isSubtype(type, target) : isSubtype(path, type, target);
    }

    /** Returns the tree that a range stands for, or the several trees of a list such as that after {@code implements}. */
    private List<TreePath> treesIn(Range range) {
        TreePath path = paths.get(range);
        if (path == null) {
            return List.of();
        }
        Tree tree = path.getLeaf();
        String code = unit.text.substring((int) range.start(), (int) range.end());
        // A declared or a selected name has no tree of its own, and stands for the tree around it.
        if (rangeOf(tree).equals(range)
                || tree instanceof VariableTree
                || tree instanceof MemberSelectTree
                || (tree instanceof MemberReferenceTree reference
                        && reference.getName().contentEquals(code))
                || (tree instanceof ClassTree type && type.getSimpleName().contentEquals(code))
                || (tree instanceof MethodTree && SourceVersion.isName(code))) {
            return List.of(path);
        }
        List<? extends Tree> list = tree instanceof ClassTree type
                ? Stream.concat(type.getImplementsClause().stream(), type.getPermitsClause().stream())
                        .toList()
                : tree instanceof MethodTree method ? method.getThrows() : List.<Tree>of();
        return list.stream()
                .filter(item ->
                        range.start() <= rangeOf(item).start() && rangeOf(item).end() <= range.end())
                .map(item -> new TreePath(path, item))
                .toList();
    }

    private Answer isDeprecated(Range range) {
        List<TreePath> named = treesIn(range);
        return named.isEmpty()
                ? Answer.unknown(quoted(range))
                : named.stream().map(this::isDeprecated).reduce(Answer.NO, Answer::or);
    }

    /** Whether the class, method, constructor or variable that a tree names, calls or declares is deprecated. */
    private Answer isDeprecated(TreePath path) {
        Tree tree = path.getLeaf();
        if (tree instanceof ParenthesizedTree parentheses) {
            return isDeprecated(new TreePath(path, parentheses.getExpression()));
        } else if (tree instanceof MethodInvocationTree call) {
            return isDeprecated(new TreePath(path, call.getMethodSelect()));
        }
        Element element = trees.getElement(path);
        boolean isResolved = element != null
                && !(element instanceof TypeElement && element.asType().getKind() == TypeKind.ERROR);
        List<TreePath> premises = new ArrayList<>(isResolved ? List.of() : List.of(path));
        if (tree instanceof MemberSelectTree select) {
            premises.add(new TreePath(path, select.getExpression()));
        }
        // Which overload is called depends on the types of the arguments.
        if (element instanceof ExecutableElement called && !overloadsOf(called).isEmpty()) {
            premises.addAll(argumentsOf(path));
        }
        Answer answer = premises.stream()
                .map(this::missingIn)
                .filter(Objects::nonNull)
                .findFirst()
                .map(Answer::unknown)
                .orElseGet(() -> Answer.of(element != null && elements.isDeprecated(element)));
        return tree instanceof NewClassTree creation
                ? answer.or(isDeprecated(new TreePath(path, creation.getIdentifier())))
                : answer;
    }

    /** Returns the arguments that go with an instance creation, or with the name of a called method. */
    private static List<TreePath> argumentsOf(TreePath path) {
        TreePath parent = path.getParentPath();
        if (path.getLeaf() instanceof NewClassTree creation) {
            return creation.getArguments().stream()
                    .map(each -> new TreePath(path, each))
                    .toList();
        }
        return parent.getLeaf() instanceof MethodInvocationTree call
                ? call.getArguments().stream()
                        .map(each -> new TreePath(parent, each))
                        .toList()
                : List.of();
    }

    /** Tests an expression, and each result of a conditional or a switch, to which javac gives the type that is expected. */
    private Answer isSubtype(TreePath path, TypeMirror type, Target target) {
        String missing = missingIn(path);
        Answer own = missing != null ? Answer.unknown(missing) : relations.isSubtype(type, target);
        if (!own.equals(Answer.NO)
                || type.getKind().isPrimitive()
                || (target.dimensions() == 0 && target.name().isPrimitive())) {
            return own;
        }
        Answer ofAll = Answer.NO;
        for (TreePath result : resultsOf(path)) {
            TypeMirror resultType = trees.getTypeMirror(result);
            if (result.getLeaf().getKind() != Tree.Kind.NULL_LITERAL) {
                Answer answer = resultType == null
                        ? Answer.unknown("a type for " + quoted(rangeOf(result.getLeaf())))
                        : isSubtype(result, resultType, target);
                if (answer.equals(Answer.NO)) {
                    return answer;
                }
                ofAll = ofAll.missing() == null ? answer : ofAll;
            }
        }
        return ofAll;
    }

    /** Returns the operands that a conditional, a switch or a parenthesized expression may evaluate to. */
    private static List<TreePath> resultsOf(TreePath path) {
        List<TreePath> results = new ArrayList<>();
        if (path.getLeaf() instanceof ParenthesizedTree parentheses) {
            results.add(new TreePath(path, parentheses.getExpression()));
        } else if (path.getLeaf() instanceof ConditionalExpressionTree conditional) {
            results.add(new TreePath(path, conditional.getTrueExpression()));
            results.add(new TreePath(path, conditional.getFalseExpression()));
        } else if (path.getLeaf() instanceof SwitchExpressionTree choice) {
            for (CaseTree each : choice.getCases()) {
                var casePath = new TreePath(path, each);
                if (each.getBody() instanceof ExpressionTree value) {
                    results.add(new TreePath(casePath, value));
                } else {
                    addYields(casePath, results);
                }
            }
        }
        return results;
    }

    private static void addYields(TreePath from, List<TreePath> results) {
        new TreePathScanner<@Nullable Void, @Nullable Void>() {
            @Override
            public @Nullable Void visitYield(YieldTree statement, @Nullable Void unused) {
                results.add(new TreePath(getCurrentPath(), statement.getValue()));
                return null;
            }

            @Override
            public @Nullable Void visitSwitchExpression(SwitchExpressionTree inner, @Nullable Void unused) {
                return null;
            }
        }.scan(from, null);
    }

    /**
     * Returns what is missing for an expression's type to be certain, or null. The compiler gives a call a type even if an
     * argument has none, by picking an overload that fits the others, so a type that is no error may still be a guess.
     */
    private @Nullable String missingIn(TreePath path) {
        // The entry is made first, since broken code such as `var x = x` leads in a circle.
        Optional<String> known = missingByTree.putIfAbsent(path.getLeaf(), Optional.empty());
        if (known == null) {
            known = Optional.ofNullable(findMissing(path));
            missingByTree.put(path.getLeaf(), known);
        }
        return known.orElse(null);
    }

    private @Nullable String findMissing(TreePath path) {
        Tree tree = path.getLeaf();
        TypeMirror type = trees.getTypeMirror(path);
        boolean isError = type == null || type.getKind() == TypeKind.ERROR || type.getKind() == TypeKind.OTHER;
        String cause = null;
        for (TreePath source : sourcesOfType(path, isError)) {
            cause = cause != null ? cause : missingIn(source);
        }
        if (cause != null || !isError) {
            return cause;
        }
        String name = String.valueOf(type).replaceFirst("(?<=.)<.*", "");
        boolean namesClass = type != null && name.matches("([\\w$]+\\.)*\\p{Lu}[\\w$]*");
        return namesClass ? name : quoted(rangeOf(tree));
    }

    /** Returns the trees from whose types an expression's type is derived, such as the receiver of a call. */
    private List<TreePath> sourcesOfType(TreePath path, boolean isError) {
        Tree tree = path.getLeaf();
        if (tree instanceof ParenthesizedTree parentheses) {
            return List.of(new TreePath(path, parentheses.getExpression()));
        } else if (tree instanceof ArrayAccessTree access) {
            return List.of(new TreePath(path, access.getExpression()));
        } else if (tree instanceof MemberSelectTree select) {
            return List.of(new TreePath(path, select.getExpression()));
        } else if (tree instanceof MethodInvocationTree call) {
            var method = new TreePath(path, call.getMethodSelect());
            List<TreePath> sources = new ArrayList<>(sourcesOfType(method, false));
            if (isError || dependsOnArguments(method)) {
                call.getArguments().forEach(argument -> sources.add(new TreePath(path, argument)));
            }
            return sources;
        } else if (tree instanceof IdentifierTree) {
            TreePath declaration = variables.get(trees.getElement(path));
            return declaration == null ? List.of() : sourcesOfType(declaration, isError);
        } else if (tree instanceof VariableTree variable
                && (variable.getType() == null || rangeOf(variable.getType()).end() < 0)) {
            // The type is inferred: from the value for var, and from the call for a lambda's parameter.
            ExpressionTree value = variable.getInitializer();
            TreePath parent = path.getParentPath();
            TreePath around = parent.getParentPath();
            if (value != null) {
                return List.of(new TreePath(path, value));
            } else if (parent.getLeaf() instanceof LambdaExpressionTree
                    && around.getLeaf() instanceof MethodInvocationTree call) {
                return sourcesOfType(new TreePath(around, call.getMethodSelect()), false);
            }
        }
        return List.of();
    }

    /** Whether a method is generic, or has an overload that returns something else. */
    private boolean dependsOnArguments(TreePath method) {
        return trees.getElement(method) instanceof ExecutableElement called
                && (!called.getTypeParameters().isEmpty()
                        || overloadsOf(called).stream()
                                .anyMatch(other -> !other.getReturnType()
                                        .toString()
                                        .equals(called.getReturnType().toString())));
    }

    private List<ExecutableElement> overloadsOf(ExecutableElement called) {
        return called.getEnclosingElement() instanceof TypeElement owner
                ? elements.getAllMembers(owner).stream()
                        .filter(other -> other instanceof ExecutableElement
                                && !other.equals(called)
                                && other.getSimpleName().equals(called.getSimpleName()))
                        .map(ExecutableElement.class::cast)
                        .toList()
                : List.of();
    }

    private String quoted(Range range) {
        String code = range.start() < 0 || range.end() < range.start()
                ? ""
                : unit.text.substring((int) range.start(), (int) range.end()).replaceAll("\\s+", " ");
        return "`" + (code.length() > MAX_QUOTED ? code.substring(0, MAX_QUOTED) + "..." : code) + "`";
    }
}
