package dev.greph.internal.lang.java.symbols;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.PackageTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.greph.internal.bytes.OsStrings;
import dev.greph.internal.lang.java.symbols.NameUse.Role;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** Reports each wanted name in the code and the Javadoc of an attributed file. */
public final class NameScanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final AttributedFile file;
    private final Predicate<String> wanted;
    private final Consumer<NameUse> out;
    private final JavadocScanner javadoc;
    private final NavigableMap<Integer, String> unclaimedNames;

    /** The trees already visited. The compiler shares one among several declarations, as the type in {@code int a, b}. */
    private final Set<Tree> seen = Collections.newSetFromMap(new IdentityHashMap<>());

    private NameScanner(AttributedFile file, Predicate<String> wanted, Consumer<NameUse> out) {
        this.file = file;
        this.wanted = wanted;
        this.out = out;
        javadoc = new JavadocScanner(file, wanted, out);
        unclaimedNames = new TreeMap<>(file.skeleton().declaredNames);
    }

    /** Scans a file. A call of a constructor counts as having the name {@code <init>}. */
    public static void scan(AttributedFile file, Predicate<String> wanted, Consumer<NameUse> out) {
        new NameScanner(file, wanted, out).scan(file.unit(), null);
    }

    private @Nullable Element element() {
        return file.elementAt(getCurrentPath());
    }

    private TreePath child(Tree tree) {
        return new TreePath(getCurrentPath(), tree);
    }

    @Override
    public @Nullable Void visitPackage(PackageTree tree, @Nullable Void unused) {
        javadoc.scanCommentOf(getCurrentPath());
        return scan(tree.getAnnotations(), null);
    }

    @Override
    public @Nullable Void visitImport(ImportTree tree, @Nullable Void unused) {
        if (!tree.isStatic() || !(tree.getQualifiedIdentifier() instanceof MemberSelectTree imported)) {
            return super.visitImport(tree, null);
        }
        TreePath owner = new TreePath(child(imported), imported.getExpression());
        String name = imported.getIdentifier().toString();
        if (wanted.test(name) && !name.equals("*")) {
            Element type = file.elementAt(owner);
            List<? extends Element> members = type instanceof TypeElement known
                    ? file.elements().getAllMembers(known).stream()
                            .filter(each -> each.getSimpleName().contentEquals(name)
                                    && each.getModifiers().contains(Modifier.STATIC))
                            .toList()
                    : List.of();
            for (Element member : members) {
                report(imported, name, Role.STATIC_IMPORT, member, type == null ? null : type.asType());
            }
            if (members.isEmpty()) {
                report(imported, name, Role.STATIC_IMPORT, null, null);
            }
        }
        new NameScanner(file, wanted, out).scan(owner, null);
        return null;
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
        declare(tree, tree.getSimpleName().toString(), element());
        return super.visitClass(tree, null);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, @Nullable Void unused) {
        Element method = element();
        if (!file.isWritten(tree)) {
            return null;
        }
        // A constructor is declared under the name of its class, and is renamed with it.
        Element named =
                method != null && method.getKind() == ElementKind.CONSTRUCTOR ? method.getEnclosingElement() : method;
        declare(tree, (named == null ? tree.getName() : named.getSimpleName()).toString(), named);
        return super.visitMethod(tree, null);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
        Tree parent = getCurrentPath().getParentPath().getLeaf();
        // The parameters of a record's compact constructor are copies of its components, and lie before it.
        boolean isCopy = parent instanceof MethodTree && file.start(tree) < file.start(parent);
        if (!isCopy && (file.isWritten(tree) || (parent instanceof ClassTree && file.hasPlace(tree)))) {
            declare(tree, tree.getName().toString(), element());
        }
        return isCopy ? null : super.visitVariable(tree, null);
    }

    /** Records a declaration under the first free name at or after its start. They are visited in the order of the source. */
    private void declare(Tree declaration, String name, @Nullable Element element) {
        javadoc.scanCommentOf(getCurrentPath());
        if (name.isEmpty() || !wanted.test(name)) {
            return;
        }
        int end = file.isWritten(declaration) ? file.end(declaration) : Integer.MAX_VALUE;
        for (Map.Entry<Integer, String> each :
                unclaimedNames.subMap(file.start(declaration), end).entrySet()) {
            if (each.getValue().equals(name)) {
                int start = each.getKey();
                unclaimedNames.remove(start);
                out.accept(new NameUse(
                        start, start + OsStrings.encode(name).length, name, Role.DECLARATION, element, null, start));
                return;
            }
        }
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
        String name = tree.getName().toString();
        if (isCallee(tree) && (name.equals("this") || name.equals("super"))) {
            reportConstruction(tree, name, element());
        } else if (wanted.test(name) && seen.add(tree)) {
            Element target = isCallee(tree) ? calledMethod(null) : element();
            report(
                    tree,
                    name,
                    isCallee(tree) || target instanceof ExecutableElement ? Role.CALL : Role.REFERENCE,
                    target,
                    null);
        }
        return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
        String name = tree.getIdentifier().toString();
        if (isCallee(tree) && name.equals("super")) {
            reportConstruction(tree, name, element());
        } else if (wanted.test(name) && !name.equals("*") && seen.add(tree)) {
            TypeMirror receiver = file.trees().getTypeMirror(child(tree.getExpression()));
            report(
                    tree,
                    name,
                    isCallee(tree) ? Role.CALL : Role.REFERENCE,
                    isCallee(tree) ? calledMethod(receiver) : element(),
                    receiver);
        }
        return super.visitMemberSelect(tree, null);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
        String name = tree.getName().toString();
        if (tree.getMode() == MemberReferenceTree.ReferenceMode.NEW) {
            reportConstruction(tree, "new", element());
        } else if (wanted.test(name)) {
            report(tree, name, Role.CALL, element(), file.trees().getTypeMirror(child(tree.getQualifierExpression())));
        }
        return super.visitMemberReference(tree, null);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
        if (wanted.test("<init>")) {
            // An enum constant calls a constructor without naming it, so the constant stands for the call.
            Tree shown = file.isWritten(tree.getIdentifier())
                    ? tree.getIdentifier()
                    : getCurrentPath().getParentPath().getLeaf();
            Element called = tree.getClassBody() == null ? element() : constructorBehind(tree.getClassBody());
            out.accept(new NameUse(
                    file.start(shown), file.end(shown), "<init>", Role.CONSTRUCTION, called, null, file.start(shown)));
        }
        return super.visitNewClass(tree, null);
    }

    /** Returns the superclass's constructor that the generated constructor of an anonymous class calls. */
    private @Nullable Element constructorBehind(ClassTree anonymous) {
        for (Tree member : anonymous.getMembers()) {
            if (member instanceof MethodTree method && !file.isWritten(method) && method.getBody() != null) {
                for (StatementTree statement : method.getBody().getStatements()) {
                    if (statement instanceof ExpressionStatementTree each
                            && each.getExpression() instanceof MethodInvocationTree call) {
                        return file.elementAt(child(call.getMethodSelect()));
                    }
                }
            }
        }
        return null;
    }

    /** In {@code @A(1)}, the element {@code value} is used without being written. Its use is the empty range before the 1. */
    @Override
    public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
        for (ExpressionTree argument :
                wanted.test("value") && seen.add(tree) ? tree.getArguments() : List.<ExpressionTree>of()) {
            if (argument instanceof AssignmentTree element
                    && file.start(element.getVariable()) >= file.start(element.getExpression())) {
                int at = file.start(element.getExpression());
                seen.add(element.getVariable());
                out.accept(new NameUse(
                        at,
                        at,
                        "value",
                        Role.CALL,
                        file.elementAt(new TreePath(child(element), element.getVariable())),
                        null,
                        at));
            }
        }
        return super.visitAnnotation(tree, null);
    }

    private boolean isCallee(Tree tree) {
        return getCurrentPath().getParentPath().getLeaf() instanceof MethodInvocationTree call
                && Objects.equals(call.getMethodSelect(), tree);
    }

    /** Returns the method of the current call, or null if an argument of unknown type leaves the overload in doubt. */
    private @Nullable Element calledMethod(@Nullable TypeMirror receiver) {
        Element method = element();
        TreePath callPath = getCurrentPath().getParentPath();
        List<? extends ExpressionTree> arguments = ((MethodInvocationTree) callPath.getLeaf()).getArguments();
        if (method == null
                || arguments.stream()
                        .map(each -> file.trees().getTypeMirror(new TreePath(callPath, each)))
                        .noneMatch(type -> type != null && type.getKind() == TypeKind.ERROR)) {
            return method;
        }
        Element owner = receiver instanceof DeclaredType declared ? declared.asElement() : method.getEnclosingElement();
        boolean hasRival = owner instanceof TypeElement type
                && ElementFilter.methodsIn(file.elements().getAllMembers(type)).stream()
                        .anyMatch(other -> other.getSimpleName().equals(method.getSimpleName())
                                && !other.equals(method)
                                && (other.isVarArgs() || other.getParameters().size() == arguments.size())
                                && !(method instanceof ExecutableElement chosen
                                        && file.elements().overrides(chosen, other, type)));
        return hasRival ? null : method;
    }

    private void reportConstruction(Tree tree, String keyword, @Nullable Element constructor) {
        if (wanted.test("<init>") && file.endsWith(tree, keyword)) {
            int start = file.end(tree) - keyword.length();
            out.accept(new NameUse(start, file.end(tree), "<init>", Role.CONSTRUCTION, constructor, null, start));
        }
    }

    /** Reports the name that a tree ends in. The compiler also makes up trees, such as the type of a {@code var}. */
    private void report(Tree tree, String name, Role role, @Nullable Element target, @Nullable TypeMirror receiver) {
        if (file.endsWith(tree, name)) {
            int start = file.end(tree) - OsStrings.encode(name).length;
            boolean hasPackage = target instanceof TypeElement type && type.getNestingKind() == NestingKind.TOP_LEVEL;
            out.accept(new NameUse(
                    start, file.end(tree), name, role, target, receiver, hasPackage ? file.start(tree) : start));
        }
    }
}
