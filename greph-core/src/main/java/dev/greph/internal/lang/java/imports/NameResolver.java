package dev.greph.internal.lang.java.imports;

import static dev.greph.internal.code.tree.FlatTree.NONE;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.code.tree.Surroundings;
import dev.greph.internal.lang.java.imports.ClassOutline.Member;
import dev.greph.internal.lang.java.imports.DeclaredNames.DeclaredName;
import dev.greph.internal.lang.java.imports.DeclaredNames.Sort;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Resolves the simple names of a Java file where the file alone cannot tell: by what its classes inherit, by the other classes of
 * its package, and by what its wildcards offer. A supertype that cannot be found is taken to hide nothing.
 */
public final class NameResolver {
    private final JavaNames names;
    private final VisibleClasses classes;

    /** The known supertypes, direct or not, of the classes that some nodes declare. */
    private final Map<Integer, List<ClassOutline>> ancestorsByNode = new HashMap<>();

    /**
     * A member that a class has inherited.
     *
     * @param declarer the canonical name of the class that declares it
     * @param heirs the classes through which it is inherited. A static member may be named through any of them too.
     */
    record Inherited(String declarer, boolean isStatic, List<String> heirs) {}

    /** Creates a resolver for one source. Without surroundings, only the source and the JDK are seen. */
    public NameResolver(JavaNames names, @Nullable Surroundings surroundings) {
        this.names = names;
        classes = surroundings instanceof JavaSurroundings java
                ? new VisibleClasses(names, java.classes(), java.file())
                : new VisibleClasses(names, null, null);
    }

    /**
     * Returns the packages or classes through which the meaning of an identifier can be named, or null if no other file has a
     * bearing on it. An inherited member that is not static has no qualified name, and so no owner.
     */
    public @Nullable List<String> ownersOf(int identifier) {
        Inherited inherited = inheritedAt(identifier);
        String name = names.tree.text(identifier);
        if (inherited != null) {
            return inherited.isStatic ? inherited.heirs : List.of();
        } else if (!Character.isUpperCase(name.charAt(0))
                || names.singleImports().containsKey(name)
                || names.declarations().inScope(name, false, identifier) != null) {
            return null;
        } else if (packageHas(name)) {
            return List.of(names.packageName());
        }
        List<String> offering = names.importsModule() ? offering(name) : List.of();
        return offering.isEmpty() ? null : offering;
    }

    /** Returns the qualified name of the type that an identifier refers to, or null if its own file declares it or that is in doubt. */
    public @Nullable String typeNamedAt(int identifier) {
        String name = names.tree.text(identifier);
        List<String> owners = ownersOf(identifier);
        if (owners == null && names.declarations().inScope(name, false, identifier) != null) {
            return null;
        } else if (owners == null && names.singleImports().containsKey(name)) {
            return names.singleImports().get(name);
        }
        owners = owners == null ? offering(name) : owners;
        return owners.size() == 1 ? JavaNames.qualify(owners.get(0), name) : null;
    }

    /** Returns the canonical name of a class, if it can be found and a case label may be one of its constants, or else null. */
    public @Nullable String classWithConstant(String className, String label) {
        ClassOutline found = classes.findFirst(Stream.concat(names.meaningsOf(className).stream(), Stream.of(className))
                .toList());
        // The constant may have been renamed in the enum already, before its uses are.
        return found != null && (found.isEnum() || found.members().containsKey(new Member(Sort.VARIABLE, label)))
                ? found.name()
                : null;
    }

    /**
     * Returns the segments of a qualified name that a file need not mention, by a text that it must then have. A member may be
     * inherited or be a case label, and {@code import module} opens a package of the JDK without naming it.
     */
    public static Map<String, List<String>> omissibleSegments(List<String> segments) {
        QualifiedName name = QualifiedName.parse(segments);
        int last = segments.size() - 1;
        if (name == null) {
            return Map.of();
        } else if (last > name.classIndex()
                && JdkClasses.mayNeedNoQualifier(
                        name.prefix(name.classIndex() + 1), segments.get(name.classIndex() + 1))) {
            return Map.of("", segments.subList(0, last));
        }
        return JdkClasses.has(name.prefix(name.classIndex() + 1))
                ? Map.of("module", segments.subList(0, name.classIndex()))
                : Map.of();
    }

    /** Whether an identifier starts an expression that reads as a class with its package, as {@code org} does in {@code org.a.B}. */
    public static boolean looksLikePackage(FlatTree tree, int identifier) {
        int whole = identifier;
        while (tree.is(tree.parent(whole), "field_access")) {
            whole = tree.parent(whole);
        }
        QualifiedName name = QualifiedName.parse(JavaNames.dottedName(tree, whole));
        return name != null && name.startsWithUsualRoot();
    }

    /** Returns the inherited member that an identifier refers to, or null if it refers to anything else. */
    private @Nullable Inherited inheritedAt(int identifier) {
        FlatTree tree = names.tree;
        String name = tree.text(identifier);
        if (JavaNames.isUnqualifiedCall(tree, tree.parent(identifier)) && identifier == tree.parent(identifier) + 1) {
            return inherited(name, List.of(Sort.METHOD), identifier);
        }
        boolean isType = tree.is(identifier, "type_identifier")
                || tree.kindName(tree.parent(identifier)).endsWith("annotation");
        return inherited(name, isType ? List.of(Sort.TYPE) : List.of(Sort.VARIABLE, Sort.TYPE), identifier);
    }

