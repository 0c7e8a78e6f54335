package dev.greph.internal.lang.java.imports;

import dev.greph.internal.code.tree.FlatTree;
import dev.greph.internal.lang.java.imports.JavadocReferences.Reference;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The simple names in a Java file that an import may be needed for. */
final class UsedNames {
    private final JavaNames names;
    private final Set<String> methods = new HashSet<>();
    private final Set<String> typesAndVariables = new HashSet<>();
    private final Set<String> inCode;

    final List<Reference> javadoc;

    UsedNames(JavaNames names) {
        this.names = names;
        FlatTree tree = names.tree;
        int node = 1;
        while (node < tree.size()) {
            if (names.imports.containsKey(node) || node == names.packageNode() || isQualified(node)) {
                node = tree.after(node);
                continue;
            } else if (JavaNames.isUnqualifiedCall(tree, node)) {
                add(node + 1, true, methods);
            } else if (JavaNames.isIdentifier(tree, node) && JavaNames.isReference(tree, node)) {
                add(node, false, typesAndVariables);
            }
            node++;
        }
        inCode = Set.copyOf(typesAndVariables);
        javadoc = JavadocReferences.in(tree);
        javadoc.stream()
                .map(Reference::firstSegment)
                .filter(name -> Character.isUpperCase(name.charAt(0)))
                .forEach(typesAndVariables::add);
    }

    /** Whether the code, and not just Javadoc, uses the simple name of a type or a variable. */
    boolean isInCode(String name) {
        return inCode.contains(name);
    }

    /** If only Javadoc uses a name, this forgets that use and returns true. The caller then rewrites the references. */
    boolean releaseFromJavadoc(String name) {
        return !inCode.contains(name) && typesAndVariables.remove(name);
    }

    /** Whether a name starts with a package, and not with a variable that only looks like one. */
    private boolean isQualified(int node) {
        QualifiedName name = JavaNames.isName(names.tree, node) && !JavaNames.isIdentifier(names.tree, node)
                ? QualifiedName.parse(JavaNames.dottedName(names.tree, node))
                : null;
        return name != null
                && names.staticOwners(name.segments().get(0)).isEmpty()
                && names.declarations().inScope(name.segments().get(0), false, node) == null;
    }

    private void add(int node, boolean isMethod, Set<String> used) {
        String name = names.tree.text(node);
        if (used.contains(name) || name.equals("var")) {
            return;
        }
        // A variable hides no type, and a local one is in scope only from its declaration on.
        DeclaredNames.DeclaredName declared = names.declarations().inScope(name, isMethod, node);
        if (declared == null || (declared.sort() == DeclaredNames.Sort.VARIABLE && isImported(name))) {
            used.add(name);
        }
    }

    private boolean isImported(String name) {
        return names.singleImports().containsKey(name);
    }

    boolean callsMethod(String name) {
        return methods.contains(name);
    }

    boolean namesTypeOrVariable(String name) {
        return typesAndVariables.contains(name);
    }

    /** Whether the file may need an import. For a wildcard outside the JDK, any name that nothing else explains counts. */
    boolean mayNeed(Import wanted) {
        if (!wanted.isWildcard()) {
            return typesAndVariables.contains(wanted.member())
                    || (wanted.isStatic() && methods.contains(wanted.member()));
        }
        return typesAndVariables.stream().anyMatch(name -> mayComeFrom(wanted, name))
                || (wanted.isStatic() && methods.stream().anyMatch(name -> mayComeFrom(wanted, name)));
    }

    private boolean mayComeFrom(Import wildcard, String name) {
        if (JdkClasses.knows(wildcard)) {
            // A method that is imported by name may have further overloads that come from the wildcard.
            return JdkClasses.provides(wildcard, name) && (methods.contains(name) || !isImported(name));
        }
        return (wildcard.isStatic() || Character.isUpperCase(name.charAt(0)))
                && !isImported(name)
                && !JdkClasses.provides(new Import(false, "java.lang", "*"), name)
                && names.imports.values().stream()
                        .noneMatch(other ->
                                !other.isStatic() && JdkClasses.knows(other) && JdkClasses.provides(other, name));
    }
}