    /** Returns the member of some name that a class around a node inherits, unless a nearer declaration hides it. */
    @Nullable
    Inherited inherited(String name, List<Sort> sorts, int node) {
        FlatTree tree = names.tree;
        DeclaredName declared = names.declarations().inScope(name, sorts.contains(Sort.METHOD), node);
        for (int at = node; at > 0 && (declared == null || at != declared.scope()); at = tree.parent(at)) {
            int type = tree.parent(at);
            if (!JavaNames.isClassBody(tree, at) || (declared != null && type == declared.scope())) {
                continue;
            }
            for (Sort sort : sorts) {
                Inherited found = memberAmong(ancestorsOf(type), new Member(sort, name));
                if (found != null) {
                    return found;
                }
            }
        }
        return null;
    }

    private @Nullable Inherited memberAmong(List<ClassOutline> ancestors, Member member) {
        ClassOutline declarer = firstWith(ancestors, member);
        if (declarer == null) {
            return null;
        }
        List<String> heirs = ancestors.stream()
                .filter(ancestor -> declarer.equals(firstWith(withAncestors(ancestor), member)))
                .map(ClassOutline::name)
                .toList();
        return new Inherited(declarer.name(), declarer.isStatic(member), heirs);
    }

    private @Nullable ClassOutline firstWith(List<ClassOutline> outlines, Member member) {
        return outlines.stream()
                .filter(each -> each.passesOn(member, names.packageName()))
                .findFirst()
                .orElse(null);
    }

    private List<ClassOutline> ancestorsOf(int type) {
        return ancestorsByNode.computeIfAbsent(type, key -> {
            List<ClassOutline> all = withAncestors(ClassOutline.of(names, type));
            return all.subList(1, all.size());
        });
    }

    /** Returns a class and its supertypes, the nearest first. */
    private List<ClassOutline> withAncestors(ClassOutline start) {
        List<ClassOutline> all = new ArrayList<>();
        Set<String> seen = new HashSet<>(List.of(start.name()));
        Deque<ClassOutline> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            ClassOutline next = pending.remove();
            all.add(next);
            for (List<String> candidates : next.supertypes()) {
                ClassOutline supertype = classes.findFirst(candidates);
                if (supertype != null && seen.add(supertype.name())) {
                    pending.add(supertype);
                }
            }
        }
        return all;
    }

    /** Whether another file of the package declares a class, which then hides what wildcards and {@code java.lang} offer. */
    boolean packageHas(String simpleName) {
        return Character.isUpperCase(simpleName.charAt(0)) && classes.ownPackageHas(simpleName);
    }

    /**
     * Returns the packages and classes that are known to offer a type or a field by a wildcard, {@code java.lang} among them. If
     * none does, they are the packages that offer it by {@code import module}.
     */
    List<String> offering(String simpleName) {
        List<String> owners = new ArrayList<>();
        for (Import wildcard : names.wildcards()) {
            if (!owners.contains(wildcard.owner()) && offers(wildcard, simpleName)) {
                owners.add(wildcard.owner());
            }
        }
        return !owners.isEmpty()
                ? owners
                : names.packagesOfModules().stream()
                        .filter(each -> classes.has(each, simpleName))
                        .toList();
    }

    private boolean offers(Import wildcard, String simpleName) {
        ClassOutline owner = isOfClass(wildcard) ? classes.findFirst(List.of(wildcard.owner())) : null;
        if (owner == null) {
            return !isOfClass(wildcard) && classes.has(wildcard.owner(), simpleName);
        }
        List<ClassOutline> all = withAncestors(owner);
        return firstWith(all, new Member(Sort.TYPE, simpleName)) != null
                || (wildcard.isStatic() && firstWith(all, new Member(Sort.VARIABLE, simpleName)) != null);
    }

    private static boolean isOfClass(Import wildcard) {
        return wildcard.isStatic() || wildcard.owner().matches("(.*\\.)?\\p{Lu}[^.]*");
    }

    /** Whether some wildcard for a package other than one may offer any class, since that package cannot be looked into. */
    boolean hasOpaqueWildcardBesides(String packageName) {
        return names.wildcards().stream()
                .anyMatch(each ->
                        !isOfClass(each) && !each.owner().equals(packageName) && !classes.knowsPackage(each.owner()));
    }

    /** Returns the class with a canonical name, or null if it cannot be found. */
    @Nullable
    ClassOutline find(String canonicalName) {
        return classes.findFirst(List.of(canonicalName));
    }

    /** Returns the expression that a {@code switch} tests, if a node is one of its case labels, and otherwise {@code NONE}. */
    public static int selectorOfLabel(FlatTree tree, int node) {
        if (node == 0 || !tree.is(tree.parent(node), "switch_label")) {
            return NONE;
        }
        int choice = tree.parent(node);
        while (choice > 0 && !tree.is(choice, "switch_expression")) {
            choice = tree.parent(choice);
        }
        return tree.child(choice, "condition");
    }
}
